import type { ComponentChildren } from 'preact';
import type { Pack } from '../../engine/site';
import { useCourseText } from '../../i18n';
import { whole } from '../../i18n/format';
import { choice, integer, useSettings } from '../../state/settings';
import { type Steps, useSteps } from '../../state/steps';
import { classes } from '../../ui/classes';
import { Status } from '../../ui/Progress';
import { StepBar } from '../../ui/StepBar';
import type { Async } from '../../ui/useAsync';
import { Marked } from '../prose/Prose';
import './arrows.css';
import './counting.css';
import './derivation.css';
import './lists.css';
import './relatives.css';
import './scale.css';
import './vectors.css';
import './exhibit.css';

const settings = { step: integer(1, 99, 1) };

export const trackSettings = { track: choice(['basic', 'advanced'], 'basic') };

/** Steps that are kept in the link. */
export function useLinkedSteps(names: readonly string[]): Steps {
  const [{ step }, update] = useSettings(settings);
  return useSteps(names, step, (step) => update({ step }));
}

interface ExhibitProps {
  class: string;
  steps?: Steps;
  work?: Async<unknown>;
  /** A sentence under the figure, about the current step. */
  caption?: string;
  children: ComponentChildren;
}

/** The frame of the figures that are drawn for a slide, in a slide's large type. */
export function Exhibit({ steps, work, caption, children, class: name }: ExhibitProps) {
  return (
    <div class="exhibit">
      {work && <Status of={work} />}
      <div class={classes('exhibit-body', name)}>{children}</div>
      {caption !== undefined && (
        <p class="exhibit-caption" aria-live="polite">
          <Marked text={caption} />
        </p>
      )}
      {steps && <StepBar steps={steps} />}
    </div>
  );
}

/** For what comes at a later step: it keeps its room, so that nothing jumps when it appears. */
export const from = (step: number, steps: Steps) => (steps.current >= step ? 'appear' : 'unrevealed');

export function Searched({ pack }: { pack: Pack }) {
  return (
    <p class="exhibit-source">
      {pack.title} · {useCourseText().searched(whole(pack.words))}
    </p>
  );
}
