// Which vectors a view shows: a pack, as far as it has been loaded, or a space from the shelf.

import explorerWords from '../../assets/explorer-words.txt';
import {
  defaultVectors,
  EXTENTS,
  type Extent,
  findPack,
  type Presets,
  packPresets,
  packVectors,
  partsOf,
  totalOf,
} from '../engine/packs';
import type { Pack } from '../engine/site';
import type { Space } from '../engine/space';
import type { LoadOptions } from '../state/cache';
import { choice, text } from '../state/settings';
import { guessLanguage } from './language';
import { shelf } from './shelf';
import { titledEntries } from './titledEntries';

export const spaceSettings = { space: text(defaultVectors()), vocabulary: choice(EXTENTS, 'explorer') };

export interface Vectors {
  /** A pack's name or a shelf id. */
  id: string;
  title: string;
  /** Shared: do not free it. */
  space: Space;
  /** Picks the example words. */
  language: Pack['language'];
  /** The size of the whole vocabulary, of which `space` may hold a part. */
  total: number;
  pack?: Pack;
  extent: Extent;
  presets: Presets;
}

export interface FigureOfSpace {
  vectors: Vectors;
  /** Leaves out the figure's own caption, for a slide that has one. */
  bare?: boolean;
}

export interface Vocabulary {
  extent: Extent;
  words: number;
  bytes: number;
}

/** The sizes in which this site has the pack, smallest first. */
export function vocabulariesOf(pack: Pack): Vocabulary[] {
  return EXTENTS.slice(0, pack.parts.length).map((extent) => {
    const parts = partsOf(pack, extent);
    return { extent, words: totalOf(parts, 'words'), bytes: totalOf(parts, 'bytes') };
  });
}

export function largerVocabulary({ pack, space }: Vectors): Vocabulary | undefined {
  return pack && vocabulariesOf(pack).find(({ words }) => words > space.shape.words);
}

/** A pack's smallest part has every one of the explorer's words that the pack has at all. */
export const mayBeInLarger = ({ space, total }: Vectors, word: string) =>
  space.shape.words < total && !explorerWords.split(/\s/).includes(word);

export async function loadPack(name: string, extent: Extent, options?: LoadOptions): Promise<Vectors> {
  const pack = findPack('vectors', name);
  const [space, presets] = await Promise.all([packVectors(name, extent, options), packPresets(name)]);
  const { title, language, words: total } = pack;
  return { id: name, title, space, language, total, pack, extent, presets };
}

export async function loadFromShelf(id: string): Promise<Vectors> {
  const [space, entries] = await Promise.all([shelf.space(id), titledEntries()]);
  const entry = entries.find((entry) => entry.id === id);
  return {
    id,
    get title() {
      return entry?.title ?? id;
    },
    space,
    language: guessLanguage(await space.words(100_000)),
    total: space.shape.words,
    extent: 'all',
    presets: { neighbours: {}, analogies: [] },
  };
}
