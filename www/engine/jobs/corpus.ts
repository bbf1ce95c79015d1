// From strings and files to a corpus.

import { Corpus, type Counts, defaultSettings, type Reading, refuseForeign } from '../../generated/engine';
import { markedEncoding, nameOf, type Source } from '../blobs';
import type { Bytes } from '../delivery';
import { EngineError, inFile } from '../errors';
import { contentsWithin } from '../gzip';
import { maxTextBytes } from '../limits';

/** A text, or one or more text files. */
export type CorpusSource = string | Source | Source[];

export interface ReadOptions extends Partial<Reading> {
  /** For files with neither a byte-order mark nor a charset in their type. Unless it is given they must be UTF-8. */
  encoding?: string;
}

export const SIGNATURE_BYTES = 1024;
export const FILE_BREAK = '\n\u001c\n';

function tooLarge(): never {
  const limit = maxTextBytes();
  throw new EngineError(
    { kind: 'textTooLarge', limit },
    `the text is too large: the limit is ${limit / 1e6} MB`,
  );
}

export const binaryFile = () =>
  new EngineError({ kind: 'foreignFile', found: 'binary' }, 'this file is binary data, not text');

/** A file's bytes, where `taken` of those that a text may have are taken already. */
export async function textBytes(file: Source, taken = 0): Promise<Bytes> {
  return (await contentsWithin(file, maxTextBytes() - taken)) ?? tooLarge();
}

/** U+FFFD stands for bytes that could not be read, but scraped text also holds it in its own right. */
function isValidUtf8(bytes: Bytes): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export function decode(bytes: Bytes, type: string, given?: string): string {
  const encoding = /charset=(?!utf-8)([\w-]+)/.exec(type)?.[1] ?? given;
  const text = new TextDecoder(markedEncoding(bytes) ?? encoding).decode(bytes);
  if (text.slice(0, SIGNATURE_BYTES).includes('\0')) throw binaryFile();
  const garbled = encoding ? -1 : text.indexOf('\ufffd');
  if (garbled < 0 || isValidUtf8(bytes)) return text;
  const line = text.slice(0, garbled).split('\n').length;
  const message = `line ${line} is not in the UTF-8 encoding; give the file's encoding, such as windows-1252`;
  throw new EngineError({ kind: 'encoding', line }, message);
}

export async function readText(source: CorpusSource, encoding?: string): Promise<string> {
  if (typeof source === 'string') return source;
  const texts: string[] = [];
  let size = 0;
  for (const file of [source].flat()) {
    const bytes = await textBytes(file, size);
    size += bytes.length;
    try {
      refuseForeign(bytes.subarray(0, SIGNATURE_BYTES));
      texts.push(decode(bytes, file.type, encoding));
    } catch (error) {
      throw inFile(nameOf(file), error);
    }
  }
  return texts.join(FILE_BREAK);
}

export async function readCorpus(
  source: CorpusSource,
  { encoding, ...reading }: ReadOptions = {},
): Promise<Corpus> {
  const text = await readText(source, encoding);
  if (text.length > maxTextBytes()) tooLarge();
  return new Corpus(text, reading);
}

/** Reads the corpus for one question, and frees it. */
export async function askCorpus<Answer>(
  source: CorpusSource,
  reading: ReadOptions,
  question: (corpus: Corpus) => Answer,
): Promise<Answer> {
  const corpus = await readCorpus(source, reading);
  try {
    return question(corpus);
  } finally {
    corpus.free();
  }
}

export function countCorpus(
  source: CorpusSource,
  reading: ReadOptions,
  given: { window?: number; minCount?: number },
): Promise<Counts> {
  return askCorpus(source, reading, (corpus) => {
    const { window, minCount } = {
      ...defaultSettings({ method: 'ppmi-svd', words: corpus.size() }),
      ...given,
    };
    return corpus.count(window, minCount);
  });
}
