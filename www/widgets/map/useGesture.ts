import { useEffect, useRef, useState } from 'preact/hooks';

export const REST_MS = 150;

/** A value that follows the hand from frame to frame, and is only reported once the hand rests. */
export function useGesture<T>(resting: T, onRest: (value: T) => void) {
  const [moving, setMoving] = useState<T>();
  const latest = useRef({ value: resting, onRest, timer: 0 }).current;
  latest.onRest = onRest;
  if (!latest.timer) latest.value = resting;
  useEffect(() => () => clearTimeout(latest.timer), []);

  const rest = () => {
    latest.timer = 0;
    latest.onRest(latest.value);
    setMoving(undefined);
  };
  const change = (next: (last: T) => T, atOnce = false) => {
    latest.value = next(latest.value);
    clearTimeout(latest.timer);
    if (atOnce) return rest();
    latest.timer = window.setTimeout(rest, REST_MS);
    setMoving(latest.value);
  };
  return { value: moving ?? resting, isMoving: moving !== undefined, change };
}
