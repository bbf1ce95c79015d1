import { useLayoutEffect, useRef } from 'preact/hooks';
import { advance } from '../../state/keys';

const LEAST_DISTANCE = 60;

/** Whether a finger drags this for its own sake, as with a zoomed map or a table wider than the screen. */
function isDraggable(target: Element): boolean {
  const scroller = target.closest('.scroll, .formula');
  if (scroller && scroller.scrollWidth > scroller.clientWidth) return true;
  return target.closest('[data-no-swipe]:not(.scroll), input, textarea, dialog') !== null;
}

/** A sideways swipe on the element that gets the ref does what a step key does. */
export function useSwipe() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let start: Touch | undefined;
    const begin = ({ touches, target }: TouchEvent) => {
      const isPanning = (visualViewport?.scale ?? 1) > 1;
      const isDragging = target instanceof Element && isDraggable(target);
      start = touches.length === 1 && !isPanning && !isDragging ? touches[0] : undefined;
    };
    const finish = ({ changedTouches: [end] }: TouchEvent) => {
      if (!start || !end) return;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      start = undefined;
      if (Math.abs(across) > Math.max(LEAST_DISTANCE, 2 * Math.abs(down))) advance(across < 0 ? 1 : -1);
    };
    ref.current?.addEventListener('touchstart', begin, { passive: true });
    ref.current?.addEventListener('touchend', finish, { passive: true });
  }, []);
  return ref;
}
