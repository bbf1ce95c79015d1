// The numbers that the course's prose, quiz and homework quote. The engine computes every one.

import { findPack, packPresets } from '../../engine/packs';
import { engine } from '../../engine/pool';
import type { Neighbour } from '../../generated/engine';
import { getLanguage, getLaterText, loadLaterText } from '../../i18n';
import { list } from '../../i18n/format';
import { work } from '../../library/answers';
import { corpusText, corpusWindow } from '../../library/texts/setting';
import { loadVectors, type Vectors } from '../../library/vectors/load';
import { readStudy } from '../../views/bias/study';
import { findAnswers, findNeighbours, type Inputs } from '../../widgets/vectors/search';
import { editable } from '../../widgets/vectors/words';
import { assigned, isPart } from '../homework/assigned';
import { wordFor } from '../vectors';

export const toyChain = (window = corpusWindow.fallback, k = 2) => ({ text: corpusText.fallback, window, k });

export const TOY_PAIRS = [
  ['gato', 'cachorro'],
  ['carro', 'automóvel'],
  ['gato', 'carro'],
] as const;

export async function compareToyPair(pair: readonly [string, string]) {
  return { pair, ...(await toyComparison(...pair)) };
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

export { wordFor };

/** A Portuguese reader gets an English word with its meaning. */
export function glossed(pair: string, word: string) {
  const [gloss = word] = pair.split('|');
  return getLanguage() === 'pt' && gloss !== word ? { word, gloss } : [word];
}

/** The word, or the row of the analogy test, that this student's version of a task is about. */
export async function assignedWord(part: string, vectors: string) {
  const chosen = isPart(part) ? assigned(part, work.get()) : '';
  if (part !== 'questions') return glossed(chosen, wordFor(chosen, vectors));
  await loadLaterText();
  return new Map(Object.entries(getLaterText().lab.test.sections)).get(chosen) ?? chosen;
}

/** What is known of a pack without loading any of its vectors. */
export async function vectorFacts(name: string) {
  const pack = findPack('vectors', name);
  const { analogies } = await packPresets(name);
  const hits = analogies.filter(({ expected, excluding }) => excluding[0]?.word === expected).length;
  return { pack, dimensions: pack.dimensions ?? 0, analogies, hits };
}

/** The smallest part of a pack that has these words, and that can answer as `isEnough` asks. */
async function vectorsWith(name: string, words: string[], isEnough = (_: Vectors) => true): Promise<Vectors> {
  const few = await loadVectors(name, 'explorer');
  const hasAll = (await few.space.find(words)).every(Boolean);
  return hasAll && isEnough(few) ? few : loadVectors(name, 'common');
}

export const cosine = async (name: string, a: string, b: string) =>
  (await vectorsWith(name, [a, b])).space.cosine(a, b);

export async function neighbours(name: string, word: string, count: number): Promise<string[]> {
  const vectors = await vectorsWith(
    name,
    [word],
    ({ presets }) => (presets.neighbours[word]?.length ?? 0) >= count,
  );
  return (await findNeighbours(vectors, word, count)).words.map(({ word }) => word);
}

export async function analogy(name: string, ...inputs: Inputs): Promise<string[]> {
  const isPreset = ({ presets }: Vectors) =>
    presets.analogies.some(({ a, b, c }) => [a, b, c].join() === inputs.join());
  const { excluding } = await findAnswers(await vectorsWith(name, [...inputs], isPreset), inputs);
  return excluding.slice(0, 1).map(({ word }) => word);
}

/** The lesson's gender direction and jobs, as far as these vectors have them. */
export function lessonStudy(vectors: Vectors) {
  const unedited = editable().fallback;
  return readStudy(vectors, { direction: 'gender', pairs: unedited, words: unedited });
}

/** The job that leans furthest towards `he`, or else towards `she`, apart from any grammatical gender. */
export async function furthestJob(name: string, towards: string) {
  const { vectors, direction, words, objectPairs } = await lessonStudy(await loadVectors(name, 'explorer'));
  const leanings = await vectors.space.handle.leanings(direction.pairs.flat(), words, objectPairs.flat());
  const sign = towards === 'he' ? 1 : -1;
  return leanings.reduce((a, b) => (sign * b.lean > sign * a.lean ? b : a));
}

/** Words being talked about, as a list in prose. */
export const mention = (words: readonly (string | Neighbour)[]) =>
  list(words.map((one) => `*${typeof one === 'string' ? one : one.word}*`));
