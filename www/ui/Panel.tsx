import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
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
  children: ComponentChildren;
}

/** Details that are out of the way, and not drawn, until asked for. */
export function Folded({ label, children }: FoldedProps) {
  const { ui } = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="next" />
        {label ?? ui.moreSettings}
      </summary>
      {isOpen && <div class="row">{children}</div>}
    </details>
  );
}

/** What a figure has to say, under it. */
export function Caption({ class: extra, children }: { class?: string; children: ComponentChildren }) {
  return (
    <div class={classes('caption', extra)} aria-live="polite">
      {children}
    </div>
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
