// The data sets that the site was built with, each fetched when first needed.

import type { Neighbour } from '../generated/engine';
import type { LoadOptions } from '../state/cache';
import { hasLoaded, loadOnce, totalOf } from './downloads';
import { EngineError } from './errors';
import { contents } from './gzip';
import { engine, inOwnWorker } from './pool';
import { type Pack, type PackPart, site } from './site';
import { Space } from './space';

export { totalOf };

/** How much of a pack of vectors: the explorer's few words, the commonest tens of thousands, or all. */
export const EXTENTS = ['explorer', 'common', 'all'] as const;
export type Extent = (typeof EXTENTS)[number];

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

export const vectorsPack = (name?: string) => packsOf('vectors').find((pack) => pack.name === name);

/** The site's best vectors in a language, or else in English: GloVe wherever it has it. */
export function defaultVectors(language: Pack['language'] = 'en'): string {
  return [language === 'pt' ? 'portuguese' : '', 'glove'].find(vectorsPack) ?? 'starter';
}

export function partsOf(pack: Pack, extent: Extent): PackPart[] {
  return extent === 'explorer'
    ? pack.parts.slice(0, 1)
    : pack.parts.slice(1, extent === 'common' ? 2 : undefined);
}

/** Whether these vectors are in memory, so that using them costs no download. */
export function isLoaded(name: string, extent: Extent): boolean {
  return hasLoaded(partsOf(findPack('vectors', name), extent));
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

async function textOf(files: Blob[]): Promise<string> {
  return new TextDecoder().decode(await contents(new Blob(files)));
}

export async function packPresets(name: string): Promise<Presets> {
  const { presets } = findPack('vectors', name);
  const read = async (files: Blob[]) => JSON.parse(await textOf(files));
  return presets ? loadOnce([presets], {}, read) : { neighbours: {}, analogies: [] };
}

/** The parts that hold a corpus's first `words` words. */
export function corpusParts(pack: Pack, words = pack.words): PackPart[] {
  return pack.parts.filter((_, at) => totalOf(pack.parts.slice(0, at), 'words') < words);
}

/** A corpus as text: at least its first `words` words, as far as the site has them. */
export async function packCorpus(name: string, words?: number, options: LoadOptions = {}): Promise<Blob> {
  return loadOnce(corpusParts(findPack('corpus', name), words), options, async (files) => {
    const texts = await Promise.all(files.map((file) => contents(file)));
    return new Blob(texts.flatMap((text) => [text, ' ']));
  });
}

export async function packQuestions(name: string, options: LoadOptions = {}): Promise<string> {
  return loadOnce(findPack('questions', name).parts, options, textOf);
}
