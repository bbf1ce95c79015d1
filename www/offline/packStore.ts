// The page's side of the packs that the service worker keeps.

import { EngineError } from '../engine/errors';
import { type FetchOptions, fetchFile, type Pack, type PackPart } from '../engine/site';
import { packCacheName } from './caches';

const scope = () => new URL('.', location.href).href;

const openCache = () => caches.open(packCacheName(scope()));

export function filesOf({ parts, presets }: Pack): PackPart[] {
  return presets ? [...parts, presets] : parts;
}

export async function storedPaths(): Promise<Set<string>> {
  const requests = await (await openCache()).keys();
  return new Set(requests.map(({ url }) => url.slice(scope().length)));
}

/** Stores the file whole or not at all. Unlike the service worker, it can report a full disk. */
export async function store({ path, bytes }: PackPart, options?: FetchOptions): Promise<void> {
  const file = await fetchFile(path, options);
  if (file.size !== bytes)
    throw new EngineError({ kind: 'network', path }, `the host sent another file for ${path}`);
  await (await openCache()).put(scope() + path, new Response(file));
}
