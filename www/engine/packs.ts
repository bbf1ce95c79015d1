// The data sets that the site was built with, each fetched when first needed.

import type { Neighbour } from '../generated/engine';
import { EngineError } from './errors';
import { gunzip } from './gzip';
import { engine, inOwnWorker } from './pool';
import { fetchFile, type Pack, type PackPart, site } from './site';
import { Space } from './space';

/** How much of a pack of vectors: the explorer's few words, the commonest tens of thousands, or all. */
export type Extent = 'explorer' | 'common' | 'all';

export interface LoadOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** What the build computed over a pack's whole vocabulary, so that the first page need not load it. */
export interface Presets {
  neighbours: Record<string, Neighbour[]>;
  analogies: {
    a: string;
    b: string;
    c: string;
    expected: string;
    excluding: Neighbour[];
    including: Neighbour[];
  }[];
}

export function packsOf(kind: Pack['kind']): Pack[] {
  return site.packs.filter((pack) => pack.kind === kind);
}

export function findPack(kind: Pack['kind'], name: string): Pack {
  const pack = packsOf(kind).find((candidate) => candidate.name === name);
  if (pack) return pack;
  const names = packsOf(kind).map((other) => other.name);
  const message = `this site was built without the pack "${name}"; it has ${names.join(', ')}`;
  throw new EngineError({ kind: 'missingPack', name }, message);
}

/** GloVe wherever the site has it. */
export function defaultVectors(): string {
  return packsOf('vectors').some((pack) => pack.name === 'glove') ? 'glove' : 'starter';
}

export function partsOf(pack: Pack, extent: Extent): PackPart[] {
  return extent === 'explorer'
    ? pack.parts.slice(0, 1)
    : pack.parts.slice(1, extent === 'common' ? 2 : undefined);
}

export function totalOf(parts: PackPart[], measure: 'bytes' | 'words'): number {
  return parts.reduce((sum, part) => sum + part[measure], 0);
}

function fetchParts(parts: PackPart[], { signal, onProgress }: LoadOptions): Promise<Blob[]> {
  let loaded = 0;
  const onBytes = (bytes: number) => {
    loaded += bytes;
    onProgress?.(Math.min(1, loaded / totalOf(parts, 'bytes')));
  };
  return Promise.all(parts.map(({ path }) => fetchFile(path, { signal, onBytes: onProgress && onBytes })));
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
function loadOnce<Value>(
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
    () => loads.delete(key),
  );
  return load;
}

/** Whether these vectors are in memory, so that using them costs no download. */
export function isLoaded(name: string, extent: Extent): boolean {
  return loads.get(keyOf(partsOf(findPack('vectors', name), extent)))?.isDone ?? false;
}

/** The space is shared by all who ask for it: do not free it. */
export async function packVectors(name: string, extent: Extent, options: LoadOptions = {}): Promise<Space> {
  const pack = findPack('vectors', name);
  const parts = partsOf(pack, extent);
  return loadOnce(parts, options, async (files) => {
    const join = (call: ReturnType<typeof engine>) =>
      call.joinPack(files, totalOf(parts, 'words'), pack.dimensions ?? 0);
    return Space.of(await (parts.length > 1 ? inOwnWorker(join) : join(engine())));
  });
}

export async function packPresets(name: string): Promise<Presets> {
  const { presets } = findPack('vectors', name);
  const read = async (files: Blob[]) => JSON.parse(await (await gunzip(new Blob(files))).text());
  return presets ? loadOnce([presets], {}, read) : { neighbours: {}, analogies: [] };
}

/** The parts that hold a corpus's first `words` words. */
export function corpusParts(pack: Pack, words = pack.words): PackPart[] {
  return pack.parts.filter((_, at) => totalOf(pack.parts.slice(0, at), 'words') < words);
}

/** A corpus as text: at least its first `words` words, as far as the site has them. */
export async function packCorpus(name: string, words?: number, options: LoadOptions = {}): Promise<Blob> {
  return loadOnce(corpusParts(findPack('corpus', name), words), options, async (files) => {
    const texts = await Promise.all(files.map(gunzip));
    return new Blob(texts.flatMap((text) => [text, ' ']));
  });
}

export async function packQuestions(name: string, options: LoadOptions = {}): Promise<string> {
  const read = async (files: Blob[]) => (await gunzip(new Blob(files))).text();
  return loadOnce(findPack('questions', name).parts, options, read);
}
