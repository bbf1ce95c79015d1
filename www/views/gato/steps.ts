import type { RowTrace } from '../../generated/engine';
import { type Field, integer } from '../../state/fields';

export const STAGES = [
  'intro',
  'windows',
  'totals',
  'predict',
  'pmi',
  'cut',
  'sort',
  'cosines',
  'svd',
] as const;

export type Stage = (typeof STAGES)[number];

/** A number on the screen, which the story and the sentences explain. `cell` is a place in the row. */
export type Focus =
  { line: 'count' | 'column' | 'expected' | 'pmi' | 'ppmi'; cell: number } | { line: 'rowTotal' | 'total' };

export interface Step {
  stage: Stage;
  /** Which of its stage's steps this is, from 0. */
  part: number;
  /** How many of the stage's windows or cells are done by the end of this step. */
  done: number;
}

/** After so many windows or cells one by one, a single step does the rest. */
const ONE_BY_ONE = 14;

function stage(stage: Stage, items = 1): Step[] {
  const length = Math.min(items, ONE_BY_ONE + 1);
  return Array.from({ length }, (_, part) => ({ stage, part, done: part < ONE_BY_ONE ? part + 1 : items }));
}

/** The steps of the stages from `from` to `to`. A word with no context has nothing after its windows. */
export function planSteps({ windows, cells }: RowTrace, from: Stage, to: Stage): Step[] {
  const counting = [...stage('intro'), ...stage('windows', windows.length)];
  if (!cells.length) return counting;
  const sizes: Partial<Record<Stage, number>> = { totals: 3, pmi: cells.length, cosines: 2 };
  const all = [...counting, ...STAGES.slice(2).flatMap((name) => stage(name, sizes[name]))];
  const last = Math.max(STAGES.indexOf(from), STAGES.indexOf(to));
  return all.filter((step) => hasReached(step, from) && STAGES.indexOf(step.stage) <= last);
}

export const hasReached = (step: Step, stage: Stage) => STAGES.indexOf(step.stage) >= STAGES.indexOf(stage);

/** How many of a stage's items are done at this step. */
export function doneOf(step: Step, stage: Stage): number {
  if (step.stage === stage) return step.done;
  return hasReached(step, stage) ? Number.POSITIVE_INFINITY : 0;
}

/** What a step explains until the reader taps something else. */
export function focusOf({ stage, part, done }: Step): Focus | undefined {
  if (stage === 'pmi') return { line: 'pmi', cell: done - 1 };
  if (stage !== 'totals') return undefined;
  return ([{ line: 'rowTotal' }, { line: 'column', cell: 0 }, { line: 'total' }] as const)[part];
}

const stepNumber = integer(1, 999, 1);

/** A step's number, or a stage's name for the first of its steps. */
export const stepField: Field<number | Stage> = {
  fallback: 1,
  parse: (raw) => STAGES.find((stage) => stage === raw) ?? stepNumber.parse(raw),
};
