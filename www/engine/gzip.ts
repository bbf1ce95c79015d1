// Gzip is told by its first bytes, since hosts and people rename or unpack such files at will.

import { EngineError } from './errors';

export async function isGzip(blob: Blob): Promise<boolean> {
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

/** The blob's contents if it is gzipped, otherwise the blob itself. */
export async function gunzip(blob: Blob): Promise<Blob> {
  if (!(await isGzip(blob))) return blob;
  try {
    return await new Response(blob.stream().pipeThrough(new DecompressionStream('gzip'))).blob();
  } catch {
    const file = blob instanceof File ? blob.name : '';
    throw new EngineError({ kind: 'damagedArchive', file }, `the gzip file ${file} is damaged or cut off`);
  }
}
