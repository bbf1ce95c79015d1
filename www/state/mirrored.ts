// State that is not in the link, but that the projector and the presenter's window must agree on.

import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useHost } from './host';
import { createStore } from './store';

export type Mirror = Readonly<Record<string, unknown>>;

/** What this window would send. */
export const mirror = createStore<Mirror>({});

/** What the other window last sent, for as long as that one leads. */
export const followed = createStore<Mirror | undefined>(undefined);

/** Like `useState`. The name tells it from whatever else is on the screen. */
export function useMirrored<T>(name: string, initial: T): [T, (next: T | ((last: T) => T)) => void] {
  const { isolated } = useHost();
  const [value, setValue] = useState(initial);
  const latest = useRef(value);
  const show = (next: T) => {
    latest.current = next;
    setValue(() => next);
  };

  useLayoutEffect(() => {
    if (isolated) return;
    const follow = (theirs?: Mirror) => {
      const next = (theirs?.[name] ?? initial) as T;
      if (theirs && JSON.stringify(next) !== JSON.stringify(latest.current)) show(next);
    };
    follow(followed.get());
    const stop = followed.subscribe(follow);
    return () => {
      stop();
      if (!followed.get() && mirror.get()[name] !== undefined)
        mirror.set({ ...mirror.get(), [name]: undefined });
    };
  }, [name]);

  const set = useCallback(
    (next: T | ((last: T) => T)) => {
      show(typeof next === 'function' ? (next as (last: T) => T)(latest.current) : next);
      if (!isolated && mirror.get()[name] !== latest.current)
        mirror.set({ ...mirror.get(), [name]: latest.current });
    },
    [name],
  );
  return [value, set];
}
