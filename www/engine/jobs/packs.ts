// From stored bytes to a space.

import { PackJoiner, readStored, type Space } from '../../generated/engine';
import type { Source } from '../blobs';
import { contents } from '../gzip';

export async function joinPack(parts: Source[], words: number, dimensions: number): Promise<Space> {
  const joiner = new PackJoiner(words, dimensions);
  for (const part of parts) joiner.append(await contents(part));
  return joiner.finish();
}

export async function openStored(stored: Source): Promise<Space> {
  return readStored(await contents(stored));
}
