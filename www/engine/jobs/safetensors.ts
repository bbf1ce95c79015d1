// The header of a safetensors file: eight bytes of length, then JSON that says where each tensor lies.

import type { NumberType, Tensor } from '../../generated/engine';
import type { Source } from '../blobs';
import { EngineError } from '../errors';
import { contents } from '../gzip';

const LONGEST_HEADER = 100_000_000;
const NUMBER_TYPES: NumberType[] = ['F16', 'BF16', 'F32', 'F64'];

interface Entry {
  dtype: NumberType;
  shape?: number[];
  data_offsets: [start: number, end: number];
}

/** The matrix with the most rows, which in a whole model too is the table of words. */
export async function findTensor(file: Source): Promise<Tensor> {
  const length = new DataView((await contents(file, 8)).buffer).getUint32(0, true);
  const header = await contents(file, 8 + Math.min(length, LONGEST_HEADER));
  const tensors: Tensor[] = [];
  try {
    for (const { dtype, shape, data_offsets } of Object.values<Entry>(
      JSON.parse(new TextDecoder().decode(header.subarray(8))),
    )) {
      const [rows, dimensions, ...others] = Array.isArray(shape) ? shape : [];
      if (rows && dimensions && others.length === 0 && NUMBER_TYPES.includes(dtype))
        tensors.push({ dtype, rows, dimensions, start: 8 + length + data_offsets[0] });
    }
  } catch {
    throw new EngineError({ kind: 'brokenRow', row: 1 }, 'the file looks cut off or damaged in its header');
  }
  const [table] = tensors.sort((a, b) => b.rows - a.rows);
  if (table) return table;
  throw new EngineError({ kind: 'noMatrix' }, `the file has no matrix of ${NUMBER_TYPES.join(', ')} numbers`);
}
