import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { useText } from '../../i18n';
import { useHost } from '../../state/host';
import { firstPlace, isEmbedded, pageSettings, place } from '../../state/location';
import type { Steps } from '../../state/steps';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { DrawerButton, Tucked, WithDrawer } from '../../ui/drawer';
import { StepBar } from '../../ui/StepBar';
import { bringToTop, useOnStep } from '../../ui/scrolling';
import { offerWayBack } from '../../ui/undo';
import { usePageClass } from '../../ui/usePageClass';
import { WithPython } from '../python/InPython';
import { ShareButtons } from './share';

interface SimulatorProps {
  title: string;
  lead?: ComponentChildren;
  /** The few that are in view, beside the title. On a slide they too are in the drawer. */
  controls?: ComponentChildren;
  /** On a small screen, a new step scrolls to the body's `data-step-start`, or else to the body. */
  steps?: Steps;
  /** In place of "step 3 of 28". */
  position?: string;
  /** The steps build up one figure, so the page does not scroll back to its start. */
  continuous?: boolean;
  /** Lets the page grow and scroll, instead of fitting the screen. */
  scrolls?: boolean;
  /** Which settings Reset clears, where two screens share a link. */
  resets?(name: string): boolean;
  class?: string;
  children: ComponentChildren;
}

/** The frame of every simulator. Inside a slide it leaves out the title and the toolbar. */
export function Simulator(props: SimulatorProps) {
  const { ui } = useText();
  const { hosted, isolated, query } = useHost();
  const body = useRef<HTMLDivElement>(null);
  useOnStep(props.steps?.current, () => {
    if (!hosted)
      bringToTop(body.current?.querySelector('[data-step-start]') ?? body.current, props.continuous);
  });
  usePageClass(!hosted && !props.scrolls && 'page-fits');
  usePageClass(!hosted && props.steps && 'page-stepped');
  // An embedded simulator goes back to the state that the teacher chose for it.
  const reset = () => {
    const settings = Object.entries(query.get());
    const kept = settings.filter(
      ([name]) => name in pageSettings(query.get()) || props.resets?.(name) === false,
    );
    if (kept.length < settings.length) offerWayBack(ui.undo.reset);
    query.set({
      ...(isEmbedded() && firstPlace.path[0] === place.get().path[0] && firstPlace.query),
      ...Object.fromEntries(kept),
    });
  };
  const frame = (
    <div
      class={classes(
        'simulator',
        !props.scrolls && 'fits',
        props.steps && !hosted && 'stepped',
        hosted && 'hosted',
        isolated && 'isolated',
        props.class,
      )}
    >
      {hosted ? (
        props.controls && <Tucked>{props.controls}</Tucked>
      ) : (
        <div class="simulator-head">
          <h1>{props.title}</h1>
          {props.controls && <div class="simulator-controls row">{props.controls}</div>}
          {props.lead && <p>{props.lead}</p>}
          <div class="simulator-tools no-print">
            <ShareButtons>
              {(copyLink) => (
                <DrawerButton>
                  {copyLink}
                  <Button kind="quiet" icon="reset" onClick={reset}>
                    {ui.reset}
                  </Button>
                </DrawerButton>
              )}
            </ShareButtons>
          </div>
        </div>
      )}
      <div ref={body} class="simulator-body stack">
        {hosted ? props.children : <WithPython>{props.children}</WithPython>}
      </div>
      {props.steps && <StepBar steps={props.steps} position={props.position} />}
    </div>
  );
  return hosted ? frame : <WithDrawer>{frame}</WithDrawer>;
}
