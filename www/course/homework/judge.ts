import { type CourseText, getCourseText } from '../../i18n';
import type { LoadOptions } from '../../state/cache';
import { parseNumber } from '../../state/fields';

export interface Verdict {
  isRight: boolean;
  /** What the engine found, or a nudge. A function, so that it follows a switch of language. */
  remark?(): string;
}

export interface Judging extends LoadOptions {
  /** The pack that the task was done on. Its language is also the lab's. */
  vectors: string;
}

/** Also gets the homework's other answers, by their ids. */
export type Judge = (
  answer: string,
  context: Judging & { answers: Record<string, string> },
) => Promise<Verdict>;

export const verdict = (isRight: boolean, remark: (t: CourseText['remarks']) => string): Verdict => ({
  isRight,
  remark: () => remark(getCourseText().remarks),
});

const wrong = (why: 'notNumber' | 'high' | 'low' | 'missing' | 'extra') => verdict(false, (t) => t[why]);

/** Accepts a decimal comma or point, and a per cent sign. */
export function aNumber(compute: (options: Judging) => Promise<number>, tolerance: number): Judge {
  return async (answer, judging) => {
    const given = parseNumber(answer.replace('%', ''));
    if (given === undefined) return wrong('notNumber');
    const right = await compute(judging);
    return Math.abs(given - right) <= tolerance ? { isRight: true } : wrong(given > right ? 'high' : 'low');
  };
}

/** The words of an answer, whatever stands between them. */
export const wordsIn = (answer = '') =>
  answer
    .toLowerCase()
    .normalize()
    .match(/[\p{L}\p{N}]+(?:[-'][\p{L}\p{N}]+)*/gu) ?? [];

/** In any order. An "and" between them is fine. */
export function theWords(compute: () => Promise<readonly string[]>): Judge {
  return async (answer) => {
    const given = wordsIn(answer).filter((word) => word !== 'e' && word !== 'and');
    const right = await compute();
    if (given.some((word) => !right.includes(word))) return wrong('extra');
    return right.every((word) => given.includes(word)) ? { isRight: true } : wrong('missing');
  };
}
