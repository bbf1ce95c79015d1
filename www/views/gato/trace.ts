import { engine } from '../../engine/pool';
import type { ChainInput, ChainOutline } from '../../generated/engine';
import { chooseCell, choosePairs, compare, type Traced } from '../../widgets/counting/chain';

/** Everything that the steps show, so that stepping never waits for the engine. */
export async function askRow(
  input: ChainInput,
  outline: ChainOutline,
  wanted: string,
  chosen: readonly string[],
) {
  const [word] = chooseCell(outline, [wanted, '']);
  const [row, counts, plane, pairs] = await Promise.all([
    engine().chainRow(input, word),
    engine().chainMatrix(input, 'counts'),
    engine().chainPlane(input, true, [], new Float32Array()),
    choosePairs(input, outline, chosen, word).then((pairs) => compare(input, outline, pairs)),
  ]);
  const isUnknown = wanted !== '' && wanted.normalize().toLowerCase() !== word;
  const ppmi = new Map(row.cells.map(({ trace }) => [trace.context, trace.cell.ppmi]));
  const ppmiRow = outline.words.map((context) => ppmi.get(context) ?? 0);
  return { row, ppmiRow, counts, plane, pairs, unknown: isUnknown ? wanted : undefined };
}

export type Trace = Traced<Awaited<ReturnType<typeof askRow>>>;
