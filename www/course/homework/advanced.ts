import { packQuestions } from '../../engine/packs';
import { signed } from '../../i18n/format';
import { defaultLabCorpus } from '../../library/texts/corpora';
import { loadVectors } from '../../library/vectors/load';
import { contestantsFor } from '../../library/vectors/models';
import { readDirection } from '../../views/bias/study';
import { homeworkIn } from '../../views/lab/homework';
import { compareScores, GROUPS } from '../../widgets/experiments/compare';
import { exampleAnalogies } from '../../widgets/vectors/examples';
import { readAnalogy } from '../../widgets/vectors/expression';
import { lookUp, plainWords, spell } from '../../widgets/vectors/words';
import { mention } from '../facts/sources';
import { languageOf, wordFor } from '../vectors';
import { assigned, type Part } from './assigned';
import { aNumber, type Judge, type Judging, shared, verdict } from './judge';

/** The vocabulary that the tasks' links open. */
const commonVectors = (judging: Judging) =>
  shared(judging, 'common', () => loadVectors(judging.vectors, 'common', judging));

/** The task's example, which has to be one that these vectors get wrong. */
export function nearMiss(vectors: string) {
  if (vectors === 'portuguese') return { a: 'pai', b: 'homem', c: 'mulher', d: 'mãe' };
  return vectors === 'glove'
    ? { a: 'bigger', b: 'big', c: 'small', d: 'smaller' }
    : { a: 'glove', b: 'hand', c: 'foot', d: 'sock' };
}

/** A miss worth the name: the expected word is among this share of the vocabulary that is nearest to the sum. */
const NEAR_SHARE = 0.01;
const FEWEST_NEAR = 200;

export function aFailingAnalogy(earlierId?: string): Judge {
  return async (answer, judging) => {
    const vectors = await commonVectors(judging);
    const { space } = vectors;
    const typed = await readAnalogy(space, answer.toLowerCase());
    if (typeof typed === 'string') return verdict(false, (t) => t.four);
    const spelt = await spell(space, typed);
    const [a, b, c, expected] = spelt;
    if (!a || !b || !c || !expected)
      return verdict(false, (t) => t.unknown(mention(typed.filter((_, at) => !spelt[at]))));
    if (new Set(spelt).size < 4) return verdict(false, (t) => t.four);
    // a − b + c and c − b + a are one sum.
    const isSame = ([x, y, z]: readonly string[]) => y === b && [x, z].includes(a) && [x, z].includes(c);
    const earlier = await readAnalogy(space, (judging.student.homework[earlierId ?? ''] ?? '').toLowerCase());
    if (isSame(Object.values(nearMiss(judging.vectors))) || (typeof earlier !== 'string' && isSame(earlier)))
      return verdict(false, (t) => t.repeated);
    const count = Math.max(FEWEST_NEAR, Math.round(NEAR_SHARE * space.shape.words));
    const near = (await space.analogy(a, b, c, { count })).map(({ word }) => word);
    const [got = ''] = near;
    const known = (await shared(judging, 'analogies', () => exampleAnalogies(vectors))).find(isSame)?.[3];
    if (got === expected || got === known) return verdict(false, (t) => t.hit(got));
    if (known ? expected !== known : !near.includes(expected))
      return verdict(false, (t) => t.farFetched(expected));
    return verdict(true, (t) => t.miss(got));
  };
}

export const leanByPronouns = (part: Part) =>
  aNumber((judging) => {
    const word = wordFor(assigned(part, judging.student), judging.vectors);
    return shared(judging, `lean ${word}`, async () => {
      const vectors = await loadVectors(judging.vectors, 'explorer');
      const { pairs } = await readDirection(vectors, 'pronouns');
      return (await vectors.space.handle.leanings(pairs.flat(), [word], []))[0]?.lean ?? 0;
    });
  }, 0.01);

export function scoreOf(column: number): Judge {
  const compute = async (judging: Judging) => {
    const { columns } = await shared(judging, 'scores', async () => {
      const language = languageOf(judging.vectors);
      const field = await contestantsFor(
        homeworkIn(language).moreText.models,
        defaultLabCorpus(language),
        judging,
      );
      return compareScores(field, await packQuestions(`questions-${language}`, judging));
    });
    const group = GROUPS.find((name) => name === assigned('questions', judging.student)) ?? 'all';
    const { right = 0, asked = 0 } = columns[column]?.score[group] ?? {};
    return (100 * right) / (asked || 1);
  };
  return aNumber(compute, 0.1);
}

const OWN_WORDS = 15;
export const ownWords = (answer?: string) => [...new Set(plainWords(answer))];

export const fifteenKnownWords: Judge = async (answer, options) => {
  const words = ownWords(answer);
  if (words.length < OWN_WORDS) return verdict(false, (t) => t.fifteen(words.length));
  const { missing } = await lookUp((await commonVectors(options)).space, words);
  return missing.length ? verdict(false, (t) => t.unknown(mention(missing))) : { isRight: true };
};

export function leansFurthest(direction: 'gender' | 'wealth'): Judge {
  return async (answer, judging) => {
    const vectors = await commonVectors(judging);
    const { known } = await lookUp(vectors.space, ownWords(judging.student.homework['own-words']));
    const { pairs } = await shared(judging, direction, () => readDirection(vectors, direction));
    const leanings = await vectors.space.handle.leanings(pairs.flat(), known, []);
    const [first] = leanings.sort((a, b) => b.lean - a.lean);
    if (!first) return verdict(false, (t) => t.needsList);
    if (ownWords(answer).length !== 1) return verdict(false, (t) => t.one);
    const isRight = first.word === ownWords(answer)[0];
    return verdict(isRight, (t) => (isRight ? t.lean(first.word, signed(first.lean)) : t.further));
  };
}
