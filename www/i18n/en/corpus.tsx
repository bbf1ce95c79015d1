import type { CellTrace, ChainOutline } from '../../generated/engine';
import { fixed, list, percent, whole } from '../format';
import { centre, context, counted } from '../wording';

export const corpus = {
  title: 'Your corpus',
  lead: 'Edit a sentence, and every number follows.',
  example: 'Example corpus',
  examples: {
    lesson: 'The eleven sentences',
    english: 'The same in English',
    ambiguous: 'manga: mango or sleeve',
    own: 'Your own text',
  },
  textLabel: 'The corpus, a sentence a line',
  summary: ({ sentences, words, pairs }: ChainOutline) =>
    `${counted(sentences.length, 'sentence')}, ${counted(words.length, 'different word')}, ${counted(pairs, 'pair')}`,
  window: 'Window',
  k: 'Directions k',
  takeTo: 'Open in',
  empty: 'There are no words to count. Write a sentence or two, or choose an example.',
  tooManyWords: (limit: number) =>
    `This text has more than ${whole(limit)} different words, too many to show cell by cell. The lab can train on it.`,
  tooLong: (limit: number) =>
    `This text has more than ${whole(limit)} characters, too many for a link. The lab can train on it.`,
  useDefault: 'Use the eleven sentences',
  toLab: 'Take it to the lab',
  stage: 'Stage',
  stages: {
    bag: 'Bag of words',
    counts: 'Counts',
    bridge: 'Column or row',
    pmi: 'PMI',
    ppmi: 'PPMI',
    spectrum: 'SVD',
    rebuilt: 'Rebuilt from k directions',
    maps: 'Maps',
    cosines: 'Cosines',
  },
  matrices: {
    bag: 'Sentences × words',
    counts: 'Words × contexts',
    pmi: 'PMI of each pair',
    ppmi: 'Positive PMI',
    rebuilt: 'The PPMI, rebuilt',
  },
  about: {
    bag: 'A row for each sentence, a column for each word. The order of the words is lost. Tap a cell to see where it comes from.',
    counts: ({ words, nonZero }: ChainOutline, window: number) =>
      `How often the column’s word stands within ${counted(window, 'word')} of the row’s. Cells with a count: ${whole(nonZero)} of ${whole(words.length ** 2)}.`,
    pmi: () =>
      'Each count against what chance predicts, in bits. A blank is a pair never seen, whose PMI is −∞.',
    ppmi: ({ positive }: ChainOutline) =>
      `Whatever is below zero becomes 0, which leaves ${counted(positive, 'positive cell')}.`,
    rebuilt: (kept: number) => `The closest matrix that needs only ${counted(kept, 'number')} a word.`,
  },
  stack: 'Stack the rows one at a time',
  chosenCell: 'The chosen cell',
  alone: (words: string[]) =>
    `With no context, and so a row of zeros: ${words.slice(0, 5).join(', ')}${words.length > 5 ? '…' : '.'}`,
  sentence: (number: number) => `sentence ${whole(number)}`,
  dimension: (number: number) => `dim. ${whole(number)}`,
  inSentence: (word: string, count: number, sentence: number) => (
    <>
      {centre(word)} {count ? `occurs ${counted(count, 'time')}` : 'does not occur'} in sentence{' '}
      {whole(sentence)}:
    </>
  ),
  neverMet: (word: string, other: string) => (
    <>
      No window of {centre(word)} holds {context(other)}.
    </>
  ),
  operands: ({ cell }: CellTrace) => (
    <>
      Seen {counted(cell.count, 'time')} in {whole(cell.total)} pairs; the row adds up to{' '}
      {centre(whole(cell.rowTotal))} and the column to {context(whole(cell.columnTotal))}.
    </>
  ),
  moreSentences: (count: number) => `and ${counted(count, 'more sentence')}`,
  expected: 'expected',
  rebuiltCell: ({ word, context: other, cell }: CellTrace) => (
    <>
      The coordinates of {centre(word)} times the weights of {context(other)} stand in for {fixed(cell.ppmi)}:
    </>
  ),
  tryRank: (k: number, word: string, other: string) => `Part ${word} from ${other}: k = ${k}`,
  trioApart: (word: string, alike: string, apart: string) =>
    `The rows of ${word} and ${alike} are now alike, and differ from that of ${apart}.`,
  spectrum: {
    title: 'Singular values of the PPMI',
    direction: 'direction',
    value: 'singular value σ',
    kept: 'kept',
    dropped: 'dropped',
    about: 'The SVD splits the matrix into directions, strongest first. Only the first k are kept.',
    summary: (kept: number[], rank: number, share: number) =>
      `Keeping ${whole(kept.length)} of ${whole(rank)} (σ = ${kept
        .slice(0, 3)
        .map((value) => fixed(value))
        .join(', ')}${kept.length > 3 ? '…' : ''}) keeps ${percent(share)} of the matrix’s sum of squares.`,
    keptSquares: 'sum of kept σ²',
    allSquares: 'sum of all σ²',
  },
  aboveRank: (k: number, rank: number) =>
    `k is ${whole(k)}, but the matrix has rank ${whole(rank)}: that many directions already rebuild it exactly.`,
  tied: (value: number) =>
    `The first two singular values tie at ${fixed(value)}, so the map’s rotation is arbitrary. Distances and cosines do not depend on it.`,
  tiedAtCut: (last: number, value: number) =>
    `Directions ${whole(last)} and ${whole(last + 1)} tie at ${fixed(value)}, so which one is kept is arbitrary.`,
  turned: 'Turned so that the words stay put. Arrows show the SVD’s directions.',
  flatMap: (rank: number): string =>
    rank
      ? 'The matrix has only one direction, so the words lie on a line.'
      : 'The matrix is all zeros, so it has no directions. Write more sentences.',
  maps: { counts: 'SVD of the raw counts, in two dimensions', ppmi: 'SVD of the PPMI, in two dimensions' },
  mapRemarks: {
    counts: 'Frequency rules: “o” stands apart, and the topics mix.',
    ppmi: 'Each topic takes a direction of its own.',
  },
  topics: { animals: 'animals', vehicles: 'vehicles', fruit: 'fruit', clothes: 'clothes' },
  topicKey: 'The method never sees the colours.',
  betweenNumbers: ',',
  cosine: 'cosine',
  cosineTable: 'Cosines of pairs',
  measures: { bag: 'bag of words', counts: 'counts', ppmi: 'PPMI', svd: 'SVD' },
  vectors: {
    bag: 'As columns of the bag of words: which sentences hold each word',
    counts: 'As rows of counts: which contexts surround each word',
    ppmi: 'As rows of PPMI: which contexts are a surprise',
    svd: 'As SVD vectors: a few dense numbers a word',
  },
  dotProduct: 'dot product',
  lengths: 'lengths',
  noDirection: (words: string[]) =>
    `There is no cosine: a vector of zeros (${list(words)}) has no direction.`,
  pair: 'Pair',
  pairMissing: 'not in the text',
  noPairs: 'There are no two words with contexts to compare yet.',
  firstWord: 'First word',
  secondWord: 'Second word',
  addPair: 'Add pair',
  removePair: (pair: string) => `Remove ${pair}`,
};
