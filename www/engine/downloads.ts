// Fetching a pack's files once, however many views ask for them.

import { createCache, type LoadOptions } from '../state/cache';
import { fetchFile, type PackPart } from './site';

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

const loads = createCache<unknown>();

const keyOf = (parts: PackPart[]) => parts.map((part) => part.path).join();

export function loadOnce<Value>(
  parts: PackPart[],
  options: LoadOptions,
  read: (files: Blob[]) => Promise<Value>,
): Promise<Value> {
  return loads.get(keyOf(parts), (shared) => fetchParts(parts, shared).then(read), options) as Promise<Value>;
}

export const hasLoaded = (parts: PackPart[]) => loads.peek(keyOf(parts)) !== undefined;
