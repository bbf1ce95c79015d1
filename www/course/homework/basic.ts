import { engine } from '../../engine/pool';
import { whole } from '../../i18n/format';
import { defaultLabCorpus } from '../../library/texts/corpora';
import { contestantsFor } from '../../library/vectors/models';
import { homeworkIn } from '../../views/lab/homework';
import { compareNeighbours } from '../../widgets/experiments/compare';
import { usualFrequencies } from '../../widgets/experiments/frequencies';
import { plainWords } from '../../widgets/vectors/words';
import { mention, toyCell, toyChain } from '../facts/sources';
import { languageOf } from '../vectors';
import { assigned } from './assigned';
import { type Judge, type Judging, shared, verdict } from './judge';

export function ownCell(judging: Judging) {
  const [word, context] = [assigned('word', judging.student), assigned('context', judging.student)];
  return shared(judging, `cell ${word} ${context}`, () => toyCell(word, context));
}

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

export const onlyInWideWindow: Judge = async (answer, judging) => {
  const [inNarrow = [], inWide = []] = await shared(judging, 'windows', async () => {
    const language = languageOf(judging.vectors);
    const { models, probes } = homeworkIn(language).windows;
    const field = await contestantsFor(models, defaultLabCorpus(language), judging);
    const { columns } = await compareNeighbours(field, probes.slice(-1));
    return columns.map(({ lists }) => lists[0]?.map(({ word }) => word));
  });
  const words = plainWords(answer);
  const [absent, inBoth] = [
    words.filter((word) => !inWide.includes(word)),
    words.filter((word) => inNarrow.includes(word)),
  ];
  if (words.length === 0) return verdict(false, (t) => t.missing);
  if (absent.length > 0) return verdict(false, (t) => t.absent(mention(absent)));
  return inBoth.length > 0 ? verdict(false, (t) => t.inBoth(mention(inBoth))) : { isRight: true };
};

/** Whose neighbours are better is the student's call. What can be computed is how common the words are. */
export function threeLabWords(rivalId?: string): Judge {
  return async (answer, judging) => {
    const words = [...new Set(plainWords(answer))];
    if (words.length !== 3) return verdict(false, (t) => t.three);
    const taken = plainWords(rivalId && judging.student.homework[rivalId]).filter((word) =>
      words.includes(word),
    );
    if (taken.length > 0) return verdict(false, (t) => t.bothWin(mention(taken)));
    const { of, minCount } = await shared(judging, 'frequencies', () =>
      usualFrequencies(defaultLabCorpus(languageOf(judging.vectors)), judging),
    );
    const rare = words.filter((word) => of(word) < minCount);
    if (rare.length) return verdict(false, (t) => t.rare(mention(rare)));
    const counts = () => words.map((word) => `*${word}* ${whole(of(word))}`).join('; ');
    return verdict(true, (t) => t.counts(counts()));
  };
}
