// Reading parts of a file without holding all of it.

export type Piece = Uint8Array<ArrayBuffer>;

export async function bytesAt(blob: Blob, start: number, end?: number): Promise<DataView> {
  return new DataView(await blob.slice(start, end).arrayBuffer());
}

export function nameOf(blob: Blob): string {
  return blob instanceof File ? blob.name : '';
}

/** The first `limit` bytes of some pieces, or all of them. */
export async function gather(source: AsyncIterable<Piece>, limit: number, type = ''): Promise<Blob> {
  const gathered: Piece[] = [];
  let size = 0;
  for await (const piece of source) {
    gathered.push(piece);
    size += piece.length;
    if (size >= limit) break;
  }
  return new Blob(gathered).slice(0, Math.min(size, limit), type);
}
