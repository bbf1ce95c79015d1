// From strings and files to a corpus.

import { Corpus, type Counts, type Reading } from '../../generated/engine';
import { EngineError } from '../errors';
import { gunzip } from '../gzip';

/** A text, or one or more text files. */
export type CorpusSource = string | Blob | Blob[];

export interface ReadOptions extends Partial<Reading> {
  /** For files without a byte-order mark. Unless it is given they must be UTF-8. */
  encoding?: string;
}

/** Three times all of text8. */
const MAX_TEXT_BYTES = 300_000_000;
const FILE_BREAK = '\n\u001c\n';

declare const FileReaderSync: new () => { readAsText(blob: Blob, encoding?: string): string };

function checkSize(bytes: number): void {
  if (bytes <= MAX_TEXT_BYTES) return;
  const message = `the text is too large: the limit is ${MAX_TEXT_BYTES / 1e6} MB`;
  throw new EngineError({ kind: 'textTooLarge', limit: MAX_TEXT_BYTES }, message);
}

function decode(blob: Blob, file: string, encoding?: string): string {
  const text = new FileReaderSync().readAsText(blob, encoding);
  const garbled = encoding ? -1 : text.indexOf('\ufffd');
  if (garbled < 0) return text;
  const line = text.slice(0, garbled).split('\n').length;
  const message = `${file || 'the file'} is not in the UTF-8 encoding (line ${line}); give its encoding, such as windows-1252`;
  throw new EngineError({ kind: 'encoding', file, line }, message);
}

export async function readText(source: CorpusSource, encoding?: string): Promise<string> {
  if (typeof source === 'string') return source;
  const texts: string[] = [];
  let bytes = 0;
  for (const file of [source].flat()) {
    const blob = await gunzip(file);
    bytes += blob.size;
    checkSize(bytes);
    texts.push(decode(blob, file instanceof File ? file.name : '', encoding));
  }
  return texts.join(FILE_BREAK);
}

export async function readCorpus(
  source: CorpusSource,
  { encoding, ...reading }: ReadOptions = {},
): Promise<Corpus> {
  const text = await readText(source, encoding);
  checkSize(text.length);
  return new Corpus(new TextEncoder().encode(text), reading);
}

export async function countCorpus(
  source: CorpusSource,
  options: ReadOptions,
  window: number,
  minCount: number,
): Promise<Counts> {
  const corpus = await readCorpus(source, options);
  try {
    return corpus.count(window, minCount);
  } finally {
    corpus.free();
  }
}
