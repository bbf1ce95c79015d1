export interface LoadOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export type Loader<Value> = (options: Required<LoadOptions>) => Promise<Value>;

interface Load<Value> {
  result: Promise<Value>;
  value?: Value;
  /** One for each caller that is still waiting. */
  waiting: Set<LoadOptions>;
  controller: AbortController;
}

/**
 * Loads each key once for all its callers, and keeps the latest `limit` results. A failure is not kept. A
 * loader's signal aborts once every caller has cancelled, or else when the load ends.
 */
export function createCache<Value, Key = string>(limit = Number.POSITIVE_INFINITY) {
  const loads = new Map<Key, Load<Value>>();

  function drop(key: Key, load: Load<Value>) {
    if (loads.get(key) === load) loads.delete(key);
    load.controller.abort();
  }

  function start(key: Key, loader: Loader<Value>): Load<Value> {
    const [controller, waiting] = [new AbortController(), new Set<LoadOptions>()];
    const onProgress = (fraction: number) => {
      for (const caller of waiting) caller.onProgress?.(fraction);
    };
    const load: Load<Value> = {
      result: loader({ signal: controller.signal, onProgress }),
      waiting,
      controller,
    };
    load.result.then(
      (value) => {
        load.value = value;
        controller.abort();
      },
      () => drop(key, load),
    );
    const [oldest = key] = loads.keys();
    if (loads.size >= limit) loads.delete(oldest);
    loads.set(key, load);
    return load;
  }

  return {
    async get(key: Key, loader: Loader<Value>, { signal, onProgress }: LoadOptions = {}): Promise<Value> {
      signal?.throwIfAborted();
      const load = loads.get(key) ?? start(key, loader);
      const caller = { onProgress };
      load.waiting.add(caller);
      return new Promise((resolve, reject) => {
        load.result.then(resolve, reject).finally(() => load.waiting.delete(caller));
        signal?.addEventListener('abort', () => {
          reject(signal.reason);
          // A view that re-renders cancels and asks again in the same moment.
          if (load.waiting.delete(caller))
            setTimeout(() => load.waiting.size > 0 || load.controller.signal.aborted || drop(key, load));
        });
      });
    },

    /** The result, if it is there already. */
    peek: (key: Key) => loads.get(key)?.value,

    /** Gives what it forgot, for a caller that has to free it. */
    forget(key: Key): Promise<Value> | undefined {
      const result = loads.get(key)?.result;
      loads.delete(key);
      return result;
    },
  };
}

/** A cache of one thing. */
export function once<Value>(loader: () => Promise<Value>): () => Promise<Value> {
  const cache = createCache<Value>();
  return () => cache.get('', loader);
}

/** Frees something large as soon as the view that asked for it has moved on. */
export function holdUntil<Held extends { free(): unknown }>(signal: AbortSignal, held: Held): Held {
  if (signal.aborted) held.free();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => held.free());
  return held;
}
