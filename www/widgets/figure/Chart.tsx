import { drawPlot, type Marker, type Shape } from '../../generated/charts';
import { useText } from '../../i18n';
import { compact, significant } from '../../i18n/format';
import type { Tone } from '../../i18n/tone';
import { Status } from '../../ui/Progress';
import { useSize } from '../../ui/useSize';
import { Figure, type FigureProps } from './Figure';
import { useCanvas } from './useCanvas';

export interface Axis {
  title?: string;
  log?: boolean;
  min?: number;
  max?: number;
  format?(value: number): string;
}

export interface Series {
  /** Named series get a legend. */
  name?: string;
  /** By default 1, 2, 3…, or the chart's categories in order. */
  x?: ArrayLike<number>;
  /** A value that is not finite is left out. */
  y: ArrayLike<number>;
  tone?: Tone;
  /** In place of the chart's kind. */
  shape?: Shape;
}

interface ChartProps extends FigureProps {
  kind: 'line' | 'bars' | 'scatter';
  series: readonly Series[];
  x?: Axis;
  y?: Axis;
  /** The names of the bars. */
  categories?: readonly string[];
  /** Labelled points; or rules, when only x or only y is given. */
  markers?: readonly Marker[];
  /** Gives both axes the same range, and draws y = x. */
  diagonal?: boolean;
}

const SHAPES = { line: 'line', bars: 'bars', scatter: 'dots' } as const;

const formatTick = (value: number) =>
  Math.abs(value) >= 10_000 ? compact(value) : significant(Number(value.toFixed(12)), 6);

const toAxis = ({ title = '', log = false, min, max }: Axis) => ({ title, log, min, max });

export function Chart(props: ChartProps) {
  const { kind, x = {}, y = {}, categories = [], markers = [], diagonal = false } = props;
  const { figure } = useText().ui;
  const [area, size] = useSize();
  const series = props.series.map((one, index) => ({
    name: one.name ?? '',
    shape: one.shape ?? SHAPES[kind],
    tone: one.tone ?? (props.series.length > 1 ? index : 'accent'),
    x: one.x ? Array.from(one.x) : Array.from(one.y, (_, place) => (categories.length ? place : place + 1)),
    y: Array.from(one.y),
  }));

  const { ref, charts } = useCanvas(size, (canvas, theme, colour) => {
    const plot = {
      x: toAxis(x),
      y: toAxis(y),
      series: series.map((one) => ({ ...one, colour: colour(one.tone) })),
      markers: [...markers],
      categories: [...categories],
      diagonal,
    };
    drawPlot(canvas, theme, plot, x.format ?? formatTick, y.format ?? formatTick);
  });

  const table = () => {
    const named = <T,>(name: T) => (series.some((one) => one.name) ? [name] : []);
    const rows = series.flatMap((one) =>
      one.x.flatMap((at, index) => {
        const value = one.y[index];
        return value === undefined || Number.isNaN(value)
          ? []
          : [[...named(one.name), categories[at] ?? at, value]];
      }),
    );
    return [[...named(figure.series), x.title ?? 'x', y.title ?? figure.value], ...rows];
  };

  return (
    <Figure {...props} table={table}>
      <div ref={area} class="figure-area">
        <canvas ref={ref} role="img" aria-label={props.label} />
      </div>
      {!charts.value && <Status of={charts} />}
    </Figure>
  );
}
