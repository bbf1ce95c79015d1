// Where a safetensors or NumPy file keeps its matrix, as its header says.

import type { NumberType, Tensor } from '../../generated/engine';
import { held, type Source } from '../blobs';
import { EngineError } from '../errors';
import { contents } from '../gzip';
import { textBytes } from '../jobs/corpus';

const LONGEST_HEADER = 100_000_000;
const NUMBER_TYPES: NumberType[] = ['F16', 'BF16', 'F32', 'F64'];
const NUMPY_TYPES: Record<string, NumberType> = { '<f2': 'F16', '<f4': 'F32', '<f8': 'F64' };

export interface Matrix {
  file: Source;
  tensor: Tensor;
}

interface Entry {
  dtype: NumberType;
  shape?: number[];
  data_offsets: [start: number, end: number];
}

const noMatrix = () =>
  new EngineError({ kind: 'noMatrix' }, `the file has no matrix of ${NUMBER_TYPES.join(', ')} numbers`);
const damaged = () =>
  new EngineError({ kind: 'brokenRow', row: 1 }, 'the file looks cut off or damaged at its start');

/** Eight bytes of length, then JSON. The matrix with the most rows is, in a whole model too, the table of words. */
export async function safetensorsMatrix(file: Source): Promise<Matrix> {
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
    throw damaged();
  }
  const [tensor] = tensors.sort((a, b) => b.rows - a.rows);
  if (!tensor) throw noMatrix();
  return { file, tensor };
}

/** The header is a Python dictionary, which ends its line. */
export async function numpyMatrix(file: Source): Promise<Matrix> {
  const head = new TextDecoder('latin1').decode(await contents(file, 1 << 16));
  const header = /^.{10}.*?\}\s*?\n/s.exec(head)?.[0];
  if (!header) throw damaged();
  const dtype = NUMPY_TYPES[/'descr': '(.*?)'/.exec(header)?.[1] ?? ''];
  const [, rows, dimensions] = /'shape': \((\d+)L?, (\d+)L?\)/.exec(header)?.map(Number) ?? [];
  if (!dtype || !rows || !dimensions) throw noMatrix();
  const tensor = { dtype, rows, dimensions, start: header.length };
  return header.includes("'fortran_order': True") ? rowByRow({ file, tensor }) : { file, tensor };
}

/** pandas keeps a table column by column, and NumPy saves it that way. */
async function rowByRow({ file, tensor }: Matrix): Promise<Matrix> {
  const { dtype, rows, dimensions, start } = tensor;
  const [bytes, size] = [(await textBytes(file)).subarray(start), Number(dtype.slice(1)) / 8];
  if (bytes.length < rows * dimensions * size) throw damaged();
  // The header's place stays, so that the numbers can't pass for gzip's signature.
  const turned = new Uint8Array(start + rows * dimensions * size);
  for (let row = 0, to = start; row < rows; row++)
    for (let column = 0; column < dimensions; column++)
      for (let at = (column * rows + row) * size, end = at + size; at < end; at++)
        turned[to++] = bytes[at] ?? 0;
  return { file: held(turned, file), tensor };
}
