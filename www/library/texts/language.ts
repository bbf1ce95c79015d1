import type { Pack } from '../../engine/site';

const TELLTALES = {
  en: ['the', 'and', 'of', 'is', 'with', 'king', 'man', 'cat', 'dog'],
  pt: ['que', 'de', 'o', 'não', 'uma', 'com', 'rei', 'homem', 'gato', 'cachorro'],
};

/** A large vocabulary holds words of many languages, so its commonest words, which come first, count most. */
export function guessLanguage(vocabulary: readonly string[]): Pack['language'] {
  const weight = (rank: number) => (rank < 0 ? 0 : rank < 200 ? 10 : 1);
  const score = (words: string[]) => words.reduce((sum, word) => sum + weight(vocabulary.indexOf(word)), 0);
  return score(TELLTALES.pt) > score(TELLTALES.en) ? 'pt' : 'en';
}
