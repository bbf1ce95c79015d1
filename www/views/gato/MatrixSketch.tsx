import { useMemo } from 'preact/hooks';
import { useText } from '../../i18n';
import { shorten, textWidth } from '../../ui/textWidth';
import { useSize } from '../../ui/useSize';
import { Figure } from '../../widgets/figure/Figure';
import type { Trace } from './trace';

/** Counts from here up share the darkest shade. */
const SHADES = 3;

/** One path for each shade, in a grid of unit squares. */
function squares(counts: Float32Array, size: number): string[] {
  const paths = Array<string>(SHADES).fill('');
  for (const [at, count] of counts.entries()) {
    if (count) paths[Math.min(count, SHADES) - 1] += `M${at % size} ${Math.floor(at / size)}h.9v.9h-.9z`;
  }
  return paths;
}

interface MatrixSketchProps {
  trace: Trace;
  /** The context whose column is framed. */
  column?: string;
  /** Frames the whole matrix. */
  whole?: boolean;
}

/** The whole count matrix in miniature, to show where the row and its totals lie. */
export function MatrixSketch({ trace: { counts, outline, row }, column, whole }: MatrixSketchProps) {
  const { corpus, ui } = useText();
  const [area, { width, height, em }] = useSize();
  const { words } = outline;
  const size = words.length;
  const paths = useMemo(() => squares(counts, size), [counts]);
  const name = shorten(row.word, 5, true);
  const [label, top] = [(textWidth(name, true) + 0.4) * em, 1.3 * em];
  const side = Math.max(0, Math.min(width - label - 2.2 * em, height - top - 2));
  const [left, cell] = [label + Math.max(0, width - label - side - 2.2 * em) / 2, side / size];
  const [y, x] = [top + words.indexOf(row.word) * cell, left + words.indexOf(column ?? '') * cell];
  const table = () => [
    [ui.figure.word, ...words],
    ...words.map((word, at) => [word, ...counts.subarray(at * size, (at + 1) * size)]),
  ];
  return (
    <Figure label={corpus.matrices.counts} table={table} class="gato-sketch">
      <div ref={area} class="figure-area">
        <svg role="img" aria-label={corpus.matrices.counts}>
          <rect
            x={left}
            y={top}
            width={side}
            height={side}
            fill="var(--wash)"
            stroke={whole ? 'var(--ink)' : 'none'}
            stroke-width="2"
          />
          <g transform={`translate(${left} ${top}) scale(${cell}) translate(.05 .05)`} fill="var(--above)">
            {paths.map((path, shade) => (
              <path
                key={shade}
                d={path}
                stroke={cell < 2 ? 'var(--above)' : 'none'}
                opacity={(shade + 1) / SHADES}
              />
            ))}
          </g>
          <g fill="none" stroke-width="2">
            {!whole && <rect x={left} y={y} width={side} height={cell} stroke="var(--centre)" />}
            {column && <rect x={x} y={top} width={cell} height={side} stroke="var(--context)" />}
          </g>
          <text
            x={left - 0.3 * em}
            y={y + cell / 2 + 0.3 * em}
            text-anchor="end"
            fill="var(--centre)"
            font-weight="600"
          >
            {name}
          </text>
          <text
            x={column ? x + cell / 2 : left + side / 2}
            y={0.95 * em}
            text-anchor="middle"
            fill={column ? 'var(--context)' : 'var(--muted)'}
          >
            {column ? shorten(column, 5) : `${size} × ${size}`}
          </text>
        </svg>
      </div>
    </Figure>
  );
}
