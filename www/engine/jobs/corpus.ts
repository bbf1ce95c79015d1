// From strings and files to a corpus.

import { Corpus, type Counts, type Reading, refuseForeign } from '../../generated/engine';
import { nameOf } from '../blobs';
import { EngineError, inFile } from '../errors';
import { gunzipUpTo, unpackedSize } from '../gzip';
import { MAX_TEXT_BYTES } from '../limits';

/** A text, or one or more text files. */
export type CorpusSource = string | Blob | Blob[];

export interface ReadOptions extends Partial<Reading> {
  /** For files with neither a byte-order mark nor a charset in their type. Unless it is given they must be UTF-8. */
  encoding?: string;
}

const SIGNATURE_BYTES = 1024;
const FILE_BREAK = '\n\u001c\n';

declare const FileReaderSync: new () => { readAsText(blob: Blob, encoding?: string): string };

function checkSize(bytes: number): void {
  if (bytes <= MAX_TEXT_BYTES) return;
  const message = `the text is too large: the limit is ${MAX_TEXT_BYTES / 1e6} MB`;
  throw new EngineError({ kind: 'textTooLarge', limit: MAX_TEXT_BYTES }, message);
}

/** U+FFFD stands for bytes that could not be read, but scraped text also holds it in its own right. */
async function isValidUtf8(blob: Blob): Promise<boolean> {
  const bytes = await blob.arrayBuffer();
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

async function decode(blob: Blob, given?: string): Promise<string> {
  const encoding = /charset=(?!utf-8)([\w-]+)/.exec(blob.type)?.[1] ?? given;
  refuseForeign(new Uint8Array(await blob.slice(0, SIGNATURE_BYTES).arrayBuffer()));
  const text = new FileReaderSync().readAsText(blob, encoding);
  if (text.slice(0, SIGNATURE_BYTES).includes('\0'))
    throw new EngineError({ kind: 'foreignFile', found: 'binary' }, 'this file is binary data, not text');
  const garbled = encoding ? -1 : text.indexOf('\ufffd');
  if (garbled < 0 || (await isValidUtf8(blob))) return text;
  const line = text.slice(0, garbled).split('\n').length;
  const message = `line ${line} is not in the UTF-8 encoding; give the file's encoding, such as windows-1252`;
  throw new EngineError({ kind: 'encoding', line }, message);
}

export async function readText(source: CorpusSource, encoding?: string): Promise<string> {
  if (typeof source === 'string') return source;
  const files = [source].flat();
  checkSize((await Promise.all(files.map(unpackedSize))).reduce((sum, size) => sum + size, 0));
  const texts: string[] = [];
  let bytes = 0;
  for (const file of files) {
    const blob = await gunzipUpTo(file, MAX_TEXT_BYTES - bytes + 1);
    bytes += blob.size;
    checkSize(bytes);
    const text = await decode(blob, encoding).catch((error) => {
      throw inFile(nameOf(file), error);
    });
    texts.push(text);
  }
  return texts.join(FILE_BREAK);
}

export async function readCorpus(
  source: CorpusSource,
  { encoding, ...reading }: ReadOptions = {},
): Promise<Corpus> {
  const text = await readText(source, encoding);
  checkSize(text.length);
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
  window: number,
  minCount: number,
): Promise<Counts> {
  return askCorpus(source, reading, (corpus) => corpus.count(window, minCount));
}
