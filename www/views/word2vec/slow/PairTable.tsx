import type { ComponentChildren } from 'preact';
import { useLaterText } from '../../../i18n';
import { percent, signed } from '../../../i18n/format';
import { Word } from '../../../i18n/Word';
import { Num, Op, Parens } from '../../../ui/math';
import { Scroll } from '../../../ui/Panel';
import { colourLimit } from '../../../widgets/vectors/VectorStrip';
import { Ln, Minus, Squashed } from '../formulas';
import { Enclosed, Operand, paired, Vector, Worked, WorkedSum } from '../numbers';
import type { Cast, Output, Phase } from './cast';

type Column = 'answer' | 'vector' | 'score' | 'yes' | 'loss' | 'error' | 'gradient' | 'before' | 'after';
type TablePhase = Exclude<Phase, 'outputs' | 'inputs'>;

/** Each phase adds a column, and keeps only those that it is computed from. */
const COLUMNS: Record<TablePhase, readonly Column[]> = {
  pairs: ['answer', 'vector'],
  scores: ['answer', 'vector', 'score'],
  sigmoid: ['answer', 'score', 'yes'],
  loss: ['answer', 'score', 'yes', 'loss'],
  gradient: ['answer', 'yes', 'error', 'gradient'],
  result: ['answer', 'before', 'after'],
};

const Times = ({ output: { row } }: { output: Output }) =>
  row.times > 1 ? (
    <>
      <Num value={row.times} />
      <Op>×</Op>
    </>
  ) : null;

function Yes({ verdict, asBar }: { verdict: Output['before']; asBar?: boolean }) {
  const t = useLaterText().word2vec.slow.about;
  const worked = (
    <Worked value={verdict.yes} about={t.yes} format={asBar ? (share) => percent(share, 1) : undefined}>
      <Squashed>
        <Enclosed value={verdict.score} />
      </Squashed>
    </Worked>
  );
  return asBar ? (
    <span class="w2v-share" style={{ '--share': verdict.yes }}>
      {worked}
    </span>
  ) : (
    worked
  );
}

/** One row for each pair of the update, with what has been computed about it so far. */
export function PairTable({ update, phase }: { update: Cast; phase: TablePhase }) {
  const t = useLaterText().word2vec.slow;
  const { outputs, hidden, hiddenGradient } = update;
  const limit = colourLimit(hidden.before, ...outputs.map(({ row }) => row.vector.before));
  const gradientLimit = colourLimit(hiddenGradient, ...outputs.map(({ gradient }) => gradient));
  const cells: Record<Column, (output: Output) => ComponentChildren> = {
    answer: ({ isTrue }) => (isTrue ? t.yes : t.no),
    vector: ({ name, row }) => <Vector label={t.outputOf(name)} values={row.vector.before} limit={limit} />,
    score: ({ name, row, before }) => (
      <WorkedSum
        value={before.score}
        about={t.about.score(name)}
        terms={paired(row.vector.before, hidden.before)}
      />
    ),
    yes: ({ before }) => <Yes verdict={before} />,
    loss: (output) => (
      <Worked value={output.loss} about={t.about.loss(output.isTrue, output.row.times)}>
        <Minus />
        <Times output={output} />
        <Ln>
          <Operand value={output.isTrue ? output.before.yes : output.before.no} />
        </Ln>
      </Worked>
    ),
    error: (output) => (
      <Worked value={output.error} format={signed} about={t.about.error(output.row.times)}>
        <Times output={output} />
        <Parens>
          <Operand value={output.before.yes} />
          <Op>−</Op>
          <Num value={Number(output.isTrue)} />
        </Parens>
      </Worked>
    ),
    gradient: ({ name, gradient }) => (
      <Vector label={t.gradientOf(name)} values={gradient} limit={gradientLimit} />
    ),
    before: ({ before }) => <Yes asBar verdict={before} />,
    after: ({ after }) => <Yes asBar verdict={after} />,
  };
  const loss = (
    <WorkedSum value={update.loss} about={t.about.total} terms={outputs.map(({ loss }) => [loss])} />
  );
  const inputs = <Word tone={update.tones.input}>{update.inputs.map(({ label }) => label).join(', ')}</Word>;
  const h = {
    label: t.hiddenIs(inputs, update.cbow),
    cells: { vector: <Vector label="h" values={hidden.before} limit={limit} /> },
  };
  const footers: Partial<
    Record<TablePhase, { label: ComponentChildren; cells: Partial<Record<Column, ComponentChildren>> }>
  > = {
    pairs: h,
    scores: h,
    loss: { label: t.totalLoss, cells: { loss } },
    gradient: {
      label: t.hiddenGradient,
      cells: { gradient: <Vector label={t.hiddenGradient} values={hiddenGradient} limit={gradientLimit} /> },
    },
    result: {
      label: t.totalLoss,
      cells: {
        before: loss,
        after: (
          <WorkedSum
            value={update.lossAfter}
            about={t.about.total}
            terms={outputs.map(({ lossAfter }) => [lossAfter])}
          />
        ),
      },
    },
  };
  const [columns, footer] = [COLUMNS[phase], footers[phase]];
  return (
    <Scroll label={t.pairs} class="grow">
      <table class="table w2v-pairs">
        <thead>
          <tr>
            <th scope="col">{t.word}</th>
            {columns.map((column) => (
              <th key={column} scope="col" data-column={column}>
                {t.columns[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {outputs.map((output) => (
            <tr key={output.name}>
              <th scope="row">
                <Word boxed tone={output.tone}>
                  {output.label}
                </Word>
              </th>
              {columns.map((column) => (
                <td key={column} class="appear" data-column={column}>
                  {cells[column](output)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        {footer && (
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                {footer.label}
              </th>
              {columns.slice(1).map((column) => (
                <td key={column} data-column={column}>
                  {footer.cells[column]}
                </td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
    </Scroll>
  );
}
