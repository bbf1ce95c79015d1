import type { Counts } from '../../../engine/corpus';
import type { Cell } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { fixed, significant, whole } from '../../../i18n/format';
import { Word } from '../../../i18n/Word';
import { Explain } from '../../../ui/Explain';
import { Call, Formula, Frac, Num, Op } from '../../../ui/math';
import { ifKnown } from '../../../widgets/experiments/compare';

interface Meetings {
  word: string;
  rows: { context: string; cell?: Cell }[];
}

export async function meetingsOf(
  counts: Counts,
  word: string,
  contexts: readonly string[],
): Promise<Meetings> {
  const row = async (context: string) => ({ context, cell: await ifKnown(counts.cell(word, context)) });
  return { word, rows: await Promise.all(contexts.map(row)) };
}

/** How often a word meets some contexts, beside how often chance would have it. */
export function CellTable({ of: { word, rows } }: { of: Meetings }) {
  const t = useLaterText().lab;
  return (
    <table class="table" aria-label={t.matrix.lookUp}>
      <thead>
        <tr>
          <th scope="col">
            <Word tone="centre">{word}</Word> +
          </th>
          <th scope="col">{t.matrix.count}</th>
          <th scope="col">{t.matrix.expected}</th>
          <th scope="col">PPMI</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ context, cell }) => (
          <tr key={context}>
            <th scope="row">
              <Word tone="context">{context}</Word>
            </th>
            {cell ? (
              <Operands of={cell} />
            ) : (
              <td colSpan={3} class="muted">
                {t.notInVocabulary}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Operands({ of: cell }: { of: Cell }) {
  const { matrix } = useLaterText().lab;
  const totals = (
    <>
      <Num value={cell.rowTotal} tone="centre" />
      <Op>×</Op>
      <Num value={cell.columnTotal} tone="context" />
    </>
  );
  return (
    <>
      <td>{whole(cell.count)}</td>
      <td>
        <Explain value={significant(cell.expected, 3)}>
          {matrix.whyExpected}
          <Formula block>
            <Frac over={totals} under={<Num value={cell.total} />} />
            <Op>=</Op>
            <Num value={cell.expected} digits={4} />
          </Formula>
        </Explain>
      </td>
      <td>
        <Explain value={fixed(cell.ppmi)}>
          {cell.count > 0 ? matrix.whyPpmi : matrix.neverMet}
          {cell.count > 0 && (
            <Formula block>
              <Call name="log" base={2}>
                <Frac over={<Num value={cell.count} />} under={<Num value={cell.expected} digits={4} />} />
              </Call>
              <Op>=</Op>
              <Num value={cell.pmi} digits={2} />
            </Formula>
          )}
        </Explain>
      </td>
    </>
  );
}
