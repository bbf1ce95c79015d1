// Searches that say how many words they covered. The build's answers cover a pack's whole vocabulary.

import type { Space } from '../../engine/space';
import type { Neighbour } from '../../generated/engine';
import type { Vectors } from '../../library/vectors/load';
import type { Sum } from './expression';

export type Inputs = readonly [a: string, b: string, c: string];

export interface Found {
  words: Neighbour[];
  searched: number;
}

export interface Answers {
  excluding: Neighbour[];
  including: Neighbour[];
  searched: number;
}

const ANSWERS = 5;

export async function findNeighbours(vectors: Vectors, word: string, count: number): Promise<Found> {
  const { space, presets, total } = vectors;
  const preset = Object.hasOwn(presets.neighbours, word) ? presets.neighbours[word] : undefined;
  return preset && preset.length >= count
    ? { words: preset.slice(0, count), searched: total }
    : { words: await space.neighbours(word, count), searched: space.shape.words };
}

export async function answersIn(space: Space, { added, subtracted }: Sum): Promise<Answers> {
  const ask = (excludeInputs: boolean) =>
    space.handle.nearestToSum(added, subtracted, excludeInputs, ANSWERS);
  const [excluding, including] = await Promise.all([ask(true), ask(false)]);
  return { excluding, including, searched: space.shape.words };
}

export async function findAnswers({ space, presets, total }: Vectors, inputs: Inputs): Promise<Answers> {
  const preset = presets.analogies.find(
    ({ a, b, c }) => a === inputs[0] && b === inputs[1] && c === inputs[2],
  );
  return preset
    ? { ...preset, searched: total }
    : answersIn(space, { added: [inputs[0], inputs[2]], subtracted: [inputs[1]] });
}

/** Runs a search in which only these words can be found. */
export async function among<Result>(
  space: Space,
  words: readonly string[],
  search: (space: Space) => Promise<Result>,
): Promise<Result> {
  const restricted = await space.restrict(words);
  return search(restricted).finally(() => restricted.free());
}

export const analogyText = ([a, b, c]: Inputs | readonly [...Inputs, string]) => `${a} − ${b} + ${c}`;
