// What the lab asks about a corpus, besides its counts.

import type { Census, Corpus, DocumentColumns, TrainSettings } from '../../generated/engine';
import { type CorpusSource, type ReadOptions, readCorpus } from './corpus';

async function ask<Answer>(source: CorpusSource, reading: ReadOptions, question: (corpus: Corpus) => Answer) {
  const corpus = await readCorpus(source, reading);
  try {
    return question(corpus);
  } finally {
    corpus.free();
  }
}

export function takeCensus(source: CorpusSource, reading: ReadOptions, minCount: number): Promise<Census> {
  return ask(source, reading, (corpus) => corpus.census(minCount));
}

export function weighDocuments(
  source: CorpusSource,
  reading: ReadOptions,
  settings: TrainSettings,
): Promise<DocumentColumns> {
  return ask(source, reading, (corpus) => corpus.documentColumns(settings));
}
