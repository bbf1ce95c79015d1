import { fixed, list, percent, signed, whole } from '../format';

export const bias = {
  title: 'Bias',
  steps: {
    chart: 'words on a direction',
    shift: 'from pair to pair',
    plane: 'two directions',
    removal: 'the removal',
    cautions: 'cautions',
  },
  leads: {
    chart: 'The mean difference of some pairs is a direction. Who leans which way?',
    shift: 'How much of the result comes from the choice of pairs?',
    plane: 'A second direction makes a plane.',
    removal: 'Take the direction out of every vector. Is the bias gone?',
    cautions: 'What to keep in mind before quoting these numbers.',
  },
  direction: 'Direction',
  directions: {
    gender: 'gender, from several pairs',
    pronouns: 'gender, from one pair',
    wealth: 'rich and poor',
  },
  words: 'Words to project',
  needsPair: 'A direction needs at least one pair of words that these vectors know.',
  needsWords: 'Write some words to project.',
  withoutGrammar: (pairs: number) => `Take out grammatical gender (${whole(pairs)} pairs of objects)`,
  projection: 'Projection',
  chart: {
    things: (things: string[]) =>
      `${list(things)} ${things.length > 1 ? 'name things, and lean' : 'names a thing, and leans'} further than any of the words for people. This direction also measures grammatical gender.`,
    label: (positive: string, negative: string) => `Projections from ${negative} to ${positive}`,
    finding: (beyond: number, all: number, positive: string, negative: string) =>
      `Each bar is a unit vector’s projection; shaded rows are references. Leaning further than “${negative}” or “${positive}” themselves: ${whole(beyond)} of ${whole(all)} words.`,
  },
  shift: {
    from: 'From',
    to: 'to',
    all: (count: number) => `all ${whole(count)} pairs`,
    eachPair: 'each pair in turn',
    rangeKey: (dot: string) => `Dot: ${dot}. Marks: each one.`,
    torn: (torn: string[], steady: string[]) =>
      [
        torn.length > 0 && `The side of ${list(torn)} depends on the pair that you choose.`,
        steady.length > 0 && `Every pair agrees about ${steady.length > 5 ? 'the others' : list(steady)}.`,
      ]
        .filter(Boolean)
        .join(' '),
    change: 'Change',
    needsPairs: 'Add a second pair, to see how far the words move from one to the other.',
    finding: (word: string, distance: number, crossing: number) =>
      `“${word}” moves most, by ${fixed(distance)}. Words that change sides: ${whole(crossing)}.`,
  },
  plane: {
    second: 'Pairs of the upward direction',
    finding: (cosine: number) =>
      `The two directions have cosine ${fixed(cosine)}. They are drawn at a right angle, which is exact only at 0.`,
  },
  removal: {
    neighboursOf: 'Neighbours of',
    before: 'Before',
    after: 'After',
    leans: (lean: string) => `projection ${lean}`,
    leaves: 'leaves',
    arrives: 'new',
    changes: 'What changes:',
    zero: 'every projection becomes zero, so the chart would show no bias at all.',
    stays: 'What does not:',
    own: (word: string, kept: number, all: number, company: number) =>
      `“${word}” keeps ${whole(kept)} of ${whole(all)} neighbours, and those it has now used to lean ${signed(company)} on average.`,
    overall: (words: number, kept: number, correlation: number) =>
      `The ${whole(words)} words keep ${percent(kept)} of theirs, and that average follows each word’s old projection with correlation ${fixed(correlation)}.`,
  },
  cautions: {
    pairs: [
      'A few pairs give only an estimate',
      'Each pair differs in more than the one thing that you meant, so a single pair can mislead. Trust what holds across several.',
    ],
    reasons: ['A word can lean for other reasons', 'The number says that a word leans, not why.'],
    source: [
      'It describes a text, not people',
      'The vectors record who was written about in which role. Whatever is built on them, such as a ranking of job applicants, inherits the tilt.',
    ],
    removal: [
      'Removing the direction is no cure',
      'Bolukbasi and colleagues (2016) proposed it. Gonen and Goldberg (2019) showed that it mostly hides the bias, which stays in the neighbours. The problem is open.',
    ],
  },
  captain: 'In the news that GloVe read, “captain” is often a title in sport or the military.',
  grammar: 'In Portuguese, a noun’s grammatical gender can move it too, even when it names a thing.',
};
