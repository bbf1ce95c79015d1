import type { ErrorMessages } from '../error-message';
import { bytes, plain, whole } from '../format';

const quantities = {
  tokens: 'words in the text',
  cells: 'non-zero cells in the matrix',
  numbers: 'numbers in the vectors (words × dimensions)',
  mapWords: 'words on the map',
  tracedWords: 'different words to show every cell',
};

const foreignFiles = {
  webPage: 'a web page, not the data. The download probably failed: fetch the file itself again',
  lfsPointer: 'a Git LFS pointer, not the data. Fetch the file with the download button on its page',
  pdf: 'a PDF. Copy its text and paste it here',
  document: 'a word processor’s document. Paste its text, or save it as plain text (.txt)',
  workbook: 'an Excel or Numbers workbook. Save it as CSV, or paste its cells',
  openDocument: 'a LibreOffice file. Save it as plain text (.txt) or CSV',
  oldOffice: 'an old Word or Excel file. Save it as plain text (.txt) or CSV',
  ebook: 'an EPUB book. Use its plain text edition (.txt)',
  fastTextModel: 'a whole fastText model. Open the .vec file that is published beside it',
  pythonObject: 'a Python object (gensim or PyTorch). Export it with save_word2vec_format',
  archive: 'an archive that the page cannot open. Unpack it first',
  binary: 'binary data, not text',
};

