import { type CourseText, getCourseText } from '../../i18n';
import type { LoadOptions } from '../../state/cache';
import { parseNumber } from '../../state/fields';
import { plainWords } from '../../widgets/vectors/words';
import type { Student } from './assigned';

export interface Verdict {
  isRight: boolean;
  /** What the engine found, or a nudge. A function, so that it follows a switch of language. */
  remark?(): string;
}

export interface Judging extends LoadOptions {
  /** The pack that the task was done on. Its language is also the lab's. */
  vectors: string;
  student: Student;
  /** What has been computed for other answers that are being judged along with this one. */
  shared: Map<string, Promise<unknown>>;
}

export type Judge = (answer: string, judging: Judging) => Promise<Verdict>;

/** Computed once for a whole class. */
export function shared<T>({ shared, vectors }: Judging, name: string, compute: () => Promise<T>): Promise<T> {
  const key = `${vectors} ${name}`;
  if (!shared.has(key)) shared.set(key, compute());
  return shared.get(key) as Promise<T>;
}

export const verdict = (isRight: boolean, remark: (t: CourseText['remarks']) => string): Verdict => ({
  isRight,
  remark: () => remark(getCourseText().remarks),
});

const wrong = (why: 'notNumber' | 'high' | 'low' | 'missing' | 'extra') => verdict(false, (t) => t[why]);

/** Passes over an equals sign before it, and a unit or a full stop after it. */
export function aNumber(compute: (options: Judging) => Promise<number>, tolerance: number): Judge {
  return async (answer, judging) => {
    const given = parseNumber(answer.replace(/^\s*[=≈~]|\s*(%|bits?)?\.?\s*$/gi, ''));
    if (given === undefined) return wrong('notNumber');
    const right = await compute(judging);
    return Math.abs(given - right) <= tolerance ? { isRight: true } : wrong(given > right ? 'high' : 'low');
  };
}

/** In any order. */
export function theWords(name: string, compute: () => Promise<readonly string[]>): Judge {
  return async (answer, judging) => {
    const given = plainWords(answer);
    const right = await shared(judging, name, compute);
    if (given.some((word) => !right.includes(word))) return wrong('extra');
    return right.every((word) => given.includes(word)) ? { isRight: true } : wrong('missing');
  };
}
