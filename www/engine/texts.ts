// The user's own texts, from the page's side: whatever their files are, the engine gets plain text.

import type { LoadOptions } from '../state/cache';
import { asEncoding, asWords, badOption } from './arguments';
import { markedEncoding, nameOf } from './blobs';
import { type CountOptions, count, type GivenText, type TrainOptions, train } from './corpus';
import { contents } from './gzip';
import { inReader } from './pool';
import { checkedChoices, type ReadNotice, type TableChoices, type TableView } from './reading/choices';
import { kindOf } from './reading/kinds';
import { STOP_WORDS } from './reading/stopWords';
import type { ExtractOptions } from './reading/texts';
import { isZip } from './unzip';

export interface Extracted {
  /** The file itself, if it was plain text already. */
  file: Blob;
  notices: ReadNotice[];
}

export interface TextOptions extends Pick<TableChoices, 'separator' | 'header' | 'skipRows' | 'textColumn'> {
  stopWords?: keyof typeof STOP_WORDS;
}

const OPENING_BYTES = 1024;

async function isPlain(file: Blob): Promise<boolean> {
  const start = await contents(file, OPENING_BYTES);
  return (
    !(await isZip(file)) &&
    kindOf(nameOf(file), new TextDecoder(markedEncoding(start)).decode(start)) === 'plain'
  );
}

export async function extract(
  files: Blob[],
  { encoding, otherEncoding, ...choices }: ExtractOptions,
  { signal, onTable }: LoadOptions & { onTable?(table: TableView): void } = {},
): Promise<Extracted> {
  const options = { ...checkedChoices(choices), encoding: asEncoding(encoding), otherEncoding };
  const [first, second] = files;
  const isUntouched = Object.values(options).every((value) => value === undefined);
  if (first && !second && isUntouched && (await isPlain(first))) return { file: first, notices: [] };
  const notices: ReadNotice[] = [];
  const bytes = await inReader(
    (call) =>
      call.extractTexts(files, options, ({ table, notice }) => {
        if (table) onTable?.(table);
        if (notice) notices.push(notice);
      }),
    signal,
  );
  return { file: new Blob([bytes]), notices };
}

/** For the page API, whose options are about the files as well as the job. */
async function prepared<Options extends CountOptions | TrainOptions>(
  given: GivenText,
  all: Options & TextOptions,
) {
  const { separator, header, skipRows, textColumn, encoding, stopWords, leaveOut = [], ...rest } = all;
  if (stopWords !== undefined && !Object.hasOwn(STOP_WORDS, stopWords))
    throw badOption('stopWords', "must be 'en' or 'pt'");
  const options = { ...rest, leaveOut: [...asWords(leaveOut), ...(stopWords ? STOP_WORDS[stopWords] : [])] };
  const choices = { separator, header, skipRows, textColumn, encoding: asEncoding(encoding) };
  if (typeof given === 'string' && textColumn === undefined) return { source: given, options, notices: [] };
  const files = typeof given === 'string' ? [new Blob([given])] : [given].flat();
  if (!files.every((file) => file instanceof Blob))
    throw badOption('corpus', 'must be a string, a Blob or an array of Blobs');
  const { file, notices } = await extract(files, choices, { signal: all.signal });
  return { source: file, options, notices };
}

export async function countFiles(given: GivenText, all: CountOptions & TextOptions = {}) {
  const { source, options, notices } = await prepared(given, all);
  return count(source, options, notices);
}

export async function trainFiles(given: GivenText, all: TrainOptions & TextOptions = {}) {
  const { source, options, notices } = await prepared(given, all);
  return train(source, options, notices);
}
