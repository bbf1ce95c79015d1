// Fetching a pack's files once, however many views ask for them.

import { fetchFile, type PackPart } from './site';

export interface LoadOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export function totalOf<Measure extends string>(
  parts: Record<NoInfer<Measure>, number>[],
  measure: Measure,
): number {
  return parts.reduce((sum, part) => sum + part[measure], 0);
}

function fetchParts(parts: PackPart[], { signal, onProgress }: LoadOptions): Promise<Blob[]> {
  let loaded = 0;
  const onBytes = (bytes: number) => {
    loaded += bytes;
    onProgress?.(Math.min(1, loaded / totalOf(parts, 'bytes')));
  };
  return Promise.all(parts.map((part) => fetchFile(part, { signal, onBytes })));
}

interface Load {
  value: Promise<unknown>;
  isDone: boolean;
  /** One for each caller that is still waiting. */
  waiting: Set<LoadOptions>;
  controller: AbortController;
}

const loads = new Map<string, Load>();

function keyOf(parts: PackPart[]): string {
  return parts.map((part) => part.path).join();
}

/** Loads once for all callers. The download stops only when every one of them has cancelled. */
export function loadOnce<Value>(
  parts: PackPart[],
  options: LoadOptions,
  read: (files: Blob[]) => Promise<Value>,
): Promise<Value> {
  options.signal?.throwIfAborted();
  const key = keyOf(parts);
  const load = loads.get(key) ?? startLoad(key, parts, read);
  const caller = { ...options };
  load.waiting.add(caller);
  return new Promise<Value>((resolve, reject) => {
    (load.value as Promise<Value>).then(resolve, reject).finally(() => load.waiting.delete(caller));
    options.signal?.addEventListener('abort', () => {
      reject(options.signal?.reason);
      load.waiting.delete(caller);
      // A view that re-renders cancels and asks again in the same moment.
      setTimeout(() => load.waiting.size === 0 && load.controller.abort());
    });
  });
}

function startLoad(key: string, parts: PackPart[], read: (files: Blob[]) => Promise<unknown>): Load {
  const controller = new AbortController();
  const waiting = new Set<LoadOptions>();
  const onProgress = (fraction: number) => {
    for (const caller of waiting) caller.onProgress?.(fraction);
  };
  const value = fetchParts(parts, { signal: controller.signal, onProgress }).then(read);
  const load: Load = { value, isDone: false, waiting, controller };
  loads.set(key, load);
  value.then(
    () => Object.assign(load, { isDone: true }),
    () => {
      loads.delete(key);
      // The other parts are of no use without the one that failed.
      controller.abort();
    },
  );
  return load;
}

export function hasLoaded(parts: PackPart[]): boolean {
  return loads.get(keyOf(parts))?.isDone ?? false;
}
