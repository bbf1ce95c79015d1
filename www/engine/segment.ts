// The words and sentences of scripts that don't mark them as Latin does. crates/core/src/text/unicode.rs calls this.

import { EngineError } from './errors';

const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]{2,999}/gu;
const ALREADY_CUT = /\p{sc=Han} \p{sc=Han}{1,4} \p{sc=Han}/u;
const OTHER_STOP = /(?![.!?])\p{Sentence_Terminal}/u;
/** The segmenter slows down on a long string. */
const STRETCH = /.{1,2000}/gsu;
const SENTENCE_BREAK = '\u001e';

const segmenters: Partial<Record<'word' | 'sentence', Intl.Segmenter>> = {};

function cut(text: string, granularity: 'word' | 'sentence'): string[] {
  if (!Intl.Segmenter)
    throw new EngineError({ kind: 'noSegmenter' }, 'this script needs Intl.Segmenter: update the browser');
  // A fixed language, so that the reader's own changes nothing.
  segmenters[granularity] ??= new Intl.Segmenter('en', { granularity });
  return Array.from(segmenters[granularity].segment(text), ({ segment }) => segment);
}

/** The line with spaces between its words, and a mark after each sentence that the tokeniser would miss. */
export function segmented(line: string): string {
  const ended = (sentence: string) => (OTHER_STOP.test(sentence) ? sentence + SENTENCE_BREAK : sentence);
  const marked = line.replace(STRETCH, (text) =>
    OTHER_STOP.test(text) ? cut(text, 'sentence').map(ended).join('') : text,
  );
  return ALREADY_CUT.test(line)
    ? marked
    : marked.replace(UNSPACED, (run) => ` ${cut(run, 'word').join(' ')} `);
}
