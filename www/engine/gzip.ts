// Gzip is told by its first bytes, since hosts and people rename or unpack such files at will.

import { bytesAt, gather, nameOf, type Piece } from './blobs';
import { EngineError } from './errors';

/** Text and vectors pack to a third or so. A claim beyond this is the rubble at the end of a cut-off file. */
const BELIEVABLE_RATIO = 20;

async function isGzip(blob: Blob): Promise<boolean> {
  return blob.size > 2 && (await bytesAt(blob, 0, 2)).getUint16(0) === 0x1f8b;
}

/** The size of the blob's contents, without unpacking it. For gzip it is the file's own claim, or an estimate. */
export async function unpackedSize(blob: Blob): Promise<number> {
  if (blob.size < 4 || !(await isGzip(blob))) return blob.size;
  let size = (await bytesAt(blob, -4)).getUint32(0, true);
  // Gzip keeps only 32 bits of the size.
  while (size < blob.size / 1.1 - 1000) size += 2 ** 32;
  return size <= BELIEVABLE_RATIO * blob.size ? size : 3 * blob.size;
}

/** The blob's contents piece by piece, unpacked if it is gzipped. Leaving the loop stops the reading. */
export async function* pieces(blob: Blob): AsyncGenerator<Piece> {
  const isPacked = await isGzip(blob);
  const reader = (
    isPacked ? blob.stream().pipeThrough(new DecompressionStream('gzip')) : blob.stream()
  ).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (error) {
    throw isPacked ? damagedArchive(nameOf(blob)) : error;
  } finally {
    reader.cancel().catch(Boolean);
  }
}

export function damagedArchive(file: string): EngineError {
  return new EngineError({ kind: 'damagedArchive', file }, `${file || 'the archive'} is damaged or cut off`);
}

/** The blob's contents, as far as `limit` bytes, if it is gzipped; otherwise the blob itself. */
export async function gunzipUpTo(blob: Blob, limit: number): Promise<Blob> {
  return (await isGzip(blob)) ? gather(pieces(blob), limit, blob.type) : blob;
}

export function gunzip(blob: Blob): Promise<Blob> {
  return gunzipUpTo(blob, Number.POSITIVE_INFINITY);
}
