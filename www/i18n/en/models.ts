// The part of the lab's text that other screens need to name a model.

import { compact, whole } from '../format';
import { counted } from '../wording';

const words = (count: number) => (count < 100_000 ? counted(count, 'word') : `${compact(count)} words`);

export const models = {
  bench: 'Workbench',
  words,
  on: 'on',
  off: 'off',
  pretrainedName: (title: string) => `${title} (pretrained)`,
  blocksOf: (size: number) => `blocks of ${whole(size)} words`,
  units: {
    auto: 'automatic',
    files: 'articles, chapters or files',
    paragraphs: 'paragraphs',
    sentences: 'sentences',
    blocks: 'blocks of words',
  },
  methods: {
    'ppmi-svd': {
      name: 'PPMI + SVD',
      about:
        'Counts words in a window, keeps what exceeds chance, and compresses each row into a short vector.',
    },
    tuned: {
      name: 'PPMI + SVD, tuned',
      about: 'The same method with refinements borrowed from word2vec. Open “More settings” to see them.',
    },
    'count-svd': { name: 'Raw counts + SVD', about: 'Compresses the counts as they are, with no PPMI.' },
    skipgram: {
      name: 'word2vec skip-gram',
      about:
        'Learns by telling each word’s real neighbours from words drawn at random. The loss measures its mistakes.',
    },
    cbow: {
      name: 'word2vec CBOW',
      about: 'Learns by guessing each word from the mean of the words around it.',
    },
    fasttext: {
      name: 'fastText',
      about:
        'Skip-gram in which a word is built from its character n-grams, so that similar spellings share what they learn.',
    },
    glove: {
      name: 'GloVe',
      about:
        'Fits vectors whose dot products match the logarithms of the counts. It was made for billions of words, and trails on a small text: most counts there are 1 or 2, and it never learns from the zeros.',
    },
    lsa: {
      name: 'LSA',
      about: 'Describes a word by the documents that it occurs in (TF-IDF), then compresses by SVD.',
    },
  },
  settings: {
    dimensions: 'dimensions',
    window: 'window',
    minCount: 'minimum count',
    seed: 'seed',
    sample: 'subsampling',
    epochs: 'epochs',
    learningRate: 'learning rate',
    negative: 'negatives',
    noiseExponent: 'noise exponent',
    shrinkWindow: 'shrinking window',
    shortestNgram: 'shortest n-gram',
    longestNgram: 'longest n-gram',
    buckets: 'n-gram buckets',
    smoothing: 'context smoothing',
    distanceWeighting: 'distance weighting',
    singularExponent: 'singular-value exponent',
    saturation: 'full weight from',
    documents: 'documents',
  },
  elsewhere: 'A model from another browser',
  ownText: 'Your own text',
};
