import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { RowCell, RowTrace } from '../../generated/engine';
import { useText } from '../../i18n';
import { fixed, significant, whole } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { classes } from '../../ui/classes';
import { Tappable } from '../../ui/Explain';
import { useFlip } from '../../ui/motion';
import { Panel, Scroll } from '../../ui/Panel';
import { shade } from '../../widgets/counting/comparison';
import { reveal } from './reveal';
import { doneOf, type Focus, hasReached, type Step } from './steps';

const LINES = ['count', 'column', 'expected', 'pmi', 'ppmi'] as const;
type Line = (typeof LINES)[number];

/** The most tokens that a pile shows. */
const PILE = 5;

/** A line comes with the step that teaches it. */
const isTaught = (line: Line, step: Step) =>
  ({
    count: true,
    column: doneOf(step, 'totals') >= 2,
    expected: hasReached(step, 'pmi'),
    pmi: hasReached(step, 'pmi'),
    ppmi: hasReached(step, 'cut'),
  })[line];

const countSoFar = ({ filledBy }: RowCell, step: Step) =>
  filledBy.filter((window) => window < doneOf(step, 'windows')).length;

/** What a cell of a line that has been taught shows at this step, if it has been reached. */
function valueAt(line: Line, cell: RowCell, at: number, step: Step): string | undefined {
  const { columnTotal, expected, pmi, ppmi } = cell.trace.cell;
  if (line === 'count') return countSoFar(cell, step) > 0 ? whole(countSoFar(cell, step)) : undefined;
  if (line === 'column') return whole(columnTotal);
  if (line === 'ppmi') return ppmi ? fixed(ppmi) : whole(0);
  if (at >= doneOf(step, 'pmi')) return undefined;
  if (line === 'pmi') return fixed(pmi);
  return expected < 0.01 ? significant(expected, 2) : fixed(expected, 3);
}

interface RowTableProps {
  row: RowTrace;
  step: Step;
  focus?: Focus;
  onFocus(focus: Focus): void;
}

export function RowTable({ row, step, focus, onFocus }: RowTableProps) {
  const t = useText().gato;
  const isSorted = hasReached(step, 'sort');
  const isCounting = !hasReached(step, 'totals');
  const table = useFlip<HTMLTableElement>(isSorted);
  const columns = (isSorted ? row.byPpmi : [...row.cells.keys()]).flatMap((at) => {
    const cell = row.cells[at];
    return cell ? { at, cell, context: cell.trace.context } : [];
  });
  const focused = focus && 'cell' in focus ? focus.cell : undefined;
  useLayoutEffect(() => {
    const names = table.current?.querySelector('tbody th')?.clientWidth;
    const chosen = table.current?.querySelector('[aria-pressed="true"]')?.closest('td');
    const newest =
      step.stage === 'windows'
        ? row.cells.findLastIndex(({ filledBy }) => filledBy.includes(step.done - 1))
        : 0;
    reveal(chosen ?? table.current?.querySelectorAll('th[data-flip]')[newest], names);
  }, [focus?.line, focused, step.stage, step.done]);

  // The line that orders the row is shaded, so that the order can be seen to change.
  const shaded = hasReached(step, 'cut') ? 'ppmi' : 'count';
  const weight = (cell: RowCell) => (shaded === 'ppmi' ? cell.trace.cell.ppmi : countSoFar(cell, step));
  const heaviest = Math.max(...row.cells.map(({ trace }) => trace.cell[shaded]));
  const number = (target: Focus, text?: string): ComponentChildren => {
    if (text === undefined) return null;
    // A count is explained only once it is complete.
    if (!hasReached(step, 'totals')) return text;
    const isChosen = target.line === focus?.line && (!('cell' in target) || target.cell === focused);
    return (
      <Tappable selected={isChosen} onSelect={() => onFocus(target)}>
        {text}
      </Tappable>
    );
  };
  const totals: Partial<Record<Line, ComponentChildren>> = {
    count: number({ line: 'rowTotal' }, doneOf(step, 'totals') >= 1 ? whole(row.rowTotal) : undefined),
    column: number({ line: 'total' }, doneOf(step, 'totals') >= 3 ? whole(row.total) : undefined),
  };
  return (
    <Panel class={classes('gato-row', isCounting && 'counting')}>
      <Scroll label={t.rowLabel(row.word)}>
        <table ref={table} class="table">
          <thead>
            <tr>
              <th scope="col">{t.rowTitle(row.word)}</th>
              {columns.map(({ at, cell, context }) => (
                <th key={context} scope="col" data-flip={context}>
                  <Word boxed={at === focused} tone={countSoFar(cell, step) ? 'context' : 'muted'}>
                    {context}
                  </Word>
                </th>
              ))}
              <th scope="col" class="gato-others" aria-label={t.otherColumns}>
                ⋯
              </th>
              {!isCounting && <th scope="col">{t.total}</th>}
            </tr>
          </thead>
          <tbody>
            {isCounting && (
              <tr class="gato-piles">
                <td />
                {columns.map(({ cell, context }) => (
                  <td key={context}>
                    {Array.from({ length: Math.min(PILE, countSoFar(cell, step)) }, (_, at) => (
                      <i key={at} />
                    ))}
                  </td>
                ))}
              </tr>
            )}
            {LINES.filter((line) => isTaught(line, step)).map((line) => (
              <tr key={line} data-line={line}>
                <th scope="row">{t.lines[line]}</th>
                {columns.map(({ at, cell, context }) => (
                  <td
                    key={context}
                    data-flip={`${line} ${context}`}
                    class={classes(
                      line === shaded && 'chain-shade',
                      line === 'pmi' && cell.trace.cell.pmi < 0 && 'gato-negative',
                    )}
                    style={shade(weight(cell) / heaviest)}
                  >
                    {number({ line, cell: at }, valueAt(line, cell, at, step))}
                  </td>
                ))}
                <td class="gato-others" />
                {!isCounting && <td class="gato-total">{totals[line]}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
    </Panel>
  );
}
