// The page API is typed into consoles, where no compiler checks it. A bad argument must never become a default.

import { EngineError } from './errors';

export function badOption(name: string, problem: string): EngineError {
  return new EngineError({ kind: 'badOption', name }, `${name} ${problem}`);
}

export function asWord(word: string): string {
  if (typeof word !== 'string') throw badOption('word', `must be a string, but is ${word}`);
  return word;
}

export function asWords(words: readonly string[]): string[] {
  if (!Array.isArray(words)) throw badOption('words', 'must be an array of strings');
  return words.map(asWord);
}

/** Infinity means "all of them". */
export function asCount(name: string, count: number, least = 0): number {
  const isWhole = Number.isInteger(count) || count === Number.POSITIVE_INFINITY;
  if (!isWhole || count < least)
    throw badOption(name, `must be a whole number from ${least}, but is ${count}`);
  return Math.min(count, 2 ** 32 - 1);
}

export function asFlag(name: string, flag: boolean): boolean {
  if (typeof flag !== 'boolean') throw badOption(name, `must be true or false, but is ${flag}`);
  return flag;
}

export function asEncoding(encoding?: string): string | undefined {
  try {
    new TextDecoder(encoding);
    return encoding;
  } catch {
    throw badOption('encoding', `is not one that browsers know: ${encoding}`);
  }
}

/** Call with what is left of an options object once every known option has been taken out. */
export function refuseOthers(others: object): void {
  const [name] = Object.keys(others);
  if (name !== undefined) throw badOption(name, 'is not an option of this method');
}

export function withoutUndefined<Options extends object>(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options;
}
