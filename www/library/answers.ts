// The student's answers. Each change is written at once and reaches the other tabs.

import { saved } from './saved';

export const WORK_VERSION = 1;

export interface Work {
  name: string;
  /** For each question, the options tried, in order. */
  quiz: Record<string, string[]>;
  /** What has been typed in each field of the homework… */
  homework: Record<string, string>;
  /** …and what its check said, until it is edited. */
  checked: Record<string, boolean>;
}

const isRecordOf = (value: unknown, isValid: (item: unknown) => boolean) =>
  typeof value === 'object' && value !== null && Object.values(value).every(isValid);

const isText = (value: unknown) => typeof value === 'string';

function isWork(value: unknown): value is Work {
  const { name, quiz, homework, checked } = Object(value);
  return (
    isText(name) &&
    isRecordOf(quiz, (tried) => Array.isArray(tried) && tried.every(isText)) &&
    isRecordOf(homework, isText) &&
    isRecordOf(checked, (verdict) => typeof verdict === 'boolean')
  );
}

export const work = saved('work', WORK_VERSION, { name: '', quiz: {}, homework: {}, checked: {} }, isWork);

export function changeWork(change: (current: Work) => Partial<Work>) {
  work.set({ ...work.get(), ...change(work.get()) });
}
