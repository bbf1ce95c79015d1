// The one button behind which a screen keeps the controls that it doesn't open with.

import { type ComponentChildren, createContext, createPortal } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useText } from '../i18n';
import { useMirrored } from '../state/mirrored';
import { createStore, useStore } from '../state/store';
import { Button } from './Button';

const createDrawer = () => ({ inside: createStore<Element | null>(null), tenants: createStore(0) });

const NO_DRAWER = createDrawer();
const DrawerContext = createContext(NO_DRAWER);

export const useHasDrawer = () => useContext(DrawerContext) !== NO_DRAWER;

export function WithDrawer({ children }: { children: ComponentChildren }) {
  const [drawer] = useState(createDrawer);
  return <DrawerContext.Provider value={drawer}>{children}</DrawerContext.Provider>;
}

/** Shows its children in the drawer of the screen that it is on. */
export function Tucked({ children }: { children: ComponentChildren }) {
  const { inside, tenants } = useContext(DrawerContext);
  const holder = useStore(inside);
  useLayoutEffect(() => {
    tenants.set(tenants.get() + 1);
    return () => tenants.set(tenants.get() - 1);
  }, [tenants]);
  return holder && createPortal(<div class="row">{children}</div>, holder);
}

/** The children come last, after whatever the screen has tucked away. */
export function DrawerButton({ children }: { children?: ComponentChildren }) {
  const { ui } = useText();
  const { inside, tenants } = useContext(DrawerContext);
  const [isOpen, setOpen] = useMirrored('drawer', false);
  const isEmpty = useStore(tenants) === 0 && !children;
  const whole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const closeIfOutside = ({ target }: Event) =>
      (target as Element).closest('.drawer, dialog, .undo, .explanation, .step-bar') || setOpen(false);
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      event.stopPropagation();
      setOpen(false);
      whole.current?.querySelector('button')?.focus();
    };
    addEventListener('click', closeIfOutside, options);
    addEventListener('keydown', closeOnEscape, options);
    return () => listening.abort();
  }, [isOpen]);
  if (isEmpty) return null;
  return (
    <div ref={whole} class="drawer no-print">
      <Button
        kind="quiet"
        icon="sliders"
        aria-expanded={isOpen}
        label={ui.moreSettings}
        onClick={() => setOpen(!isOpen)}
      >
        {ui.more}
      </Button>
      {isOpen && (
        <section class="drawer-inside scroll appear" aria-label={ui.moreSettings} data-no-swipe>
          <div ref={inside.set} />
          {children && <div class="row">{children}</div>}
        </section>
      )}
    </div>
  );
}
