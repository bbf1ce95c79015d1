import { whole } from '../../format';

export const derivation = {
  loss: [
    'The chance that a pair is true',
    'The chance that it is false',
    'The chance of getting them all right',
    'Take −ln, and minimise',
  ],
  gradients: [
    'The true pair should score 1',
    'A false pair should score 0',
    'Mind the sign',
    'Step downhill',
    'Where it settles',
  ],
  with: 'with',
  chance: 'chance',
  measured: 'measured',
  total: 'total',
  source: (update: string, seed: number) =>
    `Update ${update} of skip-gram on the toy sentences, seed ${seed}`,
};

export const lsa = {
  steps: ['TF-IDF', 'After the SVD', 'Neighbours'],
  ends: ['unrelated', 'same direction'],
  contexts: ['Context: the document (LSA)', 'Context: a window (PPMI + SVD)'],
  captions: [
    'Cosines of TF-IDF columns: even related words share few documents.',
    'After the SVD, related pairs draw together. The last two, unrelated, stay where they were.',
    'In blue, where they differ: documents lean towards the topic, windows towards the same kind of word.',
  ],
  source: (corpus: string, words: string, documents: string) =>
    `${corpus} · ${words} in ${documents} documents`,
};

export const gloveLoss = {
  steps: ['The target', 'The guess', 'The weight'],
  parts: { weight: 'how much it matters', guess: 'the vectors’ guess', target: 'the target' },
  count: 'count n',
  weight: 'weight f(n)',
  captions: (saturation: number) => [
    'Count once. The logarithm of each count becomes a target.',
    'Then adjust the vectors until each dot product, plus a term for each word, comes close to it.',
    `An unseen pair weighs nothing and a rare one little. From ${saturation} up, all weigh the same.`,
  ],
};

export const pieces = {
  steps: ['One word', 'Another', 'In common'],
  captions: (first: string, second: string, shared: string) => [
    `Mark the two ends, and cut out every run of 3 to 5 characters: ${first} in all.`,
    `The second word gives ${second}. How many does it share with the first?`,
    `In common: ${shared}. What training teaches those pieces, it teaches both words.`,
  ],
};

export const unseen = {
  steps: ['word2vec', 'fastText'],
  times: (count: number) => (count ? `${whole(count)}× in the text` : 'not in the text'),
  captions: [
    'word2vec has no vector for a word that it hardly ever saw. What will fastText do?',
    'It builds one from the pieces. The pieces that each neighbour shares are underlined.',
  ],
  source: (corpus: string, words: string) => `${corpus} · ${words} · both trained on this device`,
};

export const borrowed = {
  steps: ['Predict', 'Reveal'],
  ask: 'What goes in the blanks? Make a guess before you go on.',
};

export const erasure = {
  steps: ['Before', 'Erased', 'The neighbours'],
  captions: (correlation: string, isBack: boolean) => [
    'Each job, with its nearest neighbours in grey. Now take that direction out of every vector.',
    'Everything reads zero. But which way did each job’s present neighbours lean?',
    `Each dot is now its neighbours’ mean. ${isBack ? 'The pattern is back' : 'Little of the pattern is left'}: correlation ${correlation}.`,
  ],
  source: (count: string, words: string) => `the ${count} nearest of ${words} words`,
};

export const references = {
  themes: ['The roots', 'The models', 'A closer look', 'Data and bias'],
  gifts: {
    hypothesis: 'the hypothesis',
    motto: 'the motto',
    negatives: 'negatives',
    languages: 'languages',
    shiftedPMI: 'shifted PMI',
    fairContest: 'a fair contest',
    senses: 'senses',
    exclusion: 'exclusion',
    direction: 'the direction',
    bias: 'bias',
    whatRemains: 'what remains',
  },
};
