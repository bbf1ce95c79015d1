// What the figures of the counting chain ask the engine.

import { engine } from '../../engine/pool';
import type { ChainInput, ChainOutline, PairComparison } from '../../generated/engine';
import { exampleOf, type Pair } from '../../library/texts/examples';
import { corpusText, corpusWindow } from '../../library/texts/setting';
import { createCache } from '../../state/cache';
import { integer, text, wordList } from '../../state/fields';
import { useAsync } from '../../ui/useAsync';

export const MAX_PAIRS = 6;

/** Empty words and lists leave the choice to the corpus. */
export const chainSettings = {
  text: corpusText,
  window: corpusWindow,
  k: integer(1, 200, 2),
  word: text(''),
  context: text(''),
  /** Two words a pair. */
  pairs: wordList([], 2 * MAX_PAIRS),
};

export type Ask<T> = (input: ChainInput, outline: ChainOutline) => Promise<T>;
export type Traced<T> = T & { input: ChainInput; outline: ChainOutline };

/** The editor and the figure ask at every keystroke, and a long text's sentences are slow to send twice. */
const outlines = createCache<ChainOutline>(1);

/** The answer comes with the corpus that it belongs to, so that a figure never mixes two edits. */
export function useChain<T>({ text, window, k }: ChainInput, ask: Ask<T>, inputs: readonly unknown[]) {
  return useAsync(
    async (signal): Promise<Traced<T>> => {
      const input = { text, window, k };
      const outline = await outlines.get(`${window} ${text}`, () => engine().chainOutline(input));
      signal.throwIfAborted();
      return { input, outline, ...(await ask(input, outline)) };
    },
    [text, window, k, ...inputs],
  );
}

/** The corpus and window that the lesson's own figures come from. */
export const isLesson = ({ text, window }: ChainInput) =>
  text === corpusText.fallback && window === corpusWindow.fallback;

/** The wanted cell, as far as the corpus has its words. Where it is left to choose, it chooses one with a count. */
export function chooseCell({ words, typical, sentences }: ChainOutline, wanted: Pair): Pair {
  const known = (name = '') => words.find((one) => one === name.normalize().toLowerCase());
  const usual = exampleOf(words)?.cell ?? typical;
  const word = known(wanted[0]) ?? known(usual[0]) ?? typical[0];
  const beside = sentences.flatMap((tokens) =>
    tokens.filter((_, at) => tokens[at - 1] === word || tokens[at + 1] === word),
  );
  return [word, known(wanted[1]) ?? (beside.includes(usual[1]) ? usual[1] : (beside[0] ?? word))];
}

export interface ComparedPair {
  pair: Pair;
  /** Missing when the corpus lacks one of the words. */
  comparison?: PairComparison;
}

/** The example's pairs; failing those, a word with its closest and its farthest. `word` is always among them. */
async function suggestPairs(input: ChainInput, { words, typical }: ChainOutline, word?: string) {
  const usual = exampleOf(words)?.pairs.filter((pair) => pair.every((one) => words.includes(one))) ?? [];
  if (usual.length && (!word || usual.flat().includes(word))) return usual;
  const centre = word ?? typical[0];
  const others = await engine().chainByLikeness(input, centre);
  const partners = usual.length ? [others[0]] : new Set([others[0], others.at(-1)]);
  return [...[...partners].flatMap((other): Pair[] => (other ? [[centre, other]] : [])), ...usual];
}

export function compare(input: ChainInput, { words }: ChainOutline, pairs: readonly Pair[]) {
  const compareOne = async (pair: Pair): Promise<ComparedPair> =>
    pair.every((word) => words.includes(word))
      ? { pair, comparison: await engine().chainCompare(input, ...pair) }
      : { pair };
  return Promise.all(pairs.map(compareOne));
}

/** `chosen` is the setting `pairs`. */
export async function choosePairs(
  input: ChainInput,
  outline: ChainOutline,
  chosen: readonly string[],
  word?: string,
): Promise<readonly Pair[]> {
  const pairs = chosen.flatMap((first, at): Pair[] => {
    const second = chosen[at + 1];
    return at % 2 === 0 && second ? [[first, second]] : [];
  });
  return pairs.length ? pairs : suggestPairs(input, outline, word);
}
