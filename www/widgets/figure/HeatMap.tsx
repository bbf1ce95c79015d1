import { useLayoutEffect, useMemo } from 'preact/hooks';
import { drawHeatMap } from '../../generated/charts';
import { useText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { useHost } from '../../state/host';
import { classes } from '../../ui/classes';
import { Status } from '../../ui/Progress';
import { shorten, textWidth } from '../../ui/textWidth';
import { type Size, useSize } from '../../ui/useSize';
import { colourLimit } from '../vectors/VectorStrip';
import { Figure, type FigureProps } from './Figure';
import { useCanvas } from './useCanvas';

export type Cell = readonly [row: number, column: number];

interface HeatMapProps extends FigureProps {
  rows: readonly string[];
  columns: readonly string[];
  /** Row by row. Values above and below zero get opposite hues; NaN leaves a cell blank. */
  values: ArrayLike<number>;
  /** Decimals in the cells. */
  digits?: number;
  /** The magnitude that gets the full colour; by default the largest. */
  limit?: number;
  /** Shrinks the cells until all are in view, instead of keeping their numbers readable and scrolling. */
  fit?: boolean;
  /** For a matrix in which a blank already means something else. */
  showsZeros?: boolean;
  selected?: Cell;
  highlighted?: readonly Cell[];
  onSelect?(cell: Cell): void;
}

const MOVES: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const MAX_LABEL_EMS = 6.5;
const SMALLEST_TEXT_EMS = 0.875;
const TEXT_IN_ROW = 0.87;
const FINGER_EMS = 1.75;

const touchScreen = matchMedia('screen and (pointer: coarse)');

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));

/** The sizes, in pixels, of the margins, cells and text. `numberEms` is the width of the widest number. */
function measure(
  rows: string[],
  columns: string[],
  numberEms: number,
  { fit, onSelect }: HeatMapProps,
  { width, height, em }: Size,
  smallestEms: number,
) {
  const widest = (labels: string[]) => Math.max(0, ...labels.map((label) => textWidth(label))) * em;
  const left = Math.max(2.75 * em, widest(rows) + 0.6 * em);
  const padded = numberEms + 0.15;
  const least = onSelect && touchScreen.matches ? FINGER_EMS : 1;
  const narrowest = fit ? 0.5 : Math.max(1.1, least, padded * smallestEms) * em;
  const cellWidth = clamp((width - left - 2) / (columns.length || 1), narrowest, Math.max(5, padded) * em);
  const uprightLabels = widest(columns) + 0.3 * em > cellWidth;
  const top = Math.max(uprightLabels ? widest(columns) + 0.6 * em : 0, 1.75 * em);
  const cellHeight = clamp(
    (height - top - 2) / (rows.length || 1),
    fit ? 0.5 : Math.max(least, smallestEms / TEXT_IN_ROW) * em,
    2.5 * em,
  );
  const textSize = Math.min(em, cellHeight * TEXT_IN_ROW, cellWidth / padded);
  const numberSize = textSize >= smallestEms * em - 0.01 ? textSize : 0;
  const labelSize = clamp(Math.min(cellHeight * 0.9, cellWidth), smallestEms * em, em);
  return { left, top, cellWidth, cellHeight, uprightLabels, numberSize, labelSize };
}

