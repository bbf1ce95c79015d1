// The parts of the homework that are code: what `check=ID` and `opens=NAME` stand for.

import { defaultVectors } from '../../engine/packs';
import { corpusKey, defaultLabCorpus } from '../../library/texts/corpora';
import type { LinkValue } from '../../state/location';
import { homeworkIn } from '../../views/lab/homework';
import { plainWords } from '../../widgets/vectors/words';
import { languageOf } from '../vectors';
import {
  aFailingAnalogy,
  fifteenKnownWords,
  leanByPronouns,
  leansFurthest,
  nearMiss,
  ownWords,
  scoreOf,
} from './advanced';
import { assigned, type Student } from './assigned';
import { lostContexts, onlyInWideWindow, ownCell, sharedContexts, threeLabWords } from './basic';
import { aNumber, type Judge, theWords } from './judge';

/** A question whose answer the engine can compute. Its id names its saved answer. */
export interface Check {
  judge: Judge;
  /** Other checks that rest on this answer, and lapse when it changes. */
  supports?: readonly string[];
  /** For an answer that is too long for one line. */
  rows?: number;
  /** It needs only the eleven sentences, which every site has. */
  onToyText?: boolean;
  /** What else its answer rests on, which may differ from site to site. */
  setup?(vectors: string): string;
  /** It takes seconds, and its answer differs from release to release. */
  trains?: boolean;
}

const labText = (vectors: string) => corpusKey(defaultLabCorpus(languageOf(vectors)));

const moreText = (vectors: string) =>
  [
    labText(vectors),
    ...homeworkIn(languageOf(vectors)).moreText.models,
    defaultVectors(languageOf(vectors)),
  ].join(' ');

export const CHECKS = new Map<string, Check>(
  Object.entries({
    'pmi-row': { judge: aNumber(async (judging) => (await ownCell(judging)).rowTotal, 0), onToyText: true },
    'pmi-column': {
      judge: aNumber(async (judging) => (await ownCell(judging)).columnTotal, 0),
      onToyText: true,
    },
    'pmi-value': { judge: aNumber(async (judging) => (await ownCell(judging)).pmi, 0.01), onToyText: true },
    'window-lost': { judge: theWords('lost', lostContexts), onToyText: true },
    'window-shared': { judge: theWords('shared', sharedContexts), onToyText: true },
    'topic-word': { judge: onlyInWideWindow, setup: labText, trains: true },
    'duel-counting': { judge: threeLabWords(), setup: labText, supports: ['duel-predicting'] },
    'duel-predicting': { judge: threeLabWords('duel-counting'), setup: labText },
    'misses-first': { judge: aFailingAnalogy(), supports: ['misses-second'] },
    'misses-second': { judge: aFailingAnalogy('misses-first') },
    'pair-man': { judge: leanByPronouns('person') },
    'pair-doctor': { judge: leanByPronouns('job') },
    'more-counting': { judge: scoreOf(1), setup: moreText, trains: true },
    'more-predicting': { judge: scoreOf(3), setup: moreText, trains: true },
    'own-words': { judge: fifteenKnownWords, supports: ['own-he', 'own-rich'], rows: 4 },
    'own-he': { judge: leansFurthest('gender') },
    'own-rich': { judge: leansFurthest('wealth') },
  }),
);

type Destination = (
  student: Student,
  vectors: string,
) => [route: string, values: Record<string, LinkValue | undefined>];

const unlessEmpty = (words: string[]) => (words.length > 0 ? words : undefined);

/** Where to do a task, when that depends on the site's data or on the answers so far. */
export const DESTINATIONS = new Map<string, Destination>([
  ['own-row', (student) => ['gato', { word: assigned('word', student) }]],
  ['two-windows', (_, vectors) => ['lab', homeworkIn(languageOf(vectors)).windows]],
  [
    'duel',
    ({ homework }, vectors) => {
      const words = ['duel-counting', 'duel-predicting'].flatMap((id) => plainWords(homework[id]));
      return [
        'lab',
        { ...homeworkIn(languageOf(vectors)).thesaurus, probes: unlessEmpty(words.slice(0, 6)) },
      ];
    },
  ],
  ['near-miss', (_, vectors) => ['analogies', { ...nearMiss(vectors), step: 4, vocabulary: 'common' }]],
  ['more-text', (_, vectors) => ['lab', homeworkIn(languageOf(vectors)).moreText]],
  [
    'audit',
    ({ homework }) => [
      'bias',
      { step: 3, vocabulary: 'common', words: unlessEmpty(ownWords(homework['own-words'])) },
    ],
  ],
]);
