import type { ComponentChildren } from 'preact';
import { useText } from '../i18n';
import { classes } from './classes';
import { Icon } from './Icon';

interface PanelProps {
  title?: ComponentChildren;
  /** Controls at the right of the title. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Panel({ title, actions, children, class: extra }: PanelProps) {
  return (
    <section class={classes('panel', extra)}>
      {(title || actions) && (
        <div class="row spread">
          {title && <h2 class="panel-title">{title}</h2>}
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

interface FoldedProps {
  label?: string;
  /** On a wide screen, opens over the page, aligned to its right edge, instead of pushing the page down. */
  floating?: boolean;
  children: ComponentChildren;
}

/** Expert settings, out of the way until asked for. */
export function Folded({ label, floating, children }: FoldedProps) {
  const { ui } = useText();
  return (
    <details class={classes('folded', floating && 'floating')}>
      <summary>
        <Icon name="next" />
        {label ?? ui.moreSettings}
      </summary>
      <div class="row">{children}</div>
    </details>
  );
}

/** A region that may scroll, which the keyboard can reach. */
export function Scroll({
  label,
  children,
  class: extra,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scrolling region no focus of its own
    <section class={classes('scroll', extra)} aria-label={label} tabIndex={0} data-no-swipe>
      {children}
    </section>
  );
}
