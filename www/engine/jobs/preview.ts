// A look at a corpus before it is trained on.

import type { CorpusOpening, Sentences } from '../../generated/engine';
import { askCorpus, type CorpusSource, type ReadOptions, readText } from './corpus';

export interface CorpusPreview {
  opening: CorpusOpening;
  /** How the text was read, and how it looks as if it should be. */
  sentences: Sentences;
  suggested: Sentences;
}

const SENTENCES_SHOWN = 5;
const WORDS_SHOWN = 24;
const COMMONEST_SHOWN = 24;
const SAMPLE_LENGTH = 100_000;

/** Prose has a full stop at least this often; a list of bare sentences may have a stray one. */
const LINES_A_STOP = 10;

/** Prose is text whose lines end in mid-sentence, or whose sentences end in mid-line. */
function suggestSentences(text: string): Sentences {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  const stopsAtLineEnd = count(/[.!?…]["”’»)]? *$/gm);
  const stopsInLine = count(/\p{Ll}{3}[.!?…]["”’»)]? +["“«]?\p{Lu}/gu);
  const otherStopsInLine = count(/(?![.!?])\p{Sentence_Terminal} *\p{L}/gu);
  const wrappedLines = count(/^.{29,}[\p{L},;] *\r?\n *\p{Ll}/gmu);
  const lines = count(/\S *$/gm);
  if (otherStopsInLine > 0 && otherStopsInLine * LINES_A_STOP >= lines) return 'prose';
  const isPunctuated = (stopsAtLineEnd + stopsInLine) * LINES_A_STOP >= lines;
  return isPunctuated && 2 * (stopsInLine + wrappedLines) > stopsAtLineEnd ? 'prose' : 'lines';
}

export async function previewCorpus(
  source: CorpusSource,
  { encoding, ...reading }: ReadOptions,
): Promise<CorpusPreview> {
  const text = await readText(source, encoding);
  const suggested = suggestSentences(text);
  const sentences = reading.sentences ?? suggested;
  const opening = await askCorpus(text, { ...reading, sentences }, (corpus) =>
    corpus.opening(SENTENCES_SHOWN, WORDS_SHOWN, COMMONEST_SHOWN),
  );
  return { opening, sentences, suggested };
}
