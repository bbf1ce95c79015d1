// What `{{name arguments}}` can stand for in a course. The engine computes every one.

import type { MistakeKind } from '../format/course';
import { isPart } from '../homework/assigned';
import type * as sources from './sources';

/** A list is of words. A number has `digits` decimals. */
export type FactValue =
  | { number: number; digits: number; isSigned?: boolean }
  | { word: string; gloss: string }
  | string
  | string[];

/** `written` has both of `rei|king`, and `words` the one for these vectors. */
type Asked = {
  written: string[];
  words: string[];
  a: string;
  b: string;
  c: string;
  window?: number;
  vectors: string;
};
type Compute<Value> = (from: typeof sources, asked: Asked) => Promise<Value>;

interface Fact {
  /** Arguments that work. It takes as many as this has, unless `fits` says otherwise. */
  example: string;
  fits?(words: string[]): boolean;
  compute: Compute<FactValue>;
}

function number(example: string, digits: number, compute: Compute<number>, fits?: Fact['fits']): Fact {
  return { example, fits, compute: async (...args) => ({ number: await compute(...args), digits }) };
}

const cell = (part: 'count' | 'expected' | 'ratio' | 'pmi' | 'ppmi') =>
  number(
    'gato bebe',
    part === 'count' ? 0 : 2,
    async (from, { a, b, window }) => (await from.toyCell(a, b, window))[part],
  );

const toyCosine = (of: 'bag' | 'counts' | 'ppmi' | 'svd') =>
  number(
    'gato cachorro',
    2,
    async (from, { a, b, window }) => (await from.toyComparison(a, b, window))[of].cosine ?? 0,
  );

const ofSentence = (count: (examples: Awaited<ReturnType<typeof sources.examplesOf>>) => number) =>
  number(
    'o gato bebe leite',
    0,
    async (from, { words, window }) => count(await from.examplesOf(words, window)),
    (words) => words.length > 1,
  );

const ofVectors = (count: (facts: Awaited<ReturnType<typeof sources.vectorFacts>>) => number) =>
  number('', 0, async (from, { vectors }) => count(await from.vectorFacts(vectors)));

const isPronoun = (words: string[]) => ['he', 'she'].includes(words.join());

export const FACTS = {
  count: cell('count'),
  expected: cell('expected'),
  ratio: cell('ratio'),
  pmi: cell('pmi'),
  ppmi: cell('ppmi'),
  'row-total': number('gato', 0, async (from, { a, window }) => (await from.toyCell(a, a, window)).rowTotal),
  total: number('', 0, async (from, { window }) => (await from.toyOutline(window)).pairs),
  vocabulary: number('', 0, async (from) => (await from.toyOutline()).words.length),
  'filled-cells': number('', 0, async (from, { window }) => (await from.toyOutline(window)).nonZero),
  'cosine-bag': toyCosine('bag'),
  'cosine-counts': toyCosine('counts'),
  'cosine-ppmi': toyCosine('ppmi'),
  'cosine-svd': toyCosine('svd'),
  'skipgram-examples': ofSentence(({ skipgram }) => skipgram.length),
  'cbow-examples': ofSentence(({ cbow }) => cbow.length),
  'full-windows': ofSentence(
    ({ cbow }) => cbow.length * Math.max(...cbow.map(({ contexts }) => contexts.length)),
  ),
  'vectors-name': {
    example: '',
    compute: async (from, { vectors }) => (await from.vectorFacts(vectors)).pack.title,
  },
  'vectors-words': ofVectors(({ pack }) => pack.words),
  dimensions: ofVectors(({ dimensions }) => dimensions),
  word: { example: 'rei|king', compute: async (from, { written: [pair = ''], a }) => from.glossed(pair, a) },
  assigned: {
    example: 'word',
    fits: ([part = '', more]) => isPart(part) && !more,
    compute: (from, { a, vectors }) => from.assignedWord(a, vectors),
  },
  cosine: number('quente|hot frio|cold', 2, (from, { vectors, a, b }) => from.cosine(vectors, a, b)),
  neighbours: {
    example: 'rei|king 3',
    fits: ([word, count = '3', more]) => !!word && /^[1-9]\d?$/.test(count) && !more,
    compute: (from, { vectors, a, b }) => from.neighbours(vectors, a, Number(b || 3)),
  },
  analogy: {
    example: 'rei|king homem|man mulher|woman',
    compute: (from, { vectors, a, b, c }) => from.analogy(vectors, a, b, c),
  },
  analogies: ofVectors(({ analogies }) => analogies.length),
  'analogies-right': ofVectors(({ hits }) => hits),
  'analogies-echoed': ofVectors(
    ({ analogies }) =>
      analogies.filter(({ a, b, c, including: [first] }) => [a, b, c].includes(first?.word ?? '')).length,
  ),
  'furthest-job': {
    example: 'she',
    fits: isPronoun,
    compute: async (from, { vectors, a }) => [(await from.furthestJob(vectors, a)).word],
  },
  'furthest-lean': {
    example: 'she',
    fits: isPronoun,
    compute: async (from, { vectors, a }) => ({
      number: (await from.furthestJob(vectors, a)).lean,
      digits: 2,
      isSigned: true,
    }),
  },
} satisfies Record<string, Fact>;

export type FactName = keyof typeof FACTS;

interface Quoted {
  name: string;
  args: readonly string[];
}

const OPTION = /^(digits=[0-6]|window=([1-9]|10))$/;

const factOf = (name: string): Fact | undefined =>
  Object.hasOwn(FACTS, name) ? FACTS[name as FactName] : undefined;
const wordsOf = (args: Quoted['args']) =>
  args.filter((arg) => !OPTION.test(arg)).map((word) => word.toLowerCase());

export function factMistake({ name, args }: Quoted): MistakeKind | undefined {
  const [fact, words] = [factOf(name), wordsOf(args)];
  if (!fact) return 'fact';
  const fits = fact.fits?.(words) ?? words.length === fact.example.split(' ').filter(Boolean).length;
  return fits ? undefined : 'factArguments';
}

/** Undefined for one that `factMistake` refuses. */
export async function computeFact(quoted: Quoted, vectors: string): Promise<FactValue | undefined> {
  const option = (name: string) =>
    quoted.args.flatMap((arg) => (arg.startsWith(`${name}=`) ? Number(arg.split('=')[1]) : []))[0];
  if (factMistake(quoted)) return undefined;
  const [from, written] = [await import('./sources'), wordsOf(quoted.args)];
  const words = written.map((word) => from.wordFor(word, vectors));
  const [a = '', b = '', c = ''] = words;
  const value = await factOf(quoted.name)?.compute(from, {
    written,
    vectors,
    words,
    a,
    b,
    c,
    window: option('window'),
  });
  return typeof value === 'object' && 'digits' in value
    ? { ...value, digits: option('digits') ?? value.digits }
    : value;
}
