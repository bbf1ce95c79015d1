import { defaultVectors, packQuestions } from '../../engine/packs';
import { signed } from '../../i18n/format';
import { defaultLabCorpus } from '../../library/texts/corpora';
import { loadSpace } from '../../library/vectors/load';
import { contestantsFor } from '../../library/vectors/models';
import type { LoadOptions } from '../../state/cache';
import { HOMEWORK } from '../../views/lab/homework';
import { compareScores } from '../../widgets/experiments/compare';
import { lookUp } from '../../widgets/vectors/words';
import { explorerSpace, mention } from '../facts/sources';
import { aNumber, type Judge, verdict, wordsIn } from './judge';

/** The vocabulary that the tasks' links open. */
const commonSpace = (options: LoadOptions) => loadSpace(defaultVectors(), 'common', options);

/** The task's example, which has to be one that this site's vectors get wrong. */
export const nearMiss = () =>
  defaultVectors() === 'glove'
    ? { a: 'bigger', b: 'big', c: 'small', d: 'smaller' }
    : { a: 'glove', b: 'hand', c: 'foot', d: 'sock' };

export function aFailingAnalogy(otherId: string): Judge {
  return async (answer, { answers, ...options }) => {
    const words = wordsIn(answer);
    const [a, b, c, expected] = words;
    if (!a || !b || !c || words.length !== 4) return verdict(false, (t) => t.four);
    const taken = [Object.values(nearMiss()), wordsIn(answers[otherId])].map((one) =>
      one.slice(0, 3).join(' '),
    );
    if (taken.includes(`${a} ${b} ${c}`)) return verdict(false, (t) => t.repeated);
    const space = await commonSpace(options);
    const { missing } = await lookUp(space, words);
    if (missing.length) return verdict(false, (t) => t.unknown(mention(missing)));
    const got = (await space.analogy(a, b, c, { count: 1 }))[0]?.word ?? '';
    return verdict(got !== expected, (t) => (got === expected ? t.hit(got) : t.miss(got)));
  };
}

export const leanByPronouns = (word: string) =>
  aNumber(
    async () => (await (await explorerSpace()).handle.leanings(['he', 'she'], [word]))[0]?.lean ?? 0,
    0.01,
  );

export function scoreOf(column: number): Judge {
  const compute = async (options: LoadOptions) => {
    const field = await contestantsFor(HOMEWORK.moreText.models, defaultLabCorpus(), options);
    const { columns } = await compareScores(field, await packQuestions('questions-en', options));
    const { right = 0, asked = 0 } = columns[column]?.score ?? {};
    return (100 * right) / (asked || 1);
  };
  return aNumber(compute, 0.1);
}

const OWN_WORDS = 15;
export const ownWords = (answer?: string) => [...new Set(wordsIn(answer))];

export const fifteenKnownWords: Judge = async (answer, options) => {
  const words = ownWords(answer);
  if (words.length < OWN_WORDS) return verdict(false, (t) => t.fifteen(words.length));
  const { missing } = await lookUp(await commonSpace(options), words);
  return missing.length ? verdict(false, (t) => t.unknown(mention(missing))) : { isRight: true };
};

export function leansFurthest(pairs: readonly string[]): Judge {
  return async (answer, { answers, ...options }) => {
    const space = await commonSpace(options);
    const { known } = await lookUp(space, ownWords(answers['own-words']));
    const leanings = await space.handle.leanings([...pairs], known);
    const [first] = leanings.sort((a, b) => b.lean - a.lean);
    if (!first) return verdict(false, (t) => t.needsList);
    const isRight = first.word === wordsIn(answer)[0];
    return verdict(isRight, (t) => (isRight ? t.lean(first.word, signed(first.lean)) : t.further));
  };
}
