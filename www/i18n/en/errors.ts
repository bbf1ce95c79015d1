import type { ErrorMessages } from '../error-message';
import { bytes, plain, whole } from '../format';

const quantities = {
  tokens: 'words in the text',
  cells: 'non-zero cells in the matrix',
  numbers: 'numbers in the vectors (words × dimensions)',
  mapWords: 'words on the map',
};

export const errors: ErrorMessages = {
  emptyCorpus: () => 'This text has no words.',
  tooFewFrequentWords: ({ found, needed, minCount }) =>
    minCount > 1
      ? `Too few words occur at least ${whole(minCount)} times (${whole(found)}; it takes ${whole(needed)}). Lower the minimum count, or use more text.`
      : `The text needs at least ${whole(needed)} different words.`,
  noPairs: () => 'No two words share a window, so there is nothing to learn from.',
  tooFewDocuments: () => 'The text makes a single document, and LSA needs several. Choose smaller documents.',
  diverged: ({ learningRate }) =>
    `Training diverged: with a learning rate of ${plain(learningRate)}, each step overshoots. Lower it.`,
  unknownWord: ({ word }) => `“${word}” is not in this vocabulary.`,
  repeatedWord: ({ word }) => `“${word}” appears twice.`,
  zeroVector: ({ word }) => `The vector of “${word}” is all zeros, so it has no direction to compare.`,
  notFinite: ({ word }) => `The vector of “${word}” holds a value that is not a finite number.`,
  countMismatch: ({ words, vectors }) => `There are ${whole(words)} words for ${whole(vectors)} vectors.`,
  tooFewWords: ({ needed }) => `This needs at least ${whole(needed)} words.`,
  outOfRange: ({ name, value, min, max }) =>
    `The setting “${name}” must be from ${plain(min)} to ${plain(max)}, but is ${plain(value)}.`,
  tooLarge: ({ what, limit }) => `Too many ${quantities[what]}: the limit is ${whole(limit)}.`,
  outOfMemory: () => 'This device has too little memory for the job. Try fewer words or dimensions.',
  badQuestion: ({ line, found }) => `Line ${whole(line)} should have four words, but has ${whole(found)}.`,
  damagedStore: () => 'These stored vectors are damaged.',
  newerStore: () => 'These vectors were saved by a newer Tiquira. Reload the page to update it.',
  badOption: ({ name }) => `The setting “${name}” has a value that cannot be used.`,
  encoding: ({ file, line }) =>
    `${file ? `“${file}”` : 'This file'} is not saved in the UTF-8 encoding: line ${whole(line)} would come out garbled.`,
  textTooLarge: ({ limit }) => `This text is too large: the limit is ${bytes(limit)}.`,
  damagedArchive: ({ file }) => `The compressed file${file && ` “${file}”`} is damaged or cut off.`,
  missingPack: ({ name }) => `This copy of Tiquira was built without the “${name}” data.`,
  missingModel: () =>
    'Those vectors are not in this browser. Models and files stay on the device that made them.',
  network: () => 'Part of the site could not be loaded. Check the connection and try again.',
  storeFull: () =>
    'The browser’s storage is full, so this will last only until the page is closed. What was saved before is intact.',
  storeBlocked: () =>
    'The browser does not allow saving here, so this will last only until the page is closed.',
  crashed: () => 'The job stopped, probably for lack of memory. Try fewer words or dimensions.',
  freed: () => 'Those vectors have been removed.',
};
