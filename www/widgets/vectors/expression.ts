// Sums of words as people type them: "king - man + woman", "king+woman−man = queen".

import type { Space } from '../../engine/space';
import type { Inputs } from './search';
import { joinWords, spell, splitWords } from './words';

export interface Sum {
  added: string[];
  subtracted: string[];
  /** What follows an equals sign. */
  expected?: string;
}

const TOKEN = /"(?:[^"\\]|\\.)+"|[+=−–—≈]|[^ \t+=−–—≈]+/g;
const SIGNS: Record<string, '+' | '-' | '='> = {
  '+': '+',
  '-': '-',
  '−': '-',
  '–': '-',
  '—': '-',
  '=': '=',
  '≈': '=',
};

/** Undefined unless it is two words or more with a sign between each two. A hyphen is a minus, except in a word of the space. */
export async function readSum(space: Space, text: string): Promise<Sum | undefined> {
  const runs = text.replace(/[=≈]\s*\??\s*$/, '').match(TOKEN) ?? [];
  const [whole, ...known] = await space.find([text, ...runs]);
  if (whole) return undefined;
  const tokens = runs.flatMap((run, at) =>
    known[at] || run.startsWith('"') ? run : run.split(/(-)/).filter(Boolean),
  );
  const sum: Sum = { added: [], subtracted: [] };
  let sign: string | undefined = Object.hasOwn(SIGNS, tokens[0] ?? '') ? undefined : '+';
  for (const token of tokens) {
    const isSign = Object.hasOwn(SIGNS, token);
    if (isSign === (sign !== undefined) || sum.expected) return undefined;
    const word = token.startsWith('"') ? (splitWords(token)[0] ?? token) : token;
    if (sign === '=') sum.expected = word;
    else if (sign) (sign === '+' ? sum.added : sum.subtracted).push(word);
    sign = isSign ? SIGNS[token] : undefined;
  }
  return !sign && sum.added.length + sum.subtracted.length > 1 ? sum : undefined;
}

/** The three words of a sum that is a − b + c, in whatever order it was typed. */
export function asAnalogy({ added: [a, c, ...more], subtracted: [b, ...less] }: Sum): Inputs | undefined {
  return a && b && c && !more.length && !less.length ? [a, b, c] : undefined;
}

/** A list's number or bullet. */
const MARKER = /^\s*(?:\d{1,3}[.)]|[•*-])\s+|^\s*\d{1,3}[.)](?=\p{L})/u;

/**
 * One line as a − b + c = d. It may be a sum in any order, those four words alone, or "b : a :: c : d".
 * Otherwise, this says what it lacks.
 */
export async function readAnalogy(
  space: Space,
  typed: string,
): Promise<[...Inputs, string] | 'notAnalogy' | 'noExpected'> {
  const line = typed
    .replace(MARKER, '')
    .replace(/\s*(?:->|=>|→)\s*/, ' = ')
    .trim();
  const proportion = /^(\S+?)\s*:\s*(\S+?)\s*::\s*(\S+?)\s*:\s*(\S+)$/.exec(line);
  if (proportion) return [proportion[2] ?? '', proportion[1] ?? '', proportion[3] ?? '', proportion[4] ?? ''];
  const sum = await readSum(space, line);
  if (sum) {
    const inputs = asAnalogy(sum);
    return !inputs ? 'notAnalogy' : sum.expected ? [...inputs, sum.expected] : 'noExpected';
  }
  const [a, b, c, d, more] = splitWords(line.replace('=', ' '));
  return a && b && c && d && !more && !/[+−–]| - /.test(line) ? [a, b, c, d] : 'notAnalogy';
}

const term = (word: string) =>
  /[+=−–—≈]/.test(word) && !/[" ]/.test(word) ? `"${word}"` : joinWords([word]);

export function sumText({ added, subtracted }: Sum): string {
  const terms = [
    ...added.map((word, at) => ({ at, text: `+ ${term(word)}` })),
    ...subtracted.map((word, at) => ({ at, text: `− ${term(word)}` })),
  ];
  return terms
    .sort((a, b) => a.at - b.at)
    .map(({ text }) => text)
    .join(' ')
    .replace(/^\+ /, '');
}

/** The sum in the space's own spelling, and the first word that it lacks. */
export async function spellSum(space: Space, sum: Sum): Promise<Sum & { unknown?: string }> {
  const typed = [...sum.added, ...sum.subtracted];
  const spelt = await spell(space, typed);
  const words = typed.map((word, at) => spelt[at] ?? word);
  const unknown = typed.find((_, at) => spelt[at] === undefined);
  return { added: words.slice(0, sum.added.length), subtracted: words.slice(sum.added.length), unknown };
}
