// Opening the user's own vectors.

import type { LoadOptions } from '../state/cache';
import { asCount, asEncoding, badOption, refuseOthers } from './arguments';
import { maxNumbers } from './limits';
import { inOwnWorker } from './pool';
import { Space } from './space';
import { unzip } from './unzip';

export interface OpenOptions extends LoadOptions {
  /** Reads only the first words of the file. */
  maxWords?: number;
  /** For text without a byte-order mark. Unless it is given the text must be UTF-8. */
  encoding?: string;
  /** The name of the file to read, where a zip holds several sets of vectors. */
  member?: string;
}

/** One file of vectors, or the two files of a two-file format in either order. Any may be gzipped or zipped. */
export async function open(...given: Blob[] | [...Blob[], OpenOptions]): Promise<Space> {
  const last = given.at(-1);
  const hasOptions = given.length > 1 && typeof last === 'object' && !(last instanceof Blob);
  const files: unknown[] = hasOptions ? given.slice(0, -1) : given;
  if (files.length === 0 || !files.every((file) => file instanceof Blob))
    throw badOption('files', 'must be one or more Blobs, each as an argument of its own');
  const { maxWords, encoding, member, onProgress, signal, ...others } = (hasOptions && last) || {};
  refuseOthers(others);
  const job = {
    maxWords: maxWords === undefined ? undefined : asCount('maxWords', maxWords, 1),
    maxNumbers: maxNumbers(),
    encoding: asEncoding(encoding),
    member,
    files: await unzip(files),
  };
  return inOwnWorker(async (call) => {
    const opened = await call.openVectors(job, (fraction) => onProgress?.(fraction));
    const space = await Space.of(await opened.space(), await opened.notices());
    await opened.free();
    return space;
  }, signal);
}
