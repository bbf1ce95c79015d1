// Opening the user's own vectors.

import type { LoadOptions } from '../state/cache';
import { asCount, asEncoding, badOption, refuseOthers } from './arguments';
import { maxNumbers } from './limits';
import { inReader } from './pool';
import { checkedChoices, type ReadNotice, type TableChoices, type TableView } from './reading/choices';
import { Space } from './space';

export interface OpenOptions extends LoadOptions, Omit<TableChoices, 'textColumn'> {
  /** Reads only the first words of the file. */
  maxWords?: number;
  /** For text without a byte-order mark. Unless it is given the text must be UTF-8. */
  encoding?: string;
  /** The name of the file to read, where a zip holds several sets of vectors. */
  member?: string;
  /** Called with the first rows of a table, and how it is read. */
  onTable?(table: TableView): void;
}

/** One file of vectors, or the two files of a two-file format in either order. Any may be gzipped or zipped. */
export async function open(...given: Blob[] | [...Blob[], OpenOptions]): Promise<Space> {
  const last = given.at(-1);
  const hasOptions = given.length > 1 && typeof last === 'object' && !(last instanceof Blob);
  const files: unknown[] = hasOptions ? given.slice(0, -1) : given;
  if (files.length === 0 || !files.every((file) => file instanceof Blob))
    throw badOption('files', 'must be one or more Blobs, each as an argument of its own');
  const { maxWords, encoding, member, onProgress, onTable, signal, ...rest } = (hasOptions && last) || {};
  const { separator, header, skipRows, wordColumn, numberColumns, keepLastRow, ...others } = rest;
  refuseOthers(others);
  const job = {
    ...checkedChoices({ separator, header, skipRows, wordColumn, numberColumns, keepLastRow }),
    maxWords: maxWords === undefined ? undefined : asCount('maxWords', maxWords, 1),
    maxNumbers: maxNumbers(),
    encoding: asEncoding(encoding),
    member,
    files,
  };
  return inReader(async (call) => {
    const notices: ReadNotice[] = [];
    const opened = await call.openVectors(job, ({ progress, table, notice }) => {
      if (progress !== undefined) onProgress?.(progress);
      if (table) onTable?.(table);
      if (notice) notices.push(notice);
    });
    const space = await Space.of(await opened.space(), [...notices, ...(await opened.notices())]);
    await opened.free();
    return space;
  }, signal);
}
