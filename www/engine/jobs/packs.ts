// From stored bytes to a space.

import { PackJoiner, readStored, type Space } from '../../generated/engine';
import { gunzip } from '../gzip';

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await (await gunzip(blob)).arrayBuffer());
}

export async function joinPack(parts: Blob[], words: number, dimensions: number): Promise<Space> {
  const joiner = new PackJoiner(words, dimensions);
  for (const part of parts) joiner.append(await bytesOf(part));
  return joiner.finish();
}

export async function openStored(stored: Blob): Promise<Space> {
  return readStored(await bytesOf(stored));
}
