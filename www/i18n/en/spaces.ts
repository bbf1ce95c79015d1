import { bytes, whole } from '../format';
import { counted } from '../wording';

const words = (count: number) => counted(count, 'word');

export const spaces = {
  vectors: 'Vectors',
  language: 'Vectors in',
  languages: { en: 'English', pt: 'Portuguese' },
  larger:
    'Larger vectors are published by NILC, in Portuguese, and by fastText, in 157 languages. Download a text file from either, and it opens here, under “Open a file”.',
  starter: (title: string) => `Starter vectors (${title})`,
  aboutStarter:
    'A stand-in made from BERT’s input table. It is not GloVe, so its numbers are not the lesson’s.',
  wordsOf: (count: number, total = count) =>
    count < total ? `${whole(count)} of ${words(total)}` : words(count),
  searched: (count: number, total: number) =>
    count < total ? `searched ${whole(count)} of ${words(total)}` : `searched all ${words(total)}`,
  among: (count: number, total: number) => `Among ${count < total ? '' : 'all '}${words(count)}`,
  shape: (count: number, dimensions: number) => `${words(count)} × ${whole(dimensions)} numbers`,
  tabs: { choose: 'Choose', open: 'Open a file', save: 'Save as a file' },
  kinds: { trained: 'trained in the lab', file: 'your file' },
  subwords: 'These vectors also answer for words that training never saw, from their n-grams.',
  load: 'Load',
  train: 'Train vectors of your own in the lab',
  forget: (title: string) => `Remove ${title} from this browser`,
  done: 'Done',
  removed: 'Those vectors have been removed.',
  showingDefault: 'The default vectors are shown instead.',
  aboutData: 'How to get it',
  fetching: (count: number, size: number) => `Loading ${words(count)} (${bytes(size)})…`,
  searchMore: (count: number, size?: number) => `Search ${words(count)}${size ? ` (${bytes(size)})` : ''}`,
  notAmong: (word: string, count: number) => `“${word}” is not among these ${words(count)}.`,
  didYouMean: 'Close spellings:',
  missing: (shown: readonly string[], more: number, count: number) =>
    `Missing from these ${words(count)}: ${shown.join(', ')}${more ? ` and ${whole(more)} more` : ''}.`,
  notPairs: (lines: readonly string[]) => `Write two different words a line. Left out: ${lines.join('; ')}.`,
  tooMany: (limit: number, more: number) =>
    `The limit is ${whole(limit)}, so the last ${whole(more)} are left out.`,
  ownPairs: 'my own pairs',
  pairALine: 'A pair on each line',
  exclude: 'Exclude the inputs',
  input: 'input',
  hit: 'hit',
  miss: 'miss',
  neighboursOf: (word: string) => `Neighbours of ${word}`,
  word: 'Word',
};
