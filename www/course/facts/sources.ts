// The numbers that the course's prose, quiz and homework quote. The engine computes every one.

import { defaultVectors, findPack, packPresets } from '../../engine/packs';
import { engine } from '../../engine/pool';
import type { Neighbour } from '../../generated/engine';
import { list } from '../../i18n/format';
import { corpusText, corpusWindow } from '../../library/texts/setting';
import { loadSpace, loadVectors, type Vectors } from '../../library/vectors/load';
import { readStudy } from '../../views/bias/study';
import { GENDER_PAIRS } from '../../widgets/vectors/examples';
import { findAnswers, findNeighbours, type Inputs } from '../../widgets/vectors/search';
import { editable, splitWords } from '../../widgets/vectors/words';

export const toyChain = (window = corpusWindow.fallback, k = 2) => ({ text: corpusText.fallback, window, k });

export const TOY_PAIRS = [
  ['gato', 'cachorro'],
  ['carro', 'automóvel'],
  ['gato', 'carro'],
] as const;

export async function compareToyPair(pair: readonly [string, string]) {
  return { pair, ...(await engine().chainCompare(toyChain(), ...pair)) };
}

export const toyOutline = (window?: number) => engine().chainOutline(toyChain(window));

export async function toyCell(word: string, context: string, window?: number) {
  const { cell, ratio } = await engine().chainCell(toyChain(window), word, context);
  return { ...cell, ratio };
}

export const toyComparison = (a: string, b: string, window?: number) =>
  engine().chainCompare(toyChain(window), a, b);

export const examplesOf = (words: string[], window = corpusWindow.fallback) =>
  engine().sentenceExamples(words.join(' '), window);

export const explorerSpace = () => loadSpace(defaultVectors(), 'explorer');

/** What is known of the site's pretrained vectors without loading more than the explorer's words. */
export async function vectorFacts() {
  const pack = findPack('vectors', defaultVectors());
  const [space, presets] = await Promise.all([explorerSpace(), packPresets(pack.name)]);
  const analogies = presets.analogies.map((analogy) => ({
    ...analogy,
    isHit: analogy.excluding[0]?.word === analogy.expected,
  }));
  return {
    pack,
    isGlove: pack.name === 'glove',
    dimensions: space.shape.dimensions,
    neighbours: (word: string, count = 5) => presets.neighbours[word]?.slice(0, count) ?? [],
    analogies,
    hits: analogies.filter(({ isHit }) => isHit).length,
  };
}

/** The smallest part of the site's vectors that has these words, and that can answer as `isEnough` asks. */
async function vectorsWith(words: string[], isEnough = (_: Vectors) => true): Promise<Vectors> {
  const few = await loadVectors(defaultVectors(), 'explorer');
  const hasAll = (await few.space.find(words)).every(Boolean);
  return hasAll && isEnough(few) ? few : loadVectors(defaultVectors(), 'common');
}

export const cosine = async (a: string, b: string) => (await vectorsWith([a, b])).space.cosine(a, b);

export async function neighbours(word: string, count: number): Promise<string[]> {
  const vectors = await vectorsWith(
    [word],
    ({ presets }) => (presets.neighbours[word]?.length ?? 0) >= count,
  );
  return (await findNeighbours(vectors, word, count)).words.map(({ word }) => word);
}

export async function analogy(...inputs: Inputs): Promise<string[]> {
  const isPreset = ({ presets }: Vectors) =>
    presets.analogies.some(({ a, b, c }) => [a, b, c].join() === inputs.join());
  const { excluding } = await findAnswers(await vectorsWith([...inputs], isPreset), inputs);
  return excluding.slice(0, 1).map(({ word }) => word);
}

/** The pairs that define the gender direction, one word after another. */
export const GENDER = splitWords(GENDER_PAIRS.en);

/** The lesson's jobs, as far as these vectors have them. */
export async function lessonJobs(vectors: Vectors) {
  const unedited = editable().fallback;
  return (await readStudy(vectors, { direction: 'gender', pairs: unedited, words: unedited })).words;
}

/** The job that leans furthest towards `he`, or else towards `she`. */
export async function furthestJob(towards: string) {
  const vectors = await loadVectors(defaultVectors(), 'explorer');
  const leanings = await vectors.space.handle.leanings(GENDER, await lessonJobs(vectors));
  const sign = towards === 'he' ? 1 : -1;
  return leanings.reduce((a, b) => (sign * b.lean > sign * a.lean ? b : a));
}

/** Words being talked about, as a list in prose. */
export const mention = (words: readonly (string | Neighbour)[]) =>
  list(words.map((one) => `*${typeof one === 'string' ? one : one.word}*`));
