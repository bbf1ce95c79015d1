import type { Vectors } from '../../library/vectors/load';
import type { Analogy } from './examples';
import { type Answers, findAnswers } from './search';
import { lookUpRows } from './words';

export interface Scored extends Answers {
  analogy: Analogy;
}

/** Answers each analogy whose four words are known, as the standard test does. */
export async function scoreAnalogies(vectors: Vectors, analogies: readonly Analogy[], signal: AbortSignal) {
  const { known, missing } = await lookUpRows(vectors.space, analogies);
  const rows: Scored[] = [];
  for (const analogy of known) {
    signal.throwIfAborted();
    rows.push({ ...(await findAnswers(vectors, [analogy[0], analogy[1], analogy[2]])), analogy });
  }
  return { rows, missing };
}

export const ranked = (answers: Answers, exclude: boolean) =>
  exclude ? answers.excluding : answers.including;

export const isHit = (row: Scored, exclude: boolean) => ranked(row, exclude)[0]?.word === row.analogy[3];
