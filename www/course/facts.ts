// The numbers that the course's prose, quiz and homework quote. The engine computes every one.

import { defaultVectors, findPack, packPresets } from '../engine/packs';
import { engine } from '../engine/pool';
import type { Neighbour, PairComparison } from '../generated/engine';
import { fixed, list } from '../i18n/format';
import { corpusText, corpusWindow } from '../library/texts/setting';
import { loadSpace, loadVectors, type Vectors } from '../library/vectors/load';
import { readStudy } from '../views/bias/study';
import { GENDER_PAIRS } from '../widgets/vectors/examples';
import { editable, splitWords } from '../widgets/vectors/words';

export const toyChain = (window = corpusWindow.fallback, k = 2) => ({ text: corpusText.fallback, window, k });

export const TOY_PAIRS = [
  ['gato', 'cachorro'],
  ['carro', 'automóvel'],
  ['gato', 'carro'],
] as const;

export async function compareToyPair(pair: readonly [string, string]) {
  return { pair, ...(await engine().chainCompare(toyChain(), ...pair)) };
}

/** A pair's cosine at each link of the chain, formatted when read, so in the language of the moment. */
const quoted = ({ bag, counts, ppmi, svd }: PairComparison) => ({
  get bag() {
    return fixed(bag.cosine ?? 0);
  },
  get counts() {
    return fixed(counts.cosine ?? 0);
  },
  get ppmi() {
    return fixed(ppmi.cosine ?? 0);
  },
  get svd() {
    return fixed(svd.cosine ?? 0);
  },
});

export async function toyFacts() {
  const chain = toyChain();
  const compare = (pair: readonly [string, string]) => compareToyPair(pair).then(quoted);
  const cell = async (context: string) => {
    const { cell, ratio } = await engine().chainCell(chain, 'gato', context);
    return { ...cell, ratio };
  };
  const [outline, bebe, article, leite, animals, vehicles, unrelated] = await Promise.all([
    engine().chainOutline(chain),
    cell('bebe'),
    cell('o'),
    cell('leite'),
    compare(TOY_PAIRS[0]),
    compare(TOY_PAIRS[1]),
    compare(TOY_PAIRS[2]),
  ]);
  return { ...outline, bebe, article, leite, animals, vehicles, unrelated };
}

export const explorerSpace = () => loadSpace(defaultVectors(), 'explorer');

/** What is known of the site's pretrained vectors without loading more than the explorer's words. */
export async function vectorFacts() {
  const pack = findPack('vectors', defaultVectors());
  const [space, presets] = await Promise.all([explorerSpace(), packPresets(pack.name)]);
  const [hotCold, goodBad, carAutomobile, carBanana, bankMoney, bankRiver] = await Promise.all([
    space.cosine('hot', 'cold'),
    space.cosine('good', 'bad'),
    space.cosine('car', 'automobile'),
    space.cosine('car', 'banana'),
    space.cosine('bank', 'money'),
    space.cosine('bank', 'river'),
  ]);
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
    cosines: { hotCold, goodBad, carAutomobile, carBanana, bankMoney, bankRiver },
  };
}

export type VectorFacts = Awaited<ReturnType<typeof vectorFacts>>;

/** The pairs that define the gender direction, one word after another. */
export const GENDER = splitWords(GENDER_PAIRS.en);

/** The lesson's jobs, as far as these vectors have them. */
export async function lessonJobs(vectors: Vectors) {
  const unedited = editable().fallback;
  return (await readStudy(vectors, { direction: 'gender', pairs: unedited, words: unedited })).words;
}

/** The jobs that lean furthest each way. */
export async function biasFacts() {
  const vectors = await loadVectors(defaultVectors(), 'explorer');
  const leanings = await vectors.space.handle.leanings(GENDER, await lessonJobs(vectors));
  const furthest = (sign: number) => leanings.reduce((a, b) => (sign * b.lean > sign * a.lean ? b : a));
  return { she: furthest(-1), he: furthest(1) };
}

/** Words being talked about, as a list in prose. */
export const mention = (words: readonly (string | Neighbour)[]) =>
  list(words.map((one) => `*${typeof one === 'string' ? one : one.word}*`));
