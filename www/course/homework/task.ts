import type { LoadOptions } from '../../state/cache';
import { parseNumber } from '../../state/fields';
import type { Destination } from '../links';
import { getWording, type Localised, wording } from '../wording';

export interface Verdict {
  isRight: boolean;
  /** What the engine found, or a nudge. A function, so that it follows a switch of language. */
  remark?(): string;
}

/** Also gets the homework's other answers, by their ids. */
export type Judge = (
  answer: string,
  context: LoadOptions & { answers: Record<string, string> },
) => Promise<Verdict>;

/** A question whose answer the engine can compute. Ids are unique across the homework, and name saved answers. */
export type Check = {
  id: string;
  judge: Judge;
  /** Other checks that rest on this answer, and lapse when it changes. */
  supports?: readonly string[];
  /** For an answer that is too long for one line. */
  rows?: number;
} & Localised<string>;

export type Task = {
  id: string;
  track: 'basic' | 'advanced';
  /** Where to do it, given the answers so far. */
  opens(answers: Record<string, string>): Destination;
  checks: readonly Check[];
} & Localised<{ title: string; brief: string; explain: string }>;

const text = wording({
  en: {
    notNumber: 'Enter just a number.',
    high: 'Too high.',
    low: 'Too low.',
    missing: 'Some word is missing.',
    extra: 'Some word doesn’t belong.',
  },
  pt: {
    notNumber: 'Digite só o número.',
    high: 'É menos que isso.',
    low: 'É mais que isso.',
    missing: 'Falta alguma palavra.',
    extra: 'Tem palavra sobrando.',
  },
});

const wrong = (why: keyof typeof text.en): Verdict => ({
  isRight: false,
  remark: () => getWording(text)[why],
});

/** Accepts a decimal comma or point, and a per cent sign. */
export function aNumber(compute: (options: LoadOptions) => Promise<number>, tolerance: number): Judge {
  return async (answer, { signal, onProgress }) => {
    const given = parseNumber(answer.replace('%', ''));
    if (given === undefined) return wrong('notNumber');
    const right = await compute({ signal, onProgress });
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
