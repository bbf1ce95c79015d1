import type { ComponentChildren } from 'preact';
import { fixed, percent, significant, whole } from '../format';

interface Measured {
  word: string;
  cosine: number;
}

export const explorer = {
  title: 'Explorer',
  leads: {
    neighbours: 'The lines lead to the true neighbours. Tap any word.',
    sum: 'Arrows: the words added. Dashed: those taken away.',
    lost: 'Solid line: the true neighbour. Dashed: the map’s.',
    similar: 'A high cosine means “used alike”, not “means the same”.',
    senses: 'A word has several senses, but only one vector.',
    order: 'A mean of vectors does not know who did what to whom.',
    maps: 'How far can a flat map be trusted?',
  },
  guided: 'Guided cases',
  cases: {
    map: 'Explore freely',
    similar: 'Similar isn’t synonymous',
    senses: 'One vector for all senses',
    order: 'Same words, another order',
    maps: 'Two maps of the same words',
  },
  map: 'Map of the words',
  method: 'Kind of map',
  keeps: (kept: ComponentChildren, variance: ComponentChildren) => (
    <>
      keeps {variance && <>{variance} of the variance and </>}
      {kept} nearest neighbours
    </>
  ),
  kept: (kept: number, all: number) => `${whole(kept)} of ${whole(all)}`,
  andShadow: (solid: ComponentChildren, variance: string, kept: number) => (
    <>
      {solid}; its shadow, {variance} and {whole(kept)}
    </>
  ),
  aboutKept: (dimensions: number) =>
    `A word counts when the closest dot to it is also its closest word in all ${whole(dimensions)} dimensions. That is measured before the map is widened to fill the screen. On t-SNE the count depends on the seed, and distances between groups mean nothing.`,
  aboutVariance: (dimensions: number, axes: number) =>
    `The unit vectors spread over ${whole(dimensions)} dimensions. PCA draws the ${axes} along which they spread most, and this is their share of the whole spread.`,
  turnIt: 'Drag to turn it. The shadow on the floor is the flat PCA map.',
  turn: 'Turn',
  tilt: 'Tilt',
  stoppedAt: (share: number) => `Stopped at ${percent(share)} of the way.`,
  repeatArrow: (a: string, b: string, c: string) => `The arrow from ${b} to ${a}, repeated from ${c}.`,
  details: 'Details',
  next: (count: number) => `The next ${whole(count)}`,
  agreement: 'Cosine with the others',
  watch: 'Watch it converge',
  converging: 'Converging',
  tsneSettings: (perplexity: number, seed: number) =>
    `perplexity ${significant(perplexity, 3)}, seed ${seed}`,
  perplexity: 'Perplexity',
  seed: 'Seed',
  needsWords: 'A map needs at least two words.',
  show: 'What to show',
  panels: {
    neighbours: 'A word’s neighbours',
    analogy: 'A sum of words',
    offsets: 'The arrows of a relation',
    lost: 'What the map gets wrong',
  },
  find: 'A word, or a sum of words',
  findOr: (example: string) => `search, or ${example}`,
  onMap: (count: number) => `Among the ${whole(count)} mapped`,
  compareWith: 'Word to compare with',
  aboutCosine: (dimensions: number, cosine: number) =>
    `Multiply the two strips number by number, add the ${whole(dimensions)} products and divide by both lengths: ${fixed(cosine, 4)}. The same direction gives 1, a right angle 0. No single number means anything by itself.`,
  remove: (word: string) => `Take ${word} off the map`,
  keep: 'Keep on the map',
  expected: (word: string) => `expected: ${word}`,
  examples: (hits: number, all: number, searched: number) =>
    `Examples: ${whole(hits)} of ${whole(all)} right among ${whole(searched)} words`,
  alone: 'Map only these words',
  relation: 'Relation',
  relations: {
    capitals: 'country → capital',
    gender: 'masculine → feminine',
    past: 'verb → past tense',
    comparatives: 'adjective → comparative',
    languages: 'country → language',
  },
  aboutOffsets: (dimensions: number) =>
    `Each arrow’s cosine with the mean of the others, in all ${whole(dimensions)} dimensions. Parallel arrows would give 1.`,
  needsPairs: 'It takes two pairs to compare their arrows.',
  aboutLost: (lost: number, all: number) =>
    lost
      ? `${whole(lost)} of the ${whole(all)} words, ringed, seem closest to the wrong word on this map.`
      : 'On this map, every word keeps its nearest neighbour.',
  trueNearest: 'Truly nearest',
  mapNearest: 'On the map',
  mapped: (count: number) => `Words and groups: ${whole(count)} on the map`,
  startFrom: 'Start from',
  lists: {
    themes: 'Everyday words, by theme',
    lab: 'The lab’s 32 words',
    commonest: 'The commonest words',
    around: 'A word’s neighbourhood',
    none: 'Only my words',
  },
  around: 'Around',
  howMany: 'How many',
  paste: 'Type or paste words. To make a group, start its line with a name and a colon',
  pasteExample: 'fruit: apple banana mango\nanimals: cat dog horse',
  addPasted: 'Add them',
  onlyPasted: 'Map only these',
  tapToRemove: 'Words on the map',
  andMore: (count: number) => `and ${whole(count)} more`,
  themes: {
    family: 'family',
    royalty: 'royalty',
    countries: 'countries',
    capitals: 'capitals',
    languages: 'languages',
    animals: 'animals',
    food: 'food',
    vehicles: 'vehicles',
    jobs: 'jobs',
    verbs: 'verbs',
    adjectives: 'adjectives',
    feelings: 'feelings',
    technology: 'technology',
    money: 'money',
    nature: 'nature',
    things: 'things',
  },
  similar: {
    kinds: { synonyms: 'synonyms', related: 'related', opposites: 'opposites', unrelated: 'unrelated' },
    finding: (opposites: Measured, synonyms: Measured) =>
      `The opposites ${opposites.word} score ${fixed(opposites.cosine)}, ${opposites.cosine > synonyms.cosine ? 'more than' : 'against'} the synonyms ${synonyms.word} at ${fixed(synonyms.cosine)}. Opposites fit the same sentences, and fitting the same sentences is all that a cosine measures.`,
    noExamples: 'These vectors lack the example synonyms or opposites. Compare any two words beside the map.',
  },
  senses: {
    other: 'or any word',
    two: 'Cosine with a word from each sense',
    finding: (word: string) =>
      `Every use of “${word}” went into the same vector, so the commoner a sense is in the text, the more it decides the neighbours.`,
    remarks: {
      glove: {
        bank: 'GloVe read mostly news: finance takes the whole list, and the riverside is gone.',
        apple: 'In GloVe’s news the company crowds out the fruit.',
        python: 'Here a snake, a comedy troupe and a programming language share one list.',
      },
      portuguese: {
        manga: 'Sleeves and mangoes share the list: clothes come first, and then fruit.',
        banco: 'Finance takes the whole list, and the bench in the square is gone.',
      },
    } as Record<string, Record<string, string>>,
  },
  order: {
    first: 'First sentence',
    second: 'Second sentence',
    mean: 'mean',
    same: (cosine: number) =>
      `The two means are equal in every number: cosine ${fixed(cosine)}. A sum is the same in any order, so whatever the order said is lost.`,
    different: (cosine: number) =>
      `The two means have cosine ${fixed(cosine, 3)}. Now try the same words in another order.`,
    empty: 'Each sentence needs a word that these vectors know.',
  },
  maps: {
    question: (words: number, dimensions: number) =>
      `${whole(words)} vectors of ${whole(dimensions)} numbers are drawn on two axes. How much of their variance does PCA keep?`,
    most: 'More than half',
    little: 'Less than half',
    skip: 'Just show the maps',
    rings: 'Ringed: it loses its nearest neighbour.',
  },
};
