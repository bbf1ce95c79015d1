// Lists of words as people type them and as links carry them.

import type { Space } from '../../engine/space';
import { type Field, longText } from '../../state/settings';

export type Pair = readonly [string, string];

// Not `\s`: a no-break space can be a word. A comma between digits, as in 50,000, parts nothing.
const TOKEN = /"((?:[^"\\\n]|\\.)+)"(?![^ \t\r\n,;])|(?:\d,(?=\d)|[^ \t\r\n,;])+/g;

/** The "and" of "king, car and france". Anywhere else it may be one of the words. */
const LAST_JOINT = /([,;] ?[^\s,;"]+),? (?:e|and) (?=[^\s,;"]+ *$)/gm;

/** Spaces, commas and semicolons part words, except inside double quotes. */
export function splitWords(text: string): string[] {
  return [...text.replace(LAST_JOINT, '$1 ').matchAll(TOKEN)].map(
    ([word, quoted]) => quoted?.replace(/\\(.)/g, '$1') ?? word,
  );
}

/** The words of an answer: in lower case, without the punctuation around them or an "and" between them. */
export function plainWords(text = ''): string[] {
  const words = splitWords(
    text
      .toLowerCase()
      .normalize()
      .replace(/[\s/]+/g, ' '),
  )
    .map((word) => word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu, ''))
    .filter(Boolean);
  return words.filter((word, at) => !(['e', 'and'].includes(word) && at > 0 && at < words.length - 1));
}

export function joinWords(words: readonly string[], separator = ' '): string {
  const quote = (word: string) =>
    splitWords(word)[0] === word && !/[":]/.test(word) ? word : `"${word.replace(/["\\]/g, '\\$&')}"`;
  return words.map(quote).join(separator);
}

export interface Group {
  name?: string;
  words: readonly string[];
}

/** A line at a time. One that starts with a name and a colon, as in "fruit: apple banana", is a group. */
export function splitGroups(text: string): Group[] {
  return text.split(/\r\n?|\n/).map((line) => {
    const [heading = '', name] = /^\s*(?=[^:]*\p{L})([^:"]{1,60}?)\s*:(?!\/\/)/u.exec(line) ?? [];
    return { name, words: splitWords(line.slice(heading.length)) };
  });
}

export const joinGroups = (groups: readonly Group[]) =>
  groups
    .filter(({ words }) => words.length > 0)
    .map(({ name, words }) => `${name ? `${name}: ` : ''}${joinWords(words)}`)
    .join('\n');

export const groupsByWord = (groups: readonly Group[]): Map<string, string> =>
  new Map(groups.flatMap(({ name, words }) => (name ? words.map((word) => [word, name] as const) : [])));

export const joinLines = (lines: readonly (readonly string[])[]) =>
  lines.map((line) => joinWords(line)).join('\n');

/** The words of each line, without signs between them: "he – she", "king − man + woman = queen". */
export function splitLines(text: string): string[][] {
  const bare = (line: string) =>
    line.replace(/("(?:[^"\\]|\\.)+")|[−–→+=]| (?:->|[-/:]) /g, (_, quoted?: string) => quoted ?? ' ');
  return text
    .split('\n')
    .map((line) => splitWords(bare(line)))
    .filter((words) => words.length > 0);
}

/** Two words at a time, so that a line may hold several pairs. `odd` are the lines that do not pair up. */
export function splitPairs(text: string): { pairs: Pair[]; odd: string[] } {
  const pairs: Pair[] = [];
  const odd: string[] = [];
  for (const line of splitLines(text)) {
    const words = line.length === 1 ? line.join().split(/[-/]/) : line;
    if (words.length % 2) odd.push(joinWords(line));
    else for (let at = 0; at < words.length; at += 2) pairs.push([words[at] ?? '', words[at + 1] ?? '']);
  }
  return { pairs, odd };
}

const UNTOUCHED = '\0';

/** Text whose default depends on the vectors, and which may be emptied without springing back to it. */
export const editable = (): Field<string> => longText(UNTOUCHED, Number.POSITIVE_INFINITY);
export const edited = (value: string) => (value === UNTOUCHED ? undefined : value);

/** Each word as the space spells it, or undefined. Forgives the brackets and quotes of a pasted list. */
export async function spell(space: Space, words: readonly string[]): Promise<(string | undefined)[]> {
  const stripped = words.map((word) =>
    word.replace(/^[[('"“‘]+(.+?)[\])'"”’.]*$|^(.+?)[\])'"”’.]+$/, '$1$2'),
  );
  const found = await space.handle.findComparable([...words, ...stripped]);
  return words.map((_, at) => found[at] || found[words.length + at] || undefined);
}

const distinct = (words: readonly string[]) => [...new Set(words)];

export async function lookUp(space: Space, words: readonly string[]) {
  const spelt = await spell(space, words);
  return {
    known: distinct(spelt.filter((word) => word !== undefined)),
    missing: distinct(words.filter((_, at) => spelt[at] === undefined)),
  };
}

/** The rows, such as pairs, whose words are all in the space; and the words that kept the others out. */
export async function lookUpRows<Row extends readonly string[]>(space: Space, rows: readonly Row[]) {
  const words = (rows as readonly (readonly string[])[]).flat();
  const spelt = await spell(space, words);
  const spelling = new Map(words.map((word, at) => [word, spelt[at]]));
  const respelt = rows.map((row): readonly (string | undefined)[] => row.map((word) => spelling.get(word)));
  return {
    known: respelt.filter((row): row is Row => !row.includes(undefined)),
    missing: distinct(words.filter((word) => spelling.get(word) === undefined)),
  };
}
