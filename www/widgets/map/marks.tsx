import { type Tone, toneColour } from '../../i18n/tone';
import { legible } from '../figure/legible';
import type { LabelRequest, Placed, Position } from './labels';
import type { MapLink, MapPoint } from './layout';

export interface Spot {
  point: MapPoint;
  at: Position;
}

const pointTone = ({ tone, group }: MapPoint): Tone => tone ?? group ?? 'muted';

/** A circle, square, triangle, diamond or wedge: with eight colours, forty groups all look different. */
function symbol(group: number, r: number): string {
  const shapes = [
    `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
    `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}`,
    `m0 ${-1.2 * r}l${1.2 * r} ${2.1 * r}h${-2.4 * r}`,
    `m0 ${-1.25 * r}l${1.25 * r} ${1.25 * r}l${-1.25 * r} ${1.25 * r}l${-1.25 * r} ${-1.25 * r}`,
    `m0 ${1.2 * r}l${1.2 * r} ${-2.1 * r}h${-2.4 * r}`,
  ];
  return `${shapes[group % shapes.length]}z`;
}

/** Dots are drawn in fractions of a pixel, since whole numbers are much quicker to write and to parse. */
const UNITS = 8;

interface DotsProps {
  spots: readonly Spot[];
  radius: number;
  opacity: number;
  /** Square dots are drawn several times as fast, and look the same while they move. */
  isRough?: boolean;
}

/** One path for all the dots that look alike: thousands of elements could not move smoothly. */
export function Dots({ spots, radius, opacity, isRough }: DotsProps) {
  const layers: { look: MapPoint; shape: string; d: string }[] = [];
  for (const { point, at } of spots) {
    const { tone, group, faded } = point;
    let layer = layers.find(({ look }) => look.group === group && look.tone === tone && look.faded === faded);
    if (!layer) {
      // A stroke of no length, with round ends, is a circle at a fraction of the cost of two arcs.
      layer = { look: point, shape: group ? symbol(group, radius * UNITS) : 'h0', d: '' };
      layers.push(layer);
    }
    layer.d += `M${Math.round(at[0] * UNITS)} ${Math.round(at[1] * UNITS)}${layer.shape}`;
  }
  const ring = symbol(0, 1.9 * radius);
  const rings = spots.filter(({ point }) => point.marked).map(({ at }) => `M${at.join(' ')}${ring}`);
  return (
    <g>
      {layers.map(({ look, d }, index) => (
        <path
          key={index}
          d={d}
          transform={`scale(${1 / UNITS})`}
          fill={look.group ? toneColour(pointTone(look)) : 'none'}
          stroke={look.group ? 'none' : toneColour(pointTone(look))}
          stroke-width={2 * radius * UNITS}
          stroke-linecap={isRough ? 'square' : 'round'}
          shape-rendering={isRough ? 'optimizeSpeed' : undefined}
          fill-opacity={look.faded ? 0.25 : opacity}
          stroke-opacity={look.faded ? 0.25 : opacity}
        />
      ))}
      {rings.length > 0 && (
        <path class="map-marks" d={rings.join('')} fill="none" stroke="var(--bad)" stroke-width={1.5} />
      )}
    </g>
  );
}

export function Link({ link, from, to, em }: { link: MapLink; from: Position; to: Position; em: number }) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const tip = link.arrow && typeof link.to === 'string' ? Math.max(0, length - 0.35 * em) : length;
  const head = link.arrow ? Math.min(0.7 * em, tip) : 0;
  const colour = toneColour(link.tone ?? (link.arrow ? 'ink' : 'context'));
  return (
    <g
      class={link.arrow ? 'map-arrow' : 'map-line'}
      transform={`translate(${from[0]} ${from[1]}) rotate(${angle})`}
    >
      <line
        x2={tip - 0.9 * head}
        stroke={colour}
        stroke-width={link.arrow ? em / 8 : em / 12}
        stroke-opacity={link.arrow ? 1 : 0.6}
        stroke-dasharray={link.dashed ? em / 3.5 : undefined}
      />
      {head > 0 && <path d={`M${tip} 0l${-head} ${0.42 * head}v${-0.84 * head}z`} fill={colour} />}
    </g>
  );
}

export interface Caption extends LabelRequest {
  text: string;
  /** The place on the map that it moves with. */
  anchor?: string;
  word?: string;
  tone: Tone;
  bold: boolean;
}

/** `by` is how far its anchor has moved since it was placed. */
export function Label({ request, box, leader, by: [dx, dy] }: Placed<Caption> & { by: Position }) {
  const { at, text, word, tone, bold, isHeading } = request;
  const nearest = (value: number, start: number, length: number) =>
    Math.max(start, Math.min(value, start + length));
  return (
    <>
      {leader && (
        <line
          x1={dx + at[0]}
          y1={dy + at[1]}
          x2={dx + nearest(at[0], box.x, box.width)}
          y2={dy + nearest(at[1], box.y + box.height / 4, box.height / 2)}
          stroke={toneColour(tone)}
          stroke-opacity={0.4}
        />
      )}
      <text
        class={isHeading ? 'map-group' : undefined}
        data-word={word}
        x={dx + box.x + box.width / 2}
        y={dy + box.y + box.height / 2}
        fill={toneColour(tone)}
        font-weight={bold ? 600 : 400}
      >
        {legible(text)}
      </text>
    </>
  );
}
