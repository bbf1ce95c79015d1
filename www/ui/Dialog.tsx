import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../i18n';
import { Button } from './Button';
import { classes } from './classes';
import { UndoBar } from './undo';

interface DialogProps {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, class: extra }: DialogProps) {
  const { ui } = useText();
  const ref = useRef<HTMLDialogElement>(null);
  const close = () => ref.current?.close();
  // A drag that only ends on the backdrop, as when selecting text, is a click on it too.
  const isBackdropPressed = useRef(false);
  useLayoutEffect(() => ref.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Escape
    <dialog
      ref={ref}
      class={classes('dialog', extra)}
      aria-label={title}
      onClose={onClose}
      onPointerDown={(event) => {
        isBackdropPressed.current = event.target === ref.current;
      }}
      onClick={(event) => isBackdropPressed.current && event.target === ref.current && close()}
    >
      <div class="stack">
        <header class="row spread">
          <h2>{title}</h2>
          <Button kind="quiet" icon="close" label={ui.close} onClick={close} />
        </header>
        {children}
      </div>
      <UndoBar inDialog />
    </dialog>
  );
}
