// The homework's checks, done again on what each student had.

import { isAbort } from '../../engine/errors';
import { defaultVectors, vectorsPack } from '../../engine/packs';
import type { LoadOptions } from '../../state/cache';
import { isNumbered, plainNumber, VARYING } from '../homework/assigned';
import { CHECKS } from '../homework/registry';
import type { CheckAnswer, HandedIn } from '../work/handedIn';
import type { Class } from './classOf';

/** Why a check can't be redone here: this site lacks the vectors or the text, the trainer has changed, or it failed. */
type NotRedone = 'vectors' | 'text' | 'release' | 'failed';

export type Outcome = 'right' | 'wrong' | NotRedone;

/** For each pupil's key, the outcome of each check that they answered. */
export type Outcomes = Record<string, Record<string, Outcome>>;

function obstacleTo({ id, vectors, setup }: CheckAnswer, { version }: HandedIn): NotRedone | undefined {
  const check = CHECKS.get(id);
  if (check?.onToyText) return undefined;
  if (!vectorsPack(vectors)) return 'vectors';
  if (!check?.setup) return undefined;
  if (version > 1) return setup === check.setup(vectors) ? undefined : 'text';
  // Version 1 doesn't name the lab's text. A site with the same vectors is taken to have had the same text.
  return check.trains ? 'release' : vectors === defaultVectors() ? undefined : 'text';
}

function studentIn({ number, checks }: HandedIn) {
  const each = <Field extends keyof CheckAnswer>(field: Field) =>
    Object.fromEntries(checks.map((check) => [check.id, check[field]]));
  return { number, homework: each('answer'), numbered: each('numbered') };
}

/** Whether they have a number, and yet did a task in the version that is the same for everyone. */
export const didCommonVersion = (file: HandedIn) =>
  plainNumber(file.number) !== '' &&
  file.checks.some(({ id }) => VARYING.includes(id) && !isNumbered(id, studentIn(file)));

/** Those of the tasks that anybody began. */
export function checksSet({ tasks, pupils }: Class): string[] {
  const answered = new Set(pupils.flatMap(({ latest }) => latest.checks.map(({ id }) => id)));
  const lists = tasks.map(({ checks }) => checks.map(({ id }) => id).filter((id) => CHECKS.has(id)));
  return [...new Set(lists.filter((ids) => ids.some((id) => answered.has(id))).flat())];
}

/** Either those that train a model, which take seconds however few the students, or all the others. */
export async function redoChecks(
  marked: Class,
  training: boolean,
  options: LoadOptions = {},
): Promise<Outcomes> {
  const wanted = checksSet(marked).filter((id) => !!CHECKS.get(id)?.trains === training);
  const shared = new Map<string, Promise<unknown>>();
  const redo = async ({ key, latest }: Class['pupils'][number]) => {
    const student = studentIn(latest);
    const outcomeOf = async (given: CheckAnswer): Promise<Outcome> => {
      const obstacle = obstacleTo(given, latest);
      if (obstacle) return obstacle;
      try {
        const verdict = await CHECKS.get(given.id)?.judge(given.answer, {
          ...options,
          vectors: given.vectors,
          student,
          shared,
        });
        return verdict?.isRight ? 'right' : 'wrong';
      } catch (error) {
        if (isAbort(error)) throw error;
        return 'failed';
      }
    };
    const outcomes = latest.checks
      .filter(({ id }) => wanted.includes(id))
      .map(async (given) => [given.id, await outcomeOf(given)]);
    return [key, Object.fromEntries(await Promise.all(outcomes))];
  };
  return Object.fromEntries(await Promise.all(marked.pupils.map(redo)));
}

export function tallyOf(key: string, ...all: readonly (Outcomes | undefined)[]) {
  const outcomes = all.flatMap((some) => Object.entries(some?.[key] ?? {}));
  return {
    outcomes,
    right: outcomes.filter(([, outcome]) => outcome === 'right').length,
    notRedone: outcomes.filter(
      (entry): entry is [string, NotRedone] => !['right', 'wrong'].includes(entry[1]),
    ),
  };
}
