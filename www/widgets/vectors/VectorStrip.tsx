import { useMemo } from 'preact/hooks';
import { useText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { toneColour } from '../../i18n/tone';

/** The largest finite magnitude, or 1 if there is none: the value that gets the full colour. */
export function colourLimit(...vectors: ArrayLike<number>[]): number {
  let limit = 0;
  for (const vector of vectors) {
    for (let at = 0; at < vector.length; at++) {
      const size = Math.abs(vector[at] ?? 0);
      if (size > limit && Number.isFinite(size)) limit = size;
    }
  }
  return limit || 1;
}

interface VectorStripProps {
  label: string;
  values: ArrayLike<number>;
  /** Give stacked strips the same one, from `colourLimit`. */
  limit?: number;
}

/** A vector as one coloured stripe for each number. */
export function VectorStrip({ label, values, limit = colourLimit(values) }: VectorStripProps) {
  const { figure } = useText().ui;
  const numbers = Array.from(values);
  const start = numbers.slice(0, 5).map((value) => fixed(value));
  const stripes = useMemo(
    () =>
      numbers.map((value, index) => (
        <rect
          key={index}
          x={index}
          width={1}
          height={1}
          fill={toneColour(value < 0 ? 'below' : 'above')}
          fill-opacity={Math.min(1, Math.abs(value) / limit || 0)}
        >
          <title>{`${index + 1}: ${fixed(value, 3)}`}</title>
        </rect>
      )),
    // The text stands for the language, in which the numbers are written.
    [values, limit, figure],
  );
  return (
    <svg
      class="strip"
      role="img"
      aria-label={figure.strip(label, numbers.length, start.join('; '))}
      viewBox={`0 0 ${numbers.length || 1} 1`}
      preserveAspectRatio="none"
      shape-rendering="crispEdges"
    >
      {stripes}
    </svg>
  );
}
