// Which vectors a view shows: a pack, as far as it has been loaded, or the user's own.

import explorerWords from '../../../assets/explorer-words.txt';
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
} from '../../engine/packs';
import type { Pack } from '../../engine/site';
import type { Space } from '../../engine/space';
import type { LoadOptions } from '../../state/cache';
import { choice, text } from '../../state/settings';
import { findItem } from '../storage/catalog';
import { isItemId } from '../storage/items';
import { guessLanguage } from '../texts/language';

const WORDS_TO_GUESS_FROM = 100_000;

export const spaceSettings = { space: text(defaultVectors()), vocabulary: choice(EXTENTS, 'explorer') };

export interface Vectors {
  /** A pack's name or an item's id. */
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
export const mayBeInLarger = ({ space, total, language }: Vectors, word: string) =>
  space.shape.words < total && !(language === 'en' && explorerWords.split(/\s/).includes(word));

/** A pack by its name, or the user's own vectors by their id. The space is shared: do not free it. */
export async function loadSpace(name: string, extent: Extent, options?: LoadOptions): Promise<Space> {
  return isItemId(name) ? (await import('./own')).ownSpace(name) : packVectors(name, extent, options);
}

/** The same, with what a view needs to know about it. */
export async function loadVectors(id: string, extent: Extent, options?: LoadOptions): Promise<Vectors> {
  if (!isItemId(id)) {
    const pack = findPack('vectors', id);
    const [space, presets] = await Promise.all([loadSpace(id, extent, options), packPresets(id)]);
    return {
      id,
      title: pack.title,
      space,
      language: pack.language,
      total: pack.words,
      pack,
      extent,
      presets,
    };
  }
  const [space, { itemName }] = await Promise.all([loadSpace(id, extent), import('./own')]);
  return {
    id,
    // It follows the library, and a model's the reader's language.
    get title() {
      const item = findItem(id);
      return item ? itemName(item) : '';
    },
    space,
    language: guessLanguage(await space.words(WORDS_TO_GUESS_FROM)),
    total: space.shape.words,
    extent: 'all',
    presets: { neighbours: {}, analogies: [] },
  };
}
