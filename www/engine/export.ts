// Writing a space as a file for other programs.

import type * as wasm from '../generated/engine';
import type { LoadOptions } from '../state/cache';
import { badOption } from './arguments';
import type { Handle } from './thread';

const TYPES = {
  word2vec: 'text/plain',
  'word2vec-binary': 'application/octet-stream',
  projector: 'application/zip',
  'projector-tensors': 'text/tab-separated-values',
  'projector-metadata': 'text/tab-separated-values',
  csv: 'text/csv',
  'csv-semicolon': 'text/csv',
} satisfies Record<wasm.WrittenFormat | 'projector', string>;

export type ExportFormat = keyof typeof TYPES;

/** Between two parts of this size, the worker answers other calls. */
const NUMBERS_A_PART = 200_000;

export async function exportSpace(
  space: { handle: Handle<wasm.Space>; shape: wasm.SpaceShape },
  format: ExportFormat,
  options: LoadOptions,
): Promise<Blob> {
  if (!Object.hasOwn(TYPES, format))
    throw badOption('format', `must be one of ${Object.keys(TYPES).join(', ')}`);
  if (format === 'projector') {
    const tensors = await exportSpace(space, 'projector-tensors', options);
    const metadata = await exportSpace(space, 'projector-metadata', { signal: options.signal });
    return (await import('./zip')).zipOf({ 'tensors.tsv': tensors, 'metadata.tsv': metadata });
  }
  const { words, dimensions } = space.shape;
  const rows = Math.ceil(NUMBERS_A_PART / dimensions);
  const parts: Blob[] = [];
  for (let start = 0; start < words; start += rows) {
    options.signal?.throwIfAborted();
    parts.push(
      new Blob([(await space.handle.writeRows(format, start, start + rows)) as Uint8Array<ArrayBuffer>]),
    );
    options.onProgress?.(Math.min(1, (start + rows) / words));
  }
  return new Blob(parts, { type: TYPES[format] });
}
