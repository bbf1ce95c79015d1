import { useText } from '../../i18n';
import { signed } from '../../i18n/format';
import type { Cells } from '../../ui/download';
import { shorten, textWidth } from '../../ui/textWidth';
import { useSize } from '../../ui/useSize';
import { Figure } from '../../widgets/figure/Figure';
import type { Pair } from '../../widgets/vectors/words';

interface Lean {
  word: string;
  value: number;
  /** Draws an arrow from here to `value`, in place of a bar. */
  from?: number;
  /** Small marks along the row. Without an arrow, they are drawn as a range around `value`. */
  ticks?: readonly number[];
  isReference?: boolean;
  /** An object among the words for people. */
  isThing?: boolean;
}

interface LeanChartProps {
  label: string;
  poles: Pair;
  rows: readonly Lean[];
  table: Cells;
  /** A line of key, at the foot. */
  note?: string;
}

const ROW = 1.2;
const HEAD = 1.9;

const sideColour = (value: number) => (value < 0 ? 'var(--below)' : 'var(--above)');

function Arrow({ from, to, em }: { from: number; to: number; em: number }) {
  const head = Math.sign(to - from) * Math.min(0.55 * em, Math.abs(to - from));
  return (
    <g stroke="var(--accent)" stroke-width={em / 8}>
      <line x1={from} x2={to - head} />
      <path d={`M${to} 0l${-head} ${0.28 * em}v${-0.56 * em}z`} fill="var(--accent)" stroke="none" />
      <circle cx={from} r={0.22 * em} fill="var(--panel)" />
    </g>
  );
}

/** One row a word, along one direction. */
export function LeanChart({ label, poles: [positive, negative], rows, table, note }: LeanChartProps) {
  useText();
  const [area, { width, height, em }] = useSize();
  const isNarrow = width < 30 * em;
  const reading = ({ from, value, ticks }: Lean) => {
    if (isNarrow || (from === undefined && !ticks)) return signed(value);
    return from === undefined && ticks
      ? `${signed(Math.min(...ticks))} … ${signed(Math.max(...ticks))}`
      : `${signed(from ?? 0)} → ${signed(value)}`;
  };
  const foot = note ? 1.8 : 0;
  const name = (word: string) => shorten(word, Math.min(9, width / em / 3), false);
  const left = (Math.max(0, ...rows.map(({ word }) => textWidth(name(word), false))) + 1) * em;
  const right = width - (Math.max(2, ...rows.map((row) => textWidth(reading(row), false))) + 1.5) * em;
  const values = rows.flatMap(({ value, from = 0, ticks = [] }) => [value, from, ...ticks]);
  const reach = Math.max(0.01, ...values.map(Math.abs));
  const x = (value: number) => (left + right) / 2 + ((value / reach) * Math.max(0, right - left)) / 2;
  const pitch = Math.min(4 * em, (height - (HEAD + foot) * em) / Math.max(1, rows.length));
  const bottom = HEAD * em + pitch * rows.length;
  const pole = (word: string) => shorten(word, Math.max(3, (right - left) / em / 2 - 1), true);

  const draw = (row: Lean, at: number) => {
    const { word, value, from, ticks = [], isReference, isThing } = row;
    const thickness = Math.min(0.8 * em, 0.6 * pitch);
    return (
      <g
        key={word}
        class="lean-row"
        data-word={word}
        style={{ transform: `translateY(${HEAD * em + (at + 0.5) * pitch}px)` }}
        fill={isReference ? 'var(--muted)' : 'var(--ink)'}
      >
        {isThing && <rect y={-pitch / 2} width={width} height={pitch} fill="var(--context)" opacity={0.1} />}
        {isReference && <rect y={-pitch / 2} width={width} height={pitch} fill="var(--wash)" opacity={0.7} />}
        <text
          x={left - 0.7 * em}
          dy="0.35em"
          text-anchor="end"
          font-style={isReference ? 'italic' : undefined}
          font-weight={isThing ? 700 : undefined}
        >
          {name(word)}
        </text>
        <line x1={left} x2={right} stroke="var(--line)" stroke-dasharray="1 3" />
        <path d={ticks.map((tick) => `M${x(tick)} ${-0.3 * em}v${0.6 * em}`).join('')} stroke="var(--edge)" />
        {from === undefined && ticks.length > 0 ? (
          <g stroke={sideColour(value)} fill={sideColour(value)}>
            <path
              d={`M${x(Math.min(...ticks))} 0H${x(Math.max(...ticks))}`}
              stroke-width={1.1 * em}
              stroke-linecap="round"
              stroke-opacity={0.18}
            />
            <circle cx={x(value)} r={0.42 * em} stroke="var(--panel)" stroke-width={2} />
          </g>
        ) : from === undefined ? (
          <rect
            x={x(Math.min(0, value))}
            y={-thickness / 2}
            width={Math.abs(x(value) - x(0))}
            height={thickness}
            rx={2}
            fill={isReference ? 'none' : sideColour(value)}
            stroke={isReference ? sideColour(value) : undefined}
          />
        ) : (
          <Arrow from={x(from)} to={x(value)} em={em} />
        )}
        <text x={width - 0.3 * em} dy="0.35em" text-anchor="end">
          {reading(row)}
        </text>
      </g>
    );
  };
  return (
    <Figure
      label={label}
      class="lean-chart"
      height={HEAD + foot + (note ? 2.2 : ROW) * rows.length}
      table={() => table}
    >
      <div ref={area} class="figure-area">
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {width > 0 && (
            <>
              <g font-weight={600} transform={`translate(${x(0)} ${1.2 * em})`}>
                <text x={-0.8 * em} text-anchor="end" fill={sideColour(-1)}>
                  ← {pole(negative)}
                </text>
                <text x={0.8 * em} fill={sideColour(1)}>
                  {pole(positive)} →
                </text>
              </g>
              {rows.map(draw)}
              <text x={0.3 * em} y={height - 0.4 * em} fill="var(--muted)">
                {note}
              </text>
              <line x1={x(0)} x2={x(0)} y1={0.5 * em} y2={bottom} stroke="var(--edge)" />
            </>
          )}
        </svg>
      </div>
    </Figure>
  );
}
