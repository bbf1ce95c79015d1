// Fair comparisons: every model gets the same questions and chooses among the same words.

import { detailOf } from '../../engine/errors';
import type { Space } from '../../engine/space';
import type { Answer, Neighbour, Score, Similarity, Tally } from '../../generated/engine';
import type { Contestant, Model } from '../../library/vectors/models';
import { among } from '../vectors/search';

export const NEIGHBOURS = 6;

export interface Candidates {
  /** The words that every model has… */
  shared: number;
  /** …of those that the smallest has. */
  smallest: number;
}

/** Models of two languages share a few stray words, and a list of neighbours among those would mean nothing. */
export const sharesEnough = ({ shared, smallest }: Candidates) => shared >= smallest / 2;

async function sharedWords(spaces: readonly Space[]): Promise<{ words: string[]; smallest: number }> {
  const [smallest, ...others] = [...spaces].sort((a, b) => a.shape.words - b.shape.words);
  let words = (await smallest?.words()) ?? [];
  for (const space of others) {
    const found = await space.find(words);
    words = words.filter((_, at) => found[at]);
  }
  return { words, smallest: smallest?.shape.words ?? 0 };
}

/** Asks something of each of `asked`, restricted to the words that all of `field` have. */
async function askEach<Result>(
  field: readonly Contestant[],
  question: (space: Space) => Promise<Result>,
  asked = field,
  isFair = (_: Candidates) => true,
): Promise<Candidates & { results: { model: Model; result: Result }[] }> {
  const { words, smallest } = await sharedWords(field.map(({ space }) => space));
  const candidates = { shared: words.length, smallest };
  const ask = async ({ model, space }: Contestant) => {
    const isAskedWhole = space.shape.words === words.length || !isFair(candidates);
    return { model, result: await (isAskedWhole ? question(space) : among(space, words, question)) };
  };
  return { ...candidates, results: await Promise.all(asked.map(ask)) };
}

/** Undefined in place of the error that a word has no usable vector. */
export async function ifKnown<Result>(query: Promise<Result>): Promise<Result | undefined> {
  try {
    return await query;
  } catch (error) {
    if (detailOf(error, 'unknownWord') ?? detailOf(error, 'zeroVector')) return undefined;
    throw error;
  }
}

export interface Neighbourhoods extends Candidates {
  probes: readonly string[];
  /** For each model, each probe's list. */
  columns: { model: Model; lists: (Neighbour[] | undefined)[] }[];
}

export async function compareNeighbours(
  field: readonly Contestant[],
  probes: readonly string[],
  count = NEIGHBOURS,
): Promise<Neighbourhoods> {
  const { results, ...candidates } = await askEach(
    field,
    (space) => Promise.all(probes.map((word) => ifKnown(space.neighbours(word, count)))),
    field,
    sharesEnough,
  );
  return { ...candidates, probes, columns: results.map(({ model, result }) => ({ model, lists: result })) };
}

/** For each probe that the first two models know, how many neighbours they have in common. */
export function overlaps({ probes, columns: [first, second] }: Neighbourhoods) {
  return probes.flatMap((probe, row) => {
    const [ours, theirs] = [first?.lists[row], second?.lists[row]];
    if (!ours || !theirs) return [];
    return { probe, common: ours.filter(({ word }) => theirs.some((other) => other.word === word)).length };
  });
}

export const GROUPS = ['all', 'semantic', 'syntactic'] as const;

export interface Scores extends Candidates {
  columns: { model: Model; score: Score }[];
}

export async function compareScores(
  field: readonly Contestant[],
  questions: string,
  excludeInputs = true,
  asked = field,
): Promise<Scores> {
  const { results, ...candidates } = await askEach(
    field,
    (space) => space.score(questions, { excludeInputs }),
    asked,
  );
  return { ...candidates, columns: results.map(({ model, result }) => ({ model, score: result })) };
}

export async function answersOf(
  contestant: Contestant,
  field: readonly Contestant[],
  questions: string,
  excludeInputs: boolean,
): Promise<Answer[]> {
  const ask = (space: Space) => space.answers(questions, { excludeInputs });
  return (await askEach(field, ask, [contestant])).results.flatMap(({ result }) => result);
}

export interface Similarities extends Candidates {
  columns: { model: Model; similarity: Similarity }[];
}

export async function compareSimilarities(
  field: readonly Contestant[],
  pairs: string,
): Promise<Similarities> {
  const { results, ...candidates } = await askEach(field, (space) => space.similarity(pairs));
  return { ...candidates, columns: results.map(({ model, result }) => ({ model, similarity: result })) };
}

export type Verdict = 'better' | 'same' | 'worse';

/** One score is better only when the gap is more than their two intervals allow (Newcombe, 1998). */
export function comparedScores(first: Tally, second: Tally): Verdict {
  const leads = (a: Tally, b: Tally) => {
    const [ours, theirs] = [a.right / a.asked, b.right / b.asked];
    return ours - theirs > Math.hypot(ours - a.interval[0], b.interval[1] - theirs);
  };
  return leads(first, second) ? 'better' : leads(second, first) ? 'worse' : 'same';
}