const theFile = (file?: string) => (file ? `“${file}”` : 'This file');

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
  noDirection: () => 'These words cancel each other out, which leaves no direction. Change one of them.',
  notFinite: ({ word }) => `The vector of “${word}” holds a value that is not a finite number.`,
  countMismatch: ({ words, vectors }) =>
    `There are ${whole(words)} words for ${whole(vectors)} vectors.${words === vectors + 1 ? ' The first line may be a header.' : ''}`,
  tooFewWords: ({ needed }) => `This needs at least ${whole(needed)} words.`,
  outOfRange: ({ name, value, min, max }) =>
    `The setting “${name}” must be from ${plain(min)} to ${plain(max)}, but is ${plain(value)}.`,
  tooLarge: ({ what, limit }) => `Too many ${quantities[what]}: the limit is ${whole(limit)}.`,
  outOfMemory: () => 'This device has too little memory for the job. Try fewer words or dimensions.',
  badQuestion: ({ line, found }) => `Line ${whole(line)} should have four words, but has ${whole(found)}.`,
  badPair: ({ line }) => `Line ${whole(line)} should have two words and then a number.`,
  damagedStore: () => 'These stored vectors are damaged.',
  newerStore: () => 'These vectors were saved by a newer Tiquira. Reload the page to update it.',
  badOption: ({ name }) => `The setting “${name}” has a value that cannot be used.`,
  encoding: ({ file, line }) =>
    `${theFile(file)} is not saved in the UTF-8 encoding: line ${whole(line)} would come out garbled.`,
  textTooLarge: ({ limit }) => `This text is too large: the limit is ${bytes(limit)}.`,
  damagedArchive: ({ file }) => `The compressed file${file && ` “${file}”`} is damaged or cut off.`,
  lockedArchive: ({ file }) =>
    `${theFile(file)} is zipped with a password or in an unusual way. Unpack it first.`,
  tooManyFiles: ({ limit }) => `This zip holds too many files: the limit is ${whole(limit)}.`,
  severalFiles: () => 'There are several sets of vectors here. Choose one.',
  foreignFile: ({ file, found }) => `${theFile(file)} is ${foreignFiles[found]}.`,
  emptyFile: ({ file }) => `${theFile(file)} is empty.`,
  notVectors: ({ file }) =>
    `${theFile(file)} holds no vectors: each line should be a word and its numbers. To make vectors from a text, use the lab.`,
  noMatrix: ({ file }) => `${theFile(file)} holds no table of floating-point numbers.`,
  missingWords: ({ file }) => `${theFile(file)} has vectors but no words. Add its metadata.tsv or vocab.txt.`,
  missingVectors: ({ file }) =>
    `${theFile(file)} has words but no vectors. Add its tensors.tsv, .npy or .safetensors.`,
  wordsInColumns: ({ file }) =>
    `${theFile(file)} has no column of words. If they are its titles, transpose it so that each has a row.`,
  unclearTable: () => 'This table can be read in more than one way. Check what each column holds.',
  maybeTotal: ({ word }) => `The last row, “${word}”, may be a total.`,
  badJson: ({ file }) => `${theFile(file)} is not valid JSON or JSON Lines.`,
  noSegmenter: () => 'This browser is too old to find the words of this script. Update it.',
  noFiniteRow: () => 'Every vector holds NaN or infinity: the training that made them probably diverged.',
  longLine: ({ line, limit }) => `Line ${whole(line)} is too long: the limit is ${bytes(limit)}.`,
  longWord: ({ line, limit }) =>
    `A word on line ${whole(line)} is too long: the limit is ${whole(limit)} bytes.`,
  wideRow: ({ line, width }) =>
    `Line ${whole(line)} has more cells than the table’s ${whole(width)} columns.`,
  cutOff: ({ file, line }) =>
    `${theFile(file)} looks cut off: it ends in the middle of line ${whole(line)}. Download or save it again.`,
  brokenRow: ({ file, row }) =>
    `${theFile(file)} looks cut off or damaged at vector ${whole(row)}. Download or save it again.`,
  rowLength: ({ line, expected, found }) =>
    `Line ${whole(line)} should have ${whole(expected)} numbers, but has ${whole(found)}.`,
  notANumber: ({ line, value }) =>
    `Line ${whole(line)} has ${value ? `“${value}”` : 'an empty cell'} where a number should be, written like the others.`,
  tooManyWords: ({ file, dimensions, fits }) =>
    `${theFile(file)} is too big for memory: about ${whole(fits)} words of ${whole(dimensions)} dimensions fit. The commonest words usually come first.`,
  missingPack: ({ name }) => `This copy of Tiquira was built without the “${name}” data.`,
  missingItem: ({ what }) =>
    `${{ vectors: 'Those vectors are', text: 'That text is', list: 'That list is' }[what]} not in this browser. Ask whoever sent the link for the file.`,
  network: () => 'Part of the site could not be loaded. Check the connection and try again.',
  wrongFile: () =>
    'Something other than the site’s file arrived: a login page, perhaps, or only part of the file. Log in to the Wi-Fi if it asks, and try again.',
  stalled: () => 'The download has stalled: nothing is arriving. Check the connection and try again.',
  engineBlocked: () =>
    'The browser would not start the engine. The site’s Content-Security-Policy must allow WebAssembly and blob: workers.',
  courseTooLarge: ({ what, limit }) =>
    `A course can have up to ${what === 'slides' ? whole(limit) : `${bytes(limit)} of`} ${what}.`,
  notCourse: ({ names }) =>
    names.length
      ? `Which is the course: ${names.join(', ')}? Name it course.md.`
      : 'A course is a Markdown file, or a zip of one and its pictures.',
  notPicture: ({ file }) => `${theFile(file)} is not a PNG, JPEG, GIF, WebP or SVG picture.`,
  damagedLink: () => 'This link was cut short or changed. Ask for it again.',
  notLibrary: ({ file }) => `${theFile(file)} is not a Tiquira library. A library’s name ends in .tiquira.`,
  newerLibrary: ({ file }) => `${theFile(file)} was saved by a newer Tiquira. Reload the page to update it.`,
  changedFile: ({ file }) =>
    `${theFile(file)} has been changed or moved since you chose it. Choose it again.`,
  crashed: () => 'The job stopped, probably for lack of memory. Try fewer words or dimensions.',
  freed: () => 'Those vectors have been removed.',
};
