// What fastText and word2vec make of words that the text may never have held.

import { engine } from '../../engine/pool';
import type { Neighbour, SharedNgrams } from '../../generated/engine';
import { examplesFor, type LabCorpus } from '../../library/texts/corpora';
import { contestantFor } from '../../library/vectors/models';
import { usualSettings } from '../../library/vectors/recipes';
import { ifKnown } from './compare';
import { usualFrequencies } from './frequencies';

export const SPELLINGS_LISTED = 4;

interface Spelling {
  word: string;
  /** In the corpus. */
  count: number;
  word2vec?: Neighbour[];
  /** Each with the n-grams that it shares with the word. */
  fasttext?: (Neighbour & Pick<SharedNgrams, 'shared'>)[];
}

export interface Spellings {
  rows: Spelling[];
  seed: number;
}

export async function compareSpellings(
  corpus: LabCorpus,
  words: readonly string[],
  obtain = contestantFor,
): Promise<Spellings> {
  const settings = await usualSettings('fasttext', corpus);
  const [fasttext, word2vec, frequencies] = await Promise.all([
    obtain('fasttext', corpus),
    obtain('skipgram', corpus),
    usualFrequencies(corpus),
  ]);
  const describe = async (word: string): Promise<Spelling> => {
    const near = await ifKnown(fasttext.space.neighbours(word, SPELLINGS_LISTED));
    const withPieces = async (neighbour: Neighbour) => {
      const { shared } = await engine().sharedNgrams(word, neighbour.word, settings);
      return { ...neighbour, shared };
    };
    return {
      word,
      count: frequencies.of(word),
      word2vec: await ifKnown(word2vec.space.neighbours(word, SPELLINGS_LISTED)),
      fasttext: near && (await Promise.all(near.map(withPieces))),
    };
  };
  return { rows: await Promise.all(words.map(describe)), seed: settings.seed };
}

export function spellingExamples(corpus: LabCorpus): string[] {
  const { typo, rhyme, others } = examplesFor(corpus).spellings;
  return [typo, ...others, rhyme];
}
