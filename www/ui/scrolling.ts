import { useLayoutEffect, useRef } from 'preact/hooks';
import { createStore, useStore } from '../state/store';

/** The screens on which a simulator is a scrolling page. The stylesheets have the same query. */
const small = matchMedia('screen and (max-width: 899.9px), screen and (max-height: 519.9px)');

const isSmall = createStore(small.matches);
small.addEventListener('change', () => isSmall.set(small.matches));

const MARGIN_PX = 8;

/**
 * On a small screen, scrolls the page so that `element` starts at its top, unless it starts near there already.
 * With `onlyDown`, a reader who has scrolled past its start is left there.
 */
export function bringToTop(element: Element | null | undefined, onlyDown = false) {
  if (!element || !small.matches) return;
  const { top } = element.getBoundingClientRect();
  if (top > innerHeight / 4 || (top < 0 && !onlyDown)) scrollBy(0, top - MARGIN_PX);
}

/** Calls `scroll` when the step changes, before the page is painted, but not for the step that it opens on. */
export function useOnStep(step: number | undefined, scroll: () => void) {
  const shown = useRef(step);
  useLayoutEffect(() => {
    if (shown.current !== step) scroll();
    shown.current = step;
  }, [step]);
}

export const useIsSmall = () => useStore(isSmall);
