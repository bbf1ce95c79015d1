import { useLayoutEffect, useRef } from 'preact/hooks';

const DURATION_MS = 300;
const TIMING = { duration: DURATION_MS, easing: 'ease-in-out' };

export const prefersStill = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Calls `onFrame` with an eased share that ends at 1. Returns the function that stops it. */
export function tween(onFrame: (share: number) => void, duration = DURATION_MS): () => void {
  const start = performance.now();
  const tick = () => {
    const elapsed = prefersStill() ? 1 : Math.min(1, (performance.now() - start) / duration);
    onFrame(1 - (1 - elapsed) ** 3);
    if (elapsed < 1) frame = requestAnimationFrame(tick);
  };
  let frame = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(frame);
}

/** Makes `element` arrive from where `source` is, as a token travels from its sentence to its cell. */
export function flyFrom(source: Element, element: Element) {
  if (prefersStill()) return;
  const from = source.getBoundingClientRect();
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  element.animate({ translate: [`${x}px ${y}px`, '0 0'] }, TIMING);
}

/** Inside the element that gets the ref, each `data-flip="id"` slides to its new place when `order` changes. */
export function useFlip<E extends HTMLElement = HTMLDivElement>(order: unknown) {
  const ref = useRef<E>(null);
  const measure = () => {
    const origin = ref.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    return [...(ref.current?.querySelectorAll<HTMLElement>('[data-flip]') ?? [])].map((element) => {
      const { x, y } = element.getBoundingClientRect();
      return { element, id: element.dataset.flip, x: x - origin.x, y: y - origin.y };
    });
  };
  // During the render, the page still shows the old order.
  const shown = useRef(order);
  const before = Object.is(shown.current, order) || prefersStill() ? [] : measure();
  useLayoutEffect(() => {
    shown.current = order;
    if (!before.length) return;
    for (const { element } of before) for (const animation of element.getAnimations()) animation.cancel();
    for (const { element, id, x, y } of measure()) {
      const old = before.find((item) => item.id === id);
      if (old && (old.x !== x || old.y !== y)) {
        element.animate({ translate: [`${old.x - x}px ${old.y - y}px`, '0 0'] }, TIMING);
      }
    }
  }, [order]);
  return ref;
}
