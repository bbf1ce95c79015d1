// The parts of the homework that are code: what `check=ID` and `opens=NAME` stand for.

import type { LinkValue } from '../../state/location';
import { homeworkIn } from '../../views/lab/homework';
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
import { dieselCell, lostContexts, onlyInWideWindow, sharedContexts, threeLabWords } from './basic';
import { aNumber, type Judge, theWords, wordsIn } from './judge';

/** A question whose answer the engine can compute. Its id names its saved answer. */
export interface Check {
  judge: Judge;
  /** Other checks that rest on this answer, and lapse when it changes. */
  supports?: readonly string[];
  /** For an answer that is too long for one line. */
  rows?: number;
}

export const CHECKS = new Map<string, Check>(
  Object.entries({
    'pmi-row': { judge: aNumber(async () => (await dieselCell()).rowTotal, 0) },
    'pmi-column': { judge: aNumber(async () => (await dieselCell()).columnTotal, 0) },
    'pmi-value': { judge: aNumber(async () => (await dieselCell()).pmi, 0.01) },
    'window-lost': { judge: theWords(lostContexts) },
    'window-shared': { judge: theWords(sharedContexts) },
    'topic-word': { judge: onlyInWideWindow },
    'duel-counting': { judge: threeLabWords },
    'duel-predicting': { judge: threeLabWords },
    'misses-first': { judge: aFailingAnalogy('misses-second') },
    'misses-second': { judge: aFailingAnalogy('misses-first') },
    'pair-man': { judge: leanByPronouns('homem|man') },
    'pair-doctor': { judge: leanByPronouns('dentista|doctor') },
    'more-counting': { judge: scoreOf(1) },
    'more-predicting': { judge: scoreOf(3) },
    'own-words': { judge: fifteenKnownWords, supports: ['own-he', 'own-rich'], rows: 4 },
    'own-he': { judge: leansFurthest('gender') },
    'own-rich': { judge: leansFurthest('wealth') },
  }),
);

type Destination = (
  answers: Record<string, string>,
  vectors: string,
) => [route: string, values: Record<string, LinkValue | undefined>];

const unlessEmpty = (words: string[]) => (words.length > 0 ? words : undefined);

/** Where to do a task, when that depends on the site's data or on the answers so far. */
export const DESTINATIONS = new Map<string, Destination>([
  ['two-windows', (_, vectors) => ['lab', homeworkIn(languageOf(vectors)).windows]],
  [
    'duel',
    (answers, vectors) => {
      const words = ['duel-counting', 'duel-predicting'].flatMap((id) => wordsIn(answers[id]));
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
    (answers) => [
      'bias',
      { step: 3, vocabulary: 'common', words: unlessEmpty(ownWords(answers['own-words'])) },
    ],
  ],
]);
