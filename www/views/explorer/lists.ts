// Which words are on the map.

import type { Vectors } from '../../library/vectors/load';
import { themesOf } from '../../widgets/map/themes';
import { commonest, type Examples } from '../../widgets/vectors/examples';
import { groupsByWord, lookUp, spell, splitGroups, splitWords } from '../../widgets/vectors/words';
import { type ListSettings, MAX_WORDS } from './settings';

const LAB_WORDS: Examples = {
  en: `king queen man woman prince princess paris france rome italy tokyo japan berlin germany car
  truck bus train dog cat horse cow apple banana mango orange walk walked swim swam run ran`,
  pt: `rei rainha homem mulher príncipe princesa paris frança roma itália tóquio japão berlim alemanha carro
    caminhão ônibus trem cachorro gato cavalo vaca maçã banana manga laranja andar andou falar falou correr correu`,
};
const LAB_PERPLEXITY = 8;

/** A ready-made list with fewer known words than this share says little about a space. */
const ENOUGH = 0.25;

export interface Listed {
  /** What it came to be: a list that does not suit the space gives way to the commonest words. */
  list: ListSettings['list'];
  words: string[];
  missing: string[];
  /** How many words were past the limit. */
  cut: number;
  perplexity?: number;
  /** The name of the group that the reader has put a word in. */
  groups?: ReadonlyMap<string, string>;
}

export async function baseList(
  vectors: Vectors,
  { list, size, around }: Pick<ListSettings, 'list' | 'size' | 'around'>,
): Promise<Omit<Listed, 'cut'>> {
  const { space } = vectors;
  if (list === 'none') return { list, words: [], missing: [] };
  if (list === 'themes' || list === 'lab') {
    const wanted = list === 'lab' ? splitWords(LAB_WORDS[vectors.language]) : [...themesOf(vectors).keys()];
    // fastText would make up a vector for every one of them.
    const seen = await space.find(wanted);
    const { known: words } = await lookUp(
      space,
      wanted.filter((_, at) => seen[at]),
    );
    const missing = wanted.filter((word) => !words.includes(word));
    const perplexity = list === 'lab' ? LAB_PERPLEXITY : undefined;
    if (words.length >= ENOUGH * wanted.length) return { list, words, missing, perplexity };
  }
  const { known, missing } = await lookUp(space, list === 'around' && around ? [around] : []);
  const [centre] = known;
  if (centre === undefined) return { list: 'commonest', words: await commonest(vectors, size), missing };
  const neighbours = await space.neighbours(centre, size - 1);
  return { list, words: [centre, ...neighbours.map(({ word }) => word)], missing };
}

export async function listWords(vectors: Vectors, settings: ListSettings): Promise<Listed> {
  const base = await baseList(vectors, settings);
  const { space } = vectors;
  const own = splitGroups(settings.add);
  const added = await lookUp(
    space,
    own.flatMap(({ words }) => words),
  );
  const unwanted = splitWords(settings.drop);
  const dropped = new Set([...unwanted, ...(await spell(space, unwanted))]);
  const spelt = own.map(async ({ name, words }) => ({ name, words: (await lookUp(space, words)).known }));
  const kept = (words: string[]) => [...new Set(words)].filter((word) => !dropped.has(word));
  // The reader's own words come first, so they are labelled first and never cut.
  const words = kept([...added.known, ...base.words]);
  return {
    ...base,
    groups: groupsByWord(await Promise.all(spelt)),
    words: words.slice(0, MAX_WORDS),
    missing: kept([...added.missing, ...base.missing]),
    cut: Math.max(0, words.length - MAX_WORDS),
  };
}
