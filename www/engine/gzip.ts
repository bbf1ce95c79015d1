// Gzip is told by its first bytes, since hosts and people rename or unpack such files at will.

import { bytesAt, bytesOf, gather, nameOf, type Source, slices } from './blobs';
import type { Bytes } from './delivery';
import { EngineError } from './errors';

/** Text and vectors pack to a third or so. A claim beyond this is the rubble at the end of a cut-off file. */
const BELIEVABLE_RATIO = 20;

/** All that one helping unpacks to is held at once, and that can be a thousand times its size. */
const HELPING = 1 << 14;

async function isGzip(file: Source): Promise<boolean> {
  return file.size > 2 && (await bytesAt(file, 0, 2)).getUint16(0) === 0x1f8b;
}

/** The size of the file's contents, without unpacking it. For gzip it is the file's own claim, or an estimate. */
export async function unpackedSize(file: Source): Promise<number> {
  if (file.size < 4 || !(await isGzip(file))) return file.size;
  let size = (await bytesAt(file, file.size - 4, file.size)).getUint32(0, true);
  // Gzip keeps only 32 bits of the size.
  while (size < file.size / 1.1 - 1000) size += 2 ** 32;
  return size <= BELIEVABLE_RATIO * file.size ? size : 3 * file.size;
}

async function* unpacked(file: Source): AsyncGenerator<Bytes> {
  const source = slices(file);
  let unreadable: unknown;
  const packed = new ReadableStream<BufferSource>({
    async pull(stream) {
      const { value: slice } = await source.next().catch((error: unknown) => {
        unreadable = error;
        throw error;
      });
      if (!slice) return stream.close();
      for (let at = 0; at < slice.length; at += HELPING) stream.enqueue(slice.subarray(at, at + HELPING));
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream('gzip')).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch {
    throw unreadable ?? damagedArchive(nameOf(file));
  } finally {
    reader.cancel().catch(Boolean);
  }
}

/** The file's contents piece by piece, unpacked if it is gzipped. Leaving the loop stops the reading. */
export async function* pieces(file: Source): AsyncGenerator<Bytes> {
  yield* (await isGzip(file)) ? unpacked(file) : slices(file);
}

export function damagedArchive(file: string): EngineError {
  return new EngineError({ kind: 'damagedArchive', file }, `${file || 'the archive'} is damaged or cut off`);
}

/** The file's contents, unpacked if it is gzipped, as far as `limit` bytes. */
export async function contents(file: Source, limit = Number.POSITIVE_INFINITY): Promise<Bytes> {
  if (await isGzip(file)) return gather(unpacked(file), limit);
  return bytesOf(file, 0, Math.min(limit, file.size));
}

/** All of the file's contents, unless there are more than `limit` bytes. Too many are counted, not held. */
export async function contentsWithin(file: Source, limit: number): Promise<Bytes | undefined> {
  if ((await unpackedSize(file)) > limit) return undefined;
  if (!(await isGzip(file))) return contents(file);
  const believable = BELIEVABLE_RATIO * file.size;
  let [kept, size] = [[] as Bytes[], 0];
  for await (const piece of unpacked(file)) {
    size += piece.length;
    if (size > limit) return undefined;
    if (size > believable) kept = [];
    else kept.push(piece);
  }
  return size > believable ? contents(file) : gather(kept);
}
