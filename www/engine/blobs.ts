// Reading parts of a file without holding all of it.

import type { Bytes } from './delivery';

/**
 * The part of a Blob that workers get. They hold no real ones, which WebKit won't let them read in a page
 * opened from a disk. Nor is there `stream()`: WebKit's reads the whole file at once, whatever was asked.
 */
export interface Source {
  readonly size: number;
  readonly type: string;
  readonly name?: string;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** Small at first, since many readers want only the start. */
const SLICES = { first: 1 << 18, largest: 1 << 22 };

const BYTE_ORDER_MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

export async function bytesOf(file: Source, start = 0, end = file.size): Promise<Bytes> {
  return new Uint8Array(await file.slice(start, end).arrayBuffer());
}

export async function bytesAt(file: Source, start: number, end: number): Promise<DataView> {
  return new DataView(await file.slice(start, end).arrayBuffer());
}

/** Bytes that are already at hand, as a file. */
export function held(bytes: Bytes, { name, type = '' }: Partial<Source> = {}): Source {
  const slice = (start: number, end: number) => ({ arrayBuffer: async () => bytes.slice(start, end).buffer });
  return { name, type, size: bytes.length, slice };
}

export function nameOf(file: Source): string {
  return file.name ?? '';
}

export function markedEncoding(start: Bytes): string | undefined {
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) =>
    mark.every((byte, at) => start[at] === byte),
  )?.[0];
}

/** The file's bytes in order. After the first slice, each is read while the one before is in use. */
export async function* slices(file: Source): AsyncGenerator<Bytes> {
  let [start, size] = [0, SLICES.first];
  const read = () => {
    const slice = start < file.size ? file.slice(start, start + size).arrayBuffer() : undefined;
    // The reader may stop before it asks for this one.
    slice?.catch(Boolean);
    [start, size] = [start + size, Math.min(4 * size, SLICES.largest)];
    return slice;
  };
  const first = await read();
  if (first) yield new Uint8Array(first);
  for (let slice = read(); slice; ) {
    const bytes = new Uint8Array(await slice);
    slice = read();
    yield bytes;
  }
}

/** The first `limit` bytes of some pieces, or all of them. */
export async function gather(
  pieces: AsyncIterable<Bytes> | Bytes[],
  limit = Number.POSITIVE_INFINITY,
): Promise<Bytes> {
  const gathered: Bytes[] = [];
  let size = 0;
  for await (const piece of pieces) {
    gathered.push(piece.subarray(0, limit - size));
    size = Math.min(limit, size + piece.length);
    if (size === limit) break;
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const piece of gathered) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