export function HeatMap(props: HeatMapProps) {
  const { rows, columns, digits = 2, selected, highlighted = [], onSelect } = props;
  const { figure } = useText().ui;
  const [scroller, size] = useSize();
  const values = useMemo(() => Float64Array.from(props.values), [props.values]);
  const largest = useMemo(() => colourLimit(values), [values]);
  const format = (value: number) => (Number.isNaN(value) ? '' : fixed(value, value === 0 ? 0 : digits));
  // A hyphen is half as wide as a minus sign, which would set the size of every number.
  const inCell = (value: number) =>
    Math.abs(value) < 0.5 / 10 ** digits && !props.showsZeros ? '' : format(value).replace('−', '-');
  const hasNegative = values.some((value) => value < 0 && Number.isFinite(value));
  const rowLabels = rows.map((label) => shorten(label, MAX_LABEL_EMS));
  const columnLabels = columns.map((label) => shorten(label, MAX_LABEL_EMS));
  const grid = measure(
    rowLabels,
    columnLabels,
    textWidth(inCell(hasNegative ? -largest : largest)),
    props,
    size,
    useHost().hosted ? 1 : SMALLEST_TEXT_EMS,
  );
  const { left, top, cellWidth, cellHeight } = grid;
  const exists = ([row, column]: Cell) => row in rows && column in columns;
  const indexOf = ([row, column]: Cell) => row * columns.length + column;
  const chosen = selected && exists(selected) ? selected : undefined;

  // Brings the selected cell into view without scrolling the page, as scrollIntoView would.
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !chosen || !size.width) return;
    const [y, x] = [chosen[0] * cellHeight, chosen[1] * cellWidth];
    box.scrollTop = clamp(box.scrollTop, y + cellHeight + top - size.height, y);
    box.scrollLeft = clamp(box.scrollLeft, x + cellWidth + left - size.width, x);
  }, [chosen?.[0], chosen?.[1], size]);

  const { ref, charts, repaint } = useCanvas(
    size,
    (canvas, theme) => {
      const map = {
        ...grid,
        rows: { labels: rowLabels, margin: top, cell: cellHeight, scroll: scroller.current?.scrollTop ?? 0 },
        columns: {
          labels: columnLabels,
          margin: left,
          cell: cellWidth,
          scroll: scroller.current?.scrollLeft ?? 0,
        },
        limit: props.limit || largest,
        highlighted: highlighted.filter(exists).map(indexOf),
        selected: chosen && indexOf(chosen),
      };
      drawHeatMap(canvas, theme, map, values, inCell);
    },
    [
      values,
      size,
      figure,
      JSON.stringify([rows, columns, digits, chosen, highlighted, props.limit, props.showsZeros]),
    ],
  );

  const select = (cell: Cell) => exists(cell) && onSelect?.(cell);
  const onClick = ({ offsetX, offsetY, target }: MouseEvent) => {
    const box = scroller.current;
    if (!box || target !== ref.current || offsetX < left || offsetY < top) return;
    select([
      Math.floor((offsetY - top + box.scrollTop) / cellHeight),
      Math.floor((offsetX - left + box.scrollLeft) / cellWidth),
    ]);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = MOVES[event.key];
    if (!move || !onSelect) return;
    event.preventDefault();
    select(chosen ? [chosen[0] + move[0], chosen[1] + move[1]] : [0, 0]);
  };
  const table = () => [
    [figure.word, ...columns],
    ...rows.map((name, row) => [name, ...values.subarray(indexOf([row, 0]), indexOf([row + 1, 0]))]),
  ];
  const fullWidth = Math.floor(left + cellWidth * columns.length + 2);
  const fullHeight = Math.floor(top + cellHeight * rows.length + 2);

  return (
    <Figure {...props} class={classes('heat-map', props.class)} table={table}>
      <div class="figure-area">
        <div
          ref={scroller}
          class="scroll"
          role="application"
          aria-label={`${props.label}. ${figure.cellKeys}`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the matrix takes the arrow keys
          tabIndex={0}
          data-no-swipe
          onScroll={repaint}
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          <div style={{ width: `${fullWidth}px`, height: `${fullHeight}px` }}>
            <canvas ref={ref} style={{ width: `${size.width}px`, height: `${size.height}px` }} />
          </div>
        </div>
      </div>
      <span class="visually-hidden" aria-live="polite">
        {chosen &&
          `${rows[chosen[0]]}, ${columns[chosen[1]]}: ${format(values[indexOf(chosen)] ?? Number.NaN)}`}
      </span>
      {!charts.value && <Status of={charts} />}
    </Figure>
  );
}
