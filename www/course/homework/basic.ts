import { engine } from '../../engine/pool';
import { whole } from '../../i18n/format';
import { defaultLabCorpus } from '../../library/texts/corpora';
import { contestantsFor } from '../../library/vectors/models';
import { homeworkIn } from '../../views/lab/homework';
import { compareNeighbours } from '../../widgets/experiments/compare';
import { usualFrequencies } from '../../widgets/experiments/frequencies';
import { mention, toyCell, toyChain } from '../facts/sources';
import { languageOf } from '../vectors';
import { type Judge, verdict, wordsIn } from './judge';

export const dieselCell = async () => toyCell('caminhão', 'diesel');

async function contextsOf(word: string, window: number): Promise<string[]> {
  return (await engine().chainRow(toyChain(window), word)).cells.map(({ trace }) => trace.context);
}

export async function lostContexts() {
  const kept = await contextsOf('gato', 1);
  return (await contextsOf('gato', 2)).filter((word) => !kept.includes(word));
}

export async function sharedContexts() {
  const dog = await contextsOf('cachorro', 1);
  return (await contextsOf('gato', 1)).filter((word) => dog.includes(word));
}

export const onlyInWideWindow: Judge = async (answer, options) => {
  const language = languageOf(options.vectors);
  const { models, probes } = homeworkIn(language).windows;
  const field = await contestantsFor(models, defaultLabCorpus(language), options);
  const { columns } = await compareNeighbours(field, probes.slice(-1));
  const [inNarrow, inWide] = columns.map(({ lists }) =>
    lists[0]?.some(({ word }) => word === wordsIn(answer)[0]),
  );
  if (inWide && !inNarrow) return { isRight: true };
  return verdict(false, (t) => t[inWide ? 'inBoth' : 'absent']);
};

/** Whose neighbours are better is the student's call. What can be computed is how common the words are. */
export const threeLabWords: Judge = async (answer, options) => {
  const words = [...new Set(wordsIn(answer))];
  if (words.length !== 3) return verdict(false, (t) => t.three);
  const { of, minCount } = await usualFrequencies(defaultLabCorpus(languageOf(options.vectors)), options);
  const rare = words.filter((word) => of(word) < minCount);
  if (rare.length) return verdict(false, (t) => t.rare(mention(rare)));
  const counts = () => words.map((word) => `*${word}* ${whole(of(word))}`).join('; ');
  return verdict(true, (t) => t.counts(counts()));
};
