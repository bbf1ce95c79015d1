import { packQuestions } from '../../engine/packs';
import { signed } from '../../i18n/format';
import { defaultLabCorpus } from '../../library/texts/corpora';
import { loadSpace, loadVectors } from '../../library/vectors/load';
import { contestantsFor } from '../../library/vectors/models';
import { readDirection } from '../../views/bias/study';
import { homeworkIn } from '../../views/lab/homework';
import { compareScores } from '../../widgets/experiments/compare';
import { lookUp } from '../../widgets/vectors/words';
import { mention } from '../facts/sources';
import { languageOf, wordFor } from '../vectors';
import { aNumber, type Judge, type Judging, verdict, wordsIn } from './judge';

/** The vocabulary that the tasks' links open. */
const commonSpace = (options: Judging) => loadSpace(options.vectors, 'common', options);

/** The task's example, which has to be one that these vectors get wrong. */
export function nearMiss(vectors: string) {
  if (vectors === 'portuguese') return { a: 'pai', b: 'homem', c: 'mulher', d: 'mãe' };
  return vectors === 'glove'
    ? { a: 'bigger', b: 'big', c: 'small', d: 'smaller' }
    : { a: 'glove', b: 'hand', c: 'foot', d: 'sock' };
}

export function aFailingAnalogy(otherId: string): Judge {
  return async (answer, { answers, ...options }) => {
    const words = wordsIn(answer);
    const [a, b, c, expected] = words;
    if (!a || !b || !c || words.length !== 4) return verdict(false, (t) => t.four);
    const taken = [Object.values(nearMiss(options.vectors)), wordsIn(answers[otherId])].map((one) =>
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
  aNumber(async ({ vectors: name }) => {
    const vectors = await loadVectors(name, 'explorer');
    const { pairs } = await readDirection(vectors, 'pronouns');
    return (await vectors.space.handle.leanings(pairs.flat(), [wordFor(word, name)], []))[0]?.lean ?? 0;
  }, 0.01);

export function scoreOf(column: number): Judge {
  const compute = async (options: Judging) => {
    const language = languageOf(options.vectors);
    const field = await contestantsFor(
      homeworkIn(language).moreText.models,
      defaultLabCorpus(language),
      options,
    );
    const { columns } = await compareScores(field, await packQuestions(`questions-${language}`, options));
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

export function leansFurthest(direction: 'gender' | 'wealth'): Judge {
  return async (answer, { answers, ...options }) => {
    const vectors = await loadVectors(options.vectors, 'common', options);
    const { known } = await lookUp(vectors.space, ownWords(answers['own-words']));
    const { pairs } = await readDirection(vectors, direction);
    const leanings = await vectors.space.handle.leanings(pairs.flat(), known, []);
    const [first] = leanings.sort((a, b) => b.lean - a.lean);
    if (!first) return verdict(false, (t) => t.needsList);
    const isRight = first.word === wordsIn(answer)[0];
    return verdict(isRight, (t) => (isRight ? t.lean(first.word, signed(first.lean)) : t.further));
  };
}
