// What the lab asks about a corpus, besides its counts.

import type { Census, DocumentColumns, TrainSettings, Uses } from '../../generated/engine';
import { askCorpus, type CorpusSource, type ReadOptions } from './corpus';

export function takeCensus(source: CorpusSource, reading: ReadOptions, minCount: number): Promise<Census> {
  return askCorpus(source, reading, (corpus) => corpus.census(minCount));
}

export function weighDocuments(
  source: CorpusSource,
  reading: ReadOptions,
  settings: TrainSettings,
): Promise<DocumentColumns> {
  return askCorpus(source, reading, (corpus) => corpus.documentColumns(settings));
}

export function findUses(
  source: CorpusSource,
  reading: ReadOptions,
  word: string,
  beside: string,
): Promise<Uses> {
  return askCorpus(source, reading, (corpus) => corpus.uses(word, beside));
}

const ALL = 2 ** 31;

/** The text as it is counted: a sentence a line, and a space between two words. */
export function sentenceLines(source: CorpusSource, reading: ReadOptions): Promise<string> {
  return askCorpus(source, reading, (corpus) =>
    corpus
      .opening(ALL, ALL, 0)
      .first.map(([words]) => words.join(' '))
      .join('\n'),
  );
}
