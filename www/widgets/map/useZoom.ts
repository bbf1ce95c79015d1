import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMirrored } from '../../state/mirrored';
import type { Position } from './labels';

/** A point at (u, v), in shares of the unzoomed area, is drawn at (x + u·scale, y + v·scale). */
export interface View {
  x: number;
  y: number;
  scale: number;
}

const WHOLE: View = { x: 0, y: 0, scale: 1 };
const MAX_SCALE = 60;
const TAP_SLACK_PX = 6;

function moved(view: View, factor: number, from: Position, to: Position): View {
  const scale = Math.min(MAX_SCALE, Math.max(1, view.scale * factor));
  const shift = (offset: number, axis: 0 | 1) =>
    Math.min(0, Math.max(1 - scale, to[axis] - ((from[axis] - offset) * scale) / view.scale));
  return { x: shift(view.x, 0), y: shift(view.y, 1), scale };
}

/**
 * Drag, pinch and wheel for the element. One finger and the plain wheel are left to the page whenever it
 * could want them: until the map is zoomed, and while the page can scroll.
 */
export function useZoom(name: string, ref: RefObject<HTMLElement | null>, onTap: (at: Position) => void) {
  const [view, setView] = useMirrored(`zoom of ${name}`, WHOLE);
  const tap = useRef(onTap);
  tap.current = onTap;
  const move = (factor: number, from: Position, to = from) =>
    setView((last) => moved(last, factor, from, to));

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const share = (clientX: number, clientY: number): Position => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [(clientX - x) / width, (clientY - y) / height];
    };
    const pointers = new Map<number, Position>();
    const grip = () => {
      const [a = [0, 0], b = a] = [...pointers.values()];
      return {
        centre: share((a[0] + b[0]) / 2, (a[1] + b[1]) / 2),
        span: Math.hypot(a[0] - b[0], a[1] - b[1]),
      };
    };
    let travelled = 0;
    const listening = new AbortController();
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => void,
    ) => element.addEventListener(type, listener, { signal: listening.signal, passive: false });

    on('pointerdown', (event) => {
      if (event.button !== 0) return;
      travelled = pointers.size ? Number.POSITIVE_INFINITY : 0;
      pointers.set(event.pointerId, [event.clientX, event.clientY]);
      element.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      const before = grip();
      pointers.set(event.pointerId, [event.clientX, event.clientY]);
      const after = grip();
      travelled += Math.hypot(event.clientX - last[0], event.clientY - last[1]);
      move(before.span && after.span ? after.span / before.span : 1, before.centre, after.centre);
    });
    on('pointerup', (event) => {
      if (pointers.delete(event.pointerId) && travelled < TAP_SLACK_PX)
        tap.current(share(event.clientX, event.clientY));
    });
    on('pointercancel', (event) => pointers.delete(event.pointerId));
    on('touchmove', (event) => event.touches.length > 1 && event.cancelable && event.preventDefault());
    on('wheel', (event) => {
      const pageScrolls = document.documentElement.scrollHeight > innerHeight + 1 || parent !== window;
      if (pageScrolls && !event.ctrlKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      move(2 ** (-Math.max(-150, Math.min(150, pixels)) / 300), share(event.clientX, event.clientY));
    });
    return () => listening.abort();
  }, [ref, name]);

  return { view, move, reset: () => setView(WHOLE) };
}
