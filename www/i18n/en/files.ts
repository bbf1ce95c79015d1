import { bytes, whole } from '../format';
import { counted } from '../wording';

export const files = {
  choose: 'Choose files',
  pasted: 'Pasted text',
  reading: 'Reading…',
  staysHere: 'Nothing leaves this device.',
  readItAs: 'Read it as',
  windowsWestern: 'Windows (Western)',

  drop: 'or drop them here',
  vectorFormats:
    'GloVe, word2vec, fastText .vec, CSV, JSON, the Projector’s two TSVs, or .npy or safetensors with their words. Zip and gzip too.',
  vectorLimit: (words: number, dimensions: number) =>
    `The limit is ${whole(words)} words of ${dimensions} dimensions. Of a larger file you can open the first words.`,
  pasteVectors: 'Or paste a word and its numbers on each line',
  vectorExample: 'cat 0.9 0.1 0.3\ndog 0.8 0.2 0.4',
  openTyped: 'Open these vectors',
  openFirst: (words: number) => `Open the first ${whole(words)} words`,
  opened: (title: string, words: number, dimensions: number) =>
    `Opened “${title}”: ${counted(words, 'word')} × ${counted(dimensions, 'dimension')}.`,
  notices: {
    wrongCount: (promised: number, found: number) =>
      `The header promised ${counted(promised, 'row')}, but the file has ${whole(found)}.`,
    firstWords: (count: number) => `The file goes on: reading stopped after ${counted(count, 'word')}.`,
    ignoredColumns: (count: number) =>
      `Left out: ${counted(count, 'column')} besides the words and their vectors.`,
    passedOver: 'Passed over, as not text',
    repeated: 'Repeated words keep their first vector. Skipped',
    notFinite: 'Skipped for a value that is not a finite number',
    badWord: 'Skipped because the word is missing or broken',
    zero: 'All zeros, so nobody’s neighbour',
    numberInWord: 'More numbers than the other rows, so the first joined the word',
    line: (line: number, word: string) => `line ${whole(line)}${word && ` (“${word}”)`}`,
    more: (count: number) => `and ${whole(count)} more`,
  },

  table: {
    title: 'The table’s first rows',
    roles: { word: 'Words', text: 'Text', number: 'Numbers', none: 'Leave out' },
    column: (place: number) => `Column ${whole(place)}`,
    moreColumns: (count: number) => `${whole(count)} more columns`,
    separator: 'Separator',
    separators: { '\t': 'Tab', ';': 'Semicolon', ',': 'Comma', '|': 'Bar', ' ': 'Spaces' },
    header: 'Has a header',
    skip: 'Skip',
    skipLine: (line: number) => `Skip line ${whole(line)}`,
    skipRows: 'Skip rows',
    skipExample: '12, Total',
    skipTotal: 'Skip it',
    keepTotal: 'It is a word',
    skipHeader: 'Skip that line',
    take: 'Read it this way',
  },
  leaveOut: {
    commonest: 'The commonest words. Tap one to leave it out.',
    numbers: 'Leave out numbers',
    stopWords: { en: 'Leave out English stop words', pt: 'Leave out Portuguese stop words' },
  },

  textFormats: (limit: number) =>
    `Plain text, Word, HTML, XML, Markdown, subtitles, CSV or JSON. Zip and gzip too: up to ${bytes(limit)} once unpacked.`,
  pasteText: 'Or type or paste a text',
  andOthers: (title: string, others: number) => (others ? `${title} and ${whole(others)} more` : title),
  removeFiles: 'Remove the files',
  readAs: 'Where sentences end',
  sentences: { lines: 'A sentence a line', prose: 'Running prose' },
  looksLikeProse: 'This looks like running prose, whose sentences end at full stops and not at line ends.',
  firstSentences: 'The first sentences, as read',
  size: (words: number, sentences: number) =>
    `${counted(words, 'word')} in ${counted(sentences, 'sentence')}`,
  moreWords: (count: number) => `… and ${whole(count)} more`,
  noWords: 'This text has no words.',
  useText: 'Use this text',

  format: 'Format',
  saveVectors: 'Export vectors',
  writing: 'Writing the file…',
  formats: {
    word2vec: {
      name: 'word2vec, text',
      use: 'For gensim and most programs. A space inside a word is written as ␣.',
    },
    'word2vec-binary': {
      name: 'word2vec, binary',
      use: 'Smaller; gensim reads it with binary=True. A space inside a word is written as ␣.',
    },
    projector: {
      name: 'Projector, both files (zip)',
      use: 'The two files that the Embedding Projector asks for.',
    },
    'projector-tensors': { name: 'Projector, vectors only', use: 'The Projector’s first file: the numbers.' },
    'projector-metadata': { name: 'Projector, words only', use: 'The Projector’s second file: the words.' },
    csv: {
      name: 'Spreadsheet (CSV)',
      use: 'A word a row. One that looks like a formula gets an apostrophe first.',
    },
  },
};
