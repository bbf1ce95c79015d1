import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the component tree. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (value: T) => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => current,
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      for (const listener of [...listeners]) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Pick<Store<T>, 'get' | 'subscribe'>): T {
  const value = store.get();
  const [, setRenders] = useState(0);
  useLayoutEffect(() => {
    const render = () => setRenders((count) => count + 1);
    if (!Object.is(store.get(), value)) render();
    return store.subscribe(render);
  }, [store]);
  return value;
}
