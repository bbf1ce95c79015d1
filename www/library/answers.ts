// The student's answers. Each change is written at once and reaches the other tabs.

import { jsonrepair } from 'jsonrepair';
import { askToKeep } from './storage/browser';
import { isArrayOf, isString } from './storage/items';
import { asRecordOf, asString, asStrings, saved } from './storage/saved';

export const WORK_VERSION = 1;

export interface Work {
  name: string;
  /** For each question, the options tried, in order. */
  quiz: Record<string, string[]>;
  /** What has been typed in each field of the homework… */
  homework: Record<string, string>;
  /** …and what its check said, until it is edited. */
  checked: Record<string, boolean>;
  /** The pack that each check was last run on. Where there is none, it was the site's English one. */
  vectors: Record<string, string>;
}

function asWork(stored: unknown): Work {
  const { name, quiz, homework, checked, vectors } = Object(stored);
  return {
    name: asString(name),
    quiz: asRecordOf<string[]>((tried) => isArrayOf(tried, isString))(quiz),
    homework: asStrings(homework),
    checked: asRecordOf<boolean>((verdict) => typeof verdict === 'boolean')(checked),
    vectors: asStrings(vectors),
  };
}

export const work = saved('work', WORK_VERSION, asWork, jsonrepair);

/** What has been written at the end of each lab. */
export const labAnswers = saved('lab-answers', 1, asStrings, jsonrepair);

for (const answers of [work, labAnswers]) answers.subscribe(askToKeep);

export function changeWork(change: (current: Work) => Partial<Work>) {
  work.set({ ...work.get(), ...change(work.get()) });
}

export const allAnswers = () => ({ work: work.get(), lab: labAnswers.get() });

const withoutBlanks = (texts: Record<string, string>) => asRecordOf<string>(Boolean)(texts);

/** Fills in, from what `allAnswers` gave elsewhere, whatever has no answer here. */
export function fillInAnswers(answers: unknown): void {
  const [theirs, lab] = [asWork(Object(answers).work), asStrings(Object(answers).lab)];
  labAnswers.set({ ...lab, ...withoutBlanks(labAnswers.get()) });
  changeWork((ours) => {
    const homework = { ...theirs.homework, ...withoutBlanks(ours.homework) };
    const stillHold = Object.entries(theirs.checked).filter(([id]) => homework[id] === theirs.homework[id]);
    return {
      name: ours.name || theirs.name,
      quiz: { ...theirs.quiz, ...ours.quiz },
      homework,
      checked: { ...Object.fromEntries(stillHold), ...ours.checked },
      vectors: { ...theirs.vectors, ...ours.vectors },
    };
  });
}
