import type { Health, Tally, TrainSettings, Uses } from '../../generated/engine';
import { bytes, compact, duration, fixed, list, percent, percentRange, significant, whole } from '../format';
import { counted } from '../wording';
import { models } from './models';

const { words } = models;
const pace = (perSecond?: number) =>
  perSecond ? [`${compact(Number(perSecond.toPrecision(2)))}\u00a0words/s`] : [];

export const lab = {
  ...models,
  title: 'Lab',
  view: 'Kind of lab',
  views: { guide: 'Guided', bench: models.bench },
  corpus: 'Corpus',
  size: 'How much of the corpus',
  allWords: (count: number) => `all: ${words(count)}`,
  fewerWords: (title: string, count: number) =>
    `There are only ${whole(count)} words of ${title} here, so all of them are used.`,
  chooseText: 'Text to learn from',
  ownTexts: 'Your texts',
  removedText: 'This text has been removed, so another corpus stands in.',
  missingPack: (name: string) =>
    `This site was built without ${name}, so another corpus stands in. To add it, see`,
  missingText: 'This link uses a text that is kept in another browser, so another corpus stands in.',
  start: 'Run',
  downloads: (size: number) => `(downloads ${bytes(size)})`,
  fetching: (title: string, size: number) => (size ? `Downloading ${title} (${bytes(size)})…` : 'Working…'),
  word: 'word',
  model: 'model',
  cosine: 'cosine',
  noVector: 'no vector',
  notInVocabulary: 'not in the vocabulary',
  seeded: (seeds: number[]) =>
    seeds.length
      ? `${seeds.length > 1 ? 'Seeds' : 'Seed'} ${list(seeds.map(String))}; others give other results.`
      : '',
  run: {
    fetching: 'Downloading the corpus…',
    waiting: 'Getting ready…',
    pace: (secondsLeft = 0, perSecond?: number, loss?: number) =>
      [
        `${duration(secondsLeft)} left`,
        ...pace(perSecond),
        ...(loss === undefined ? [] : [`loss\u00a0${significant(loss, 3)}`]),
      ].join(' · '),
    finished: (seconds: number, perSecond?: number) =>
      `Trained in ${[duration(seconds), ...pace(perSecond)].join(', ')}.`,
    lossChart: 'Loss during training',
    loss: 'loss',
    done: 'training done',
    rising:
      'A curve may rise late in a run. Big steps fit the passage being read, which flatters the loss; as the rate falls, that help goes.',
    ownLosses: 'Each model has its own task: compare the shapes, not the heights.',
  },
  neighbours: {
    title: 'Nearest neighbours',
    rank: 'rank',
    neighbour: 'neighbour',
    apart: (shared: number) =>
      `These models share only ${whole(shared)} words, so each chooses among its own.`,
    searched: (count: number, models: number) =>
      models > 1
        ? `Among the same ${whole(count)} words; bold ones are in every list.`
        : `Among ${whole(count)} words.`,
  },
  coverage: {
    leftOut: (missing: number, all: number) =>
      `Left out, since not every model has them: ${whole(missing)} of ${whole(all)} words.`,
    fetchRest: (count: number, size: number) => `Get all ${whole(count)} pretrained words (${bytes(size)})`,
  },
  census: {
    commonest: 'Commonest words',
    chart: 'Occurrences of each word, by rank',
    rank: 'rank',
    occurrences: 'occurrences',
    kept: (count: number) => `${whole(count)} kept`,
    dropped: (count: number) => `${whole(count)} dropped`,
    cutOff: (count: number) => `minimum: ${whole(count)}`,
    summary: (of: { tokens: number; words: string[]; kept: number; keptTokens: number }) =>
      `${whole(of.tokens)} running words, ${whole(of.words.length)} distinct. The ${whole(of.kept)} that reach the minimum count make up ${percent(of.keptTokens / of.tokens)} of the text.`,
  },
  matrix: {
    counting: 'Counting…',
    picture: 'The non-zero cells in a sample of the matrix',
    commonToRare: 'common → rare',
    context: 'context',
    count: 'count',
    expected: 'by chance',
    lookUp: 'A word, then its contexts',
    filled: (nonZero: number, cells: number) =>
      `${whole(nonZero)} of the ${whole(cells)} cells are not zero: ${percent(nonZero / cells, 1)}.`,
    positive: (cells: number) => `${whole(cells)} of them have a positive PMI.`,
    sampled: (shown: number, all: number) =>
      `The picture shows ${shown < all ? `${whole(shown)} evenly spaced rows and columns of the ${whole(all)}` : 'the whole matrix'}. A dot is a pair that met at least once.`,
    occurrences: (counts: [string, number][]) =>
      `In the text: ${counts.map(([word, count]) => `${word} ${whole(count)}×`).join(', ')}.`,
    whyExpected: 'The row’s total times the column’s, over all pairs:',
    whyPpmi: 'The count over what chance predicts. Below zero, it is cut to zero.',
    neverMet: 'The two never met, so the PMI is −∞, which is cut to zero.',
  },
  test: {
    title: 'Analogy test',
    questions: 'Questions',
    sets: { en: 'English (Mikolov et al.)', pt: 'Portuguese (model-labelled)', own: 'My own' },
    own: {
      label: 'My own questions',
      hint: 'Four words a line: “a b c d” asks for b − a + c. A line such as “: capitals” starts a section.',
      example: ': capitals\nfrance paris italy rome',
    },
    modelLabelled: 'The questions are model-labelled.',
    exclude: 'Exclude the inputs',
    section: 'section',
    answer: 'The answer was',
    howToBrowse: 'Tap a score to browse its misses.',
    noQuestions:
      'No question has all four of its words in these models. Use more text, a lower minimum count or the other set of questions.',
    searched: (asked: number, all: number, candidates: number) =>
      `Every model gets the same ${whole(asked)} of the ${whole(all)} questions, and chooses among the same ${whole(candidates)} words.`,
    rightOf: (right: number, asked: number) => `${whole(right)} right of ${whole(asked)}`,
    intervals: 'Beside each score is its 95% interval.',
    intervalEnds: (name: string) => [`${name}: interval from`, `${name}: interval to`],
    aboutInterval: ({ asked, clusters, effective, interval }: Tally) =>
      `The 95% interval is ${percentRange(interval, 1)}. These ${whole(asked)} questions have ${counted(clusters, 'different answer')}, and those with one answer tend to fail together, so they count as ${whole(effective)} independent ones.`,
    expected: (word: string) => `not ${word}`,
    missesShown: (first: number, last: number, all: number) =>
      all ? `Misses ${whole(first)}–${whole(last)} of ${whole(all)}` : 'No misses',
    earlier: 'Earlier misses',
    later: 'More misses',
    ruleTitle: 'With and without the exclusion rule',
    excluding: 'inputs excluded',
    including: 'nothing excluded',
    outcomes: {
      right: 'the right word',
      c: 'the input c',
      b: 'the input b',
      a: 'the input a',
      other: 'another word',
    },
    outcomesOf: (name: string, asked: number) => `${name}, on ${whole(asked)} questions “a → b, c → ?”.`,
    sections: {
      all: 'All',
      semantic: 'Semantic',
      syntactic: 'Syntactic',
      'capital-common-countries': 'well-known capitals',
      'capital-world': 'world capitals',
      currency: 'currencies',
      'city-in-state': 'US cities',
      family: 'family',
      'gram1-adjective-to-adverb': 'adverbs',
      'gram2-opposite': 'opposites',
      'gram3-comparative': 'comparatives',
      'gram4-superlative': 'superlatives',
      'gram5-present-participle': '-ing forms',
      'gram6-nationality-adjective': 'nationalities',
      'gram7-past-tense': 'past tense',
      'gram8-plural': 'plurals',
      'gram9-plural-verbs': 'third person',
      'capital-states': 'Brazilian state capitals',
      nationalities: 'nationalities',
      'gender-people': 'gender of people',
      'gram1-gender-adjectives': 'gender of adjectives',
      'gram2-plural': 'plurals',
      'gram3-past-tense': 'past tense',
      'gram4-imperfect': 'imperfect',
    },
  },
  similarity: {
    title: 'Word similarity',
    pairs: 'Pairs',
    lists: { wordsim: 'WordSim-353', own: 'Your own pairs' },
    rho: 'Rank correlation',
    score: 'score',
    format:
      'Two words and a score on each line. A file is added to the list below, which stays in this browser.',
    example: 'king queen 8.5\nking cabbage 0.2',
    tooLong: (limit: number) => `This list is too long: the limit is ${whole(limit)} characters.`,
    tooFew: (known: number, all: number) =>
      `These models have both words of ${whole(known)} of the ${whole(all)} pairs. It takes at least four, with different scores.`,
    about: (known: number, all: number) =>
      `Spearman’s ρ between the cosines and the scores that people gave, with its 95% interval: 1 is the same order, 0 is chance. Every model has ${whole(known)} of the ${whole(all)} pairs.`,
  },
  seeds: {
    lead: 'Training draws lots. Train the same model again with only the seed changed, and see what holds.',
    start: (seeds: number) => `Repeat with ${whole(seeds)} seeds`,
    training: (seeds: number) => `Training ${whole(seeds)} times…`,
    nothing: 'Add a model that is trained here, and it can be repeated with other seeds.',
    scores: 'Scores by seed',
    range: 'range',
    reading:
      'Under each score is its 95% interval. A gap between two models that is smaller than the range here may be chance.',
    neighbours: 'Neighbours by seed',
    always: (seeds: number) => `With all ${whole(seeds)} seeds`,
    sometimes: 'With only some, and how many',
    none: 'none',
  },
  uses: {
    title: (word: string) => `“${word}” in the text`,
    summary: ({ count, together, shown }: Uses, probe: string, corpus: string) =>
      count === 0
        ? `It never occurs in ${corpus}.`
        : `${counted(count, 'occurrence')} in ${corpus}; ${whole(together)} with “${probe}” close by.${shown.length < count ? ` Here are ${whole(shown.length)}.` : ''}`,
    gone: (title: string) => `This model was trained on “${title}”, which is no longer here.`,
  },
  health: {
    untrained: ({ unmoved }: Health) =>
      `This model has barely learned: its vectors have a cosine of ${fixed(unmoved)} with their random start, so the neighbours are mostly chance.`,
    collapsed: ({ alike }: Health) =>
      `This model has collapsed: any two words have a cosine of about ${fixed(alike)}, so it tells little apart.`,
    remedy: ({ epochs, learningRate }: TrainSettings) =>
      `Give it several times more than ${counted(epochs, 'epoch')}, a learning rate above ${significant(learningRate)}, or more text.`,
  },
  ngrams: {
    title: 'N-grams',
    lead: 'fastText learns vectors for pieces of words, and builds each word from its pieces.',
    first: 'Word',
    second: 'Compare with',
    shortest: 'n from',
    longest: 'n up to',
    pieces: (count: number) => counted(count, 'piece'),
    shared: (count: number) =>
      count
        ? `They share ${counted(count, 'n-gram')}, outlined above: what one word teaches those pieces, the other gets too.`
        : 'They share no n-gram, so only their contexts can bring them together.',
    alone: 'The marks < and > tell the start and the end of a word from its middle.',
  },
  unseen: {
    title: 'Unseen words',
    lead: 'word2vec has a vector only for the words of its vocabulary. fastText can build one for any spelling.',
    tryWords: 'Words to try',
    never: 'never seen',
    footnote: 'The number after a neighbour counts the n-grams that it shares with the word.',
  },
  weighting: {
    title: 'GloVe’s weights',
    lead: 'GloVe fits each pair’s dot product to the logarithm of its count. This function says how much each pair’s error matters.',
    count: 'count of the pair',
    saturation: 'full weight from',
    weight: 'weight',
    comma: ',',
    reading: (saturation: number, inLab: number) =>
      `A pair that never met weighs nothing, a rare and noisy one little, and from ${whole(saturation)} on all weigh the same, so that “of the” cannot take over. The paper uses 100 for billions of words; the lab uses ${whole(inLab)}.`,
  },
  lsa: {
    title: 'LSA',
    lead: 'With a whole document as the context, neighbours tend to share a subject. With a window, they tend to be the same kind of word.',
    blockWords: 'words a block',
    topics: 'Words (the first two make a pair)',
    neighbours: 'Neighbours by documents, and by a window',
    cosines: 'Cosines before and after the SVD',
    pair: 'cosine of',
    before: 'TF-IDF columns',
    after: (dimensions: number) => `LSA, ${whole(dimensions)} dimensions`,
    split: (corpus: string, documents: number, unit: string) =>
      `${corpus}, as ${whole(documents)} documents: ${unit}. Pairs with a word outside the vocabulary are left out.`,
    together: (
      [first, second]: readonly [string, string],
      [a, b, both]: [number, number, number],
      all: number,
    ) =>
      `Of ${whole(all)} documents, “${first}” is in ${whole(a)}, “${second}” in ${whole(b)}, and both in ${whole(both)}. Only those with both add to this cosine.`,
  },
  bench: {
    lead: 'Train any models on any text, and compare them on equal terms.',
    show: 'What to show',
    tabs: { neighbours: 'Neighbours', test: 'Tests', seeds: 'Seeds', corpus: 'Corpus', methods: 'Methods' },
    models: 'Models',
    method: 'Method',
    train: (count: number): string =>
      count === 0 ? 'Load' : count === 1 ? 'Train' : `Train ${whole(count)} models`,
    ready: 'Nothing left to train',
    busy: 'Training…',
    didYouMean: (word: string) => `Not every model has “${word}”. Try:`,
    exploreNamed: (name: string) => `Open ${name} in the explorer`,
    addModel: 'New model',
    addPretrained: (size: number) => `Pretrained${size ? ` (${bytes(size)})` : ''}`,
    full: (limit: number) => `Up to ${whole(limit)} models can be compared. Remove one to add another.`,
    shortText:
      'This text is short, so the epochs, subsampling, minimum count and dimensions follow its size, unless you set them.',
    outdated: 'An earlier Tiquira trained this, by another method.',
    retrain: 'Train again',
    untrained: 'Not trained yet:',
    shape: (count: number, dimensions: number) => `${whole(count)} words × ${whole(dimensions)}.`,
    details: (name: string) => `Settings, export and deletion of ${name}`,
    remove: (name: string) => `Remove ${name} from the comparison`,
    compare: (name: string) => `Add ${name} to the comparison`,
    explore: 'Open in the explorer',
    discard: 'Delete from this browser',
    saved: (count: number) => `Other saved models (${whole(count)})`,
    guessFirst: 'Which words will each model put next to these?',
    nothingYet: 'Train the models, and their results will appear here side by side.',
    probes: 'Probe words',
    annotate: 'Beside each neighbour',
    annotations: { words: 'Words', cosine: 'Cosines', frequency: 'Frequencies' },
    times: (corpora: string[]) =>
      `× counts a word’s occurrences in ${corpora.length > 1 ? 'each model’s own text: ' : ''}${corpora.join(' · ')}. Tap a neighbour to read them.`,
    addProbe: 'Add a word',
    randomWord: 'Random word',
  },
};
