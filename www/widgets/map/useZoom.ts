import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Field } from '../../state/fields';
import { useMirrored } from '../../state/mirrored';
import type { Position } from './labels';
import { useGesture } from './useGesture';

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

export const MIDDLE: Position = [0.5, 0.5];

/** A view is written as its scale, and then the point in its middle, in shares of the whole map: `2,0.25,0.5`. */
const written = ({ x, y, scale }: View) =>
  scale > 1 ? [scale, (0.5 - x) / scale, (0.5 - y) / scale].map((part) => +part.toFixed(4)).join() : '';

function read(text: string): View | undefined {
  const [scale = 0, u = -1, v = -1, ...rest] = text.split(',').map(Number);
  const isRight =
    !rest.length && scale >= 1 && scale <= MAX_SCALE && [u, v].every((part) => part >= 0 && part <= 1);
  return isRight ? moved(WHOLE, scale, [u, v], MIDDLE) : undefined;
}

export const zoomField: Field<string> = {
  fallback: '',
  parse: (raw) => (!raw || read(raw) ? raw : undefined),
};

export interface Zooming {
  /** For a zoom that is kept in the link. */
  zoom?: string;
  onZoom?(zoom: string): void;
  /** Takes the drags of one finger, in pixels. */
  onDrag?(by: Position): void;
}

/**
 * Drag, pinch and wheel for the element. One finger and the plain wheel are left to the page whenever it
 * could want them: until the map is zoomed, and while the page can scroll.
 */
export function useZoom(
  name: string,
  ref: RefObject<HTMLElement | null>,
  handlers: Zooming & { onTap(at: Position): void },
) {
  const [own, setOwn] = useMirrored(`zoom of ${name}`, '');
  const zoom = handlers.zoom ?? own;
  const resting = useMemo(() => read(zoom) ?? WHOLE, [zoom]);
  const { value: view, change } = useGesture(resting, (view) => (handlers.onZoom ?? setOwn)(written(view)));
  const latest = useRef(handlers);
  latest.current = handlers;
  const follow = (factor: number, from: Position, to = from, atOnce = false) =>
    change((last) => moved(last, factor, from, to), atOnce);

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
      if (latest.current.onDrag && pointers.size === 1)
        latest.current.onDrag([event.clientX - last[0], event.clientY - last[1]]);
      else follow(before.span && after.span ? after.span / before.span : 1, before.centre, after.centre);
    });
    on('pointerup', (event) => {
      if (pointers.delete(event.pointerId) && travelled < TAP_SLACK_PX)
        latest.current.onTap(share(event.clientX, event.clientY));
    });
    on('dblclick', (event) => follow(2, share(event.clientX, event.clientY)));
    on('pointercancel', (event) => pointers.delete(event.pointerId));
    on('touchmove', (event) => event.touches.length > 1 && event.cancelable && event.preventDefault());
    on('wheel', (event) => {
      const pageScrolls = document.documentElement.scrollHeight > innerHeight + 1 || parent !== window;
      if (pageScrolls && !event.ctrlKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      follow(2 ** (-Math.max(-150, Math.min(150, pixels)) / 300), share(event.clientX, event.clientY));
    });
    return () => listening.abort();
  }, [ref, name]);

  const move = (factor: number, from = MIDDLE, to = from) => follow(factor, from, to, true);
  return { view, resting, move, reset: () => change(() => WHOLE, true) };
}
