// Words to start from: the lesson's in English, counterparts in Portuguese, and for any other space its own.

import lessonAnalogies from '../../../assets/lesson-analogies.txt';
import portugueseAnalogies from '../../../assets/lesson-analogies-pt.txt';
import type { Vectors } from '../../library/vectors/load';
import { lookUp, lookUpRows, type Pair, splitLines, splitPairs, splitWords } from './words';

export type Examples = Record<Vectors['language'], string>;

/** a − b + c, and the word that it should give. */
export type Analogy = readonly [a: string, b: string, c: string, expected: string];

const ANALOGIES: Examples = { en: lessonAnalogies, pt: portugueseAnalogies };

/** A model of a small text has seldom met a queen. */
const HUMBLER: Analogy = ['pai', 'homem', 'mulher', 'mãe'];

export const GENDER_PAIRS: Examples = {
  en: 'he she, man woman, father mother, brother sister, king queen, boy girl, son daughter, his her',
  pt: 'ele ela, homem mulher, pai mãe, irmão irmã, rei rainha, menino menina, filho filha',
};

/** The first words of the vocabulary, which are usually the commonest. */
export async function commonest({ space }: Vectors, count: number): Promise<string[]> {
  return (await lookUp(space, await space.words(2 * count))).known.slice(0, count);
}

/** The example words, with the space's own commonest in place of those that it lacks. */
export async function exampleWords(vectors: Vectors, examples: Examples): Promise<string[]> {
  const wanted = splitWords(examples[vectors.language]);
  const { known } = await lookUp(vectors.space, wanted);
  return [...new Set([...known, ...(await commonest(vectors, wanted.length))])].slice(0, wanted.length);
}

/** The example pairs, even those that the space lacks, unless it lacks them all: then pairs of its own words. */
export async function examplePairs(vectors: Vectors, examples: Examples, own: number): Promise<Pair[]> {
  const { pairs } = splitPairs(examples[vectors.language]);
  if ((await lookUpRows(vectors.space, pairs)).known.length) return pairs;
  const words = await commonest(vectors, 2 * own);
  return words.flatMap((word, at): Pair[] => (at % 2 ? [[words[at - 1] ?? word, word]] : []));
}

export async function exampleAnalogies(vectors: Vectors): Promise<Analogy[]> {
  const analogies = splitLines(ANALOGIES[vectors.language]).filter(isAnalogy);
  return (await lookUpRows(vectors.space, analogies)).known.length ? analogies : [];
}

const isAnalogy = (words: readonly string[]): words is Analogy & string[] => words.length === 4;

/** The analogy to open on: the first example that the space can answer, or else its first words. */
export async function firstAnalogy(vectors: Vectors): Promise<readonly string[]> {
  const humbler = vectors.language === 'pt' && !vectors.pack ? [HUMBLER] : [];
  const [example] = (await lookUpRows(vectors.space, [...humbler, ...(await exampleAnalogies(vectors))]))
    .known;
  if (example) return example;
  const [a = '', b = a, c = b] = await commonest(vectors, 3);
  return [a, b, c];
}
