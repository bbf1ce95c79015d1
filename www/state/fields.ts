import type { LinkValue } from './location';

/** One setting: its default, and how to read it from a link. `parse` gives `undefined` for a bad value. */
export interface Field<T extends LinkValue> {
  fallback: T;
  parse(raw: string): T | undefined;
}

/** Reads a number written with a decimal point or comma, and with any dash for its minus sign. */
export function parseNumber(raw: string): number | undefined {
  const plain = raw
    .trim()
    .replace(/^[\p{Pd}−]\s*/u, '-')
    .replace(/^\+\s*/, '')
    .replace(',', '.');
  const value = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

export function decimal(min: number, max: number, fallback: number): Field<number> {
  return {
    fallback,
    parse(raw) {
      const value = parseNumber(raw);
      return value !== undefined && value >= min && value <= max ? value : undefined;
    },
  };
}

export function integer(min: number, max: number, fallback: number): Field<number> {
  const { parse } = decimal(min, max, fallback);
  return { fallback, parse: (raw) => (Number.isInteger(parse(raw)) ? parse(raw) : undefined) };
}

export function text(fallback: string, maxLength = 200): Field<string> {
  return { fallback, parse: (raw) => (raw.length <= maxLength ? raw : undefined) };
}

/** Several lines, such as a small corpus. */
export const longText = (fallback: string, maxLength = 100_000) => text(fallback, maxLength);

export function choice<const T extends string | number>(
  options: readonly T[],
  fallback: NoInfer<T>,
): Field<T> {
  return { fallback, parse: (raw) => options.find((option) => String(option) === raw) };
}

export function flag(fallback: boolean): Field<boolean> {
  return { fallback, parse: (raw) => (raw === '1' ? true : raw === '0' ? false : undefined) };
}

export function wordList(fallback: readonly string[], maxWords = 2000): Field<readonly string[]> {
  return {
    fallback,
    parse(raw) {
      const words = raw.split(' ').filter(Boolean);
      return words.length <= maxWords ? words : undefined;
    },
  };
}
