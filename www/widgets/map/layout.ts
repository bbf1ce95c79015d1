import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Tone } from '../../i18n/tone';
import { prefersStill, tween } from '../../ui/motion';
import type { Size } from '../../ui/useSize';
import type { Position } from './labels';
import { REST_MS } from './useGesture';

export interface MapPoint {
  /** Unique on its map. */
  word: string;
  x: number;
  y: number;
  /** Shown in place of the word. */
  label?: string;
  /** An index into the map's `groups`; it picks the colour and the shape. */
  group?: number;
  tone?: Tone;
  /** Ringed. */
  marked?: boolean;
  faded?: boolean;
}

export interface MapLink {
  /** A word on the map, or coordinates. */
  from: string | Position;
  to: string | Position;
  arrow?: boolean;
  dashed?: boolean;
  tone?: Tone;
  /** Written by the link's middle. */
  label?: string;
}

/** Pixel positions by word. The keys of other places start with a space, which no word does. */
export type Layout = ReadonlyMap<string, Position>;

export const ORIGIN = ' origin';

export function endKey(link: MapLink, index: number, end: 'from' | 'to'): string {
  const place = link[end];
  return typeof place === 'string' ? place : ` ${end} ${index}`;
}

export interface Extent {
  points: readonly MapPoint[];
  links?: readonly MapLink[];
  /** Draws axes through the origin, and keeps it in view. */
  axes?: boolean;
  /** More coordinates to keep in view; two far corners hold the frame still while the points move. */
  include?: readonly Position[];
  /** For a map whose shape means nothing: either axis may be drawn up to twice as long, to fill the room. */
  fills?: boolean;
  /** The width at the right that something else covers, in ems. */
  covered?: number;
}

const MOST_STRETCH = 2;

/** Fits everything into the area, with y upwards. `place` does the same for any other coordinates. */
export function fit(extent: Extent, size: Size, noteLines: number) {
  const { points, links = [], axes, include = [], fills, covered = 0 } = extent;
  const { em } = size;
  const height = size.height - Math.max(0, 1.4 * noteLines - 0.5) * em;
  const width = size.width - covered * em;
  const places: [string, Position][] = points.map(({ word, x, y }) => [word, [x, y]]);
  links.forEach((link, index) => {
    for (const end of ['from', 'to'] as const) {
      const place = link[end];
      if (typeof place !== 'string') places.push([endKey(link, index, end), place]);
    }
  });
  if (axes) places.push([ORIGIN, [0, 0]]);
  const finite = places.filter(([, at]) => at.every(Number.isFinite));
  const all = [...finite.map(([, at]) => at), ...include];
  const range = (axis: 0 | 1, room: number) => {
    const values = all.map((at) => at[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    // Points that differ only by rounding are one point, not a picture to magnify.
    const isFlat = high - low <= 1e-6 * Math.max(Math.abs(low), Math.abs(high), 1e-3);
    return {
      middle: (low + high) / 2,
      scale: isFlat ? Number.POSITIVE_INFINITY : Math.max(1, room) / (high - low),
    };
  };
  const across = range(0, width - 5 * em);
  const up = range(1, height - 3.6 * em);
  const tightest = Math.min(across.scale, up.scale);
  const most = Number.isFinite(tightest) ? tightest * (fills ? MOST_STRETCH : 1) : 0;
  const place = ([x, y]: Position): Position => [
    width / 2 + (x - across.middle) * Math.min(most, across.scale),
    height / 2 + 0.6 * em - (y - up.middle) * Math.min(most, up.scale),
  ];
  const layout: Layout = new Map(finite.map(([key, at]) => [key, place(at)]));
  return { layout, place };
}

/** Follows `target`, gliding each place from where it was last drawn. A change of size is not animated. */
export function useGlide(target: Layout, size: Size, enabled: boolean): Layout {
  const [, setFrame] = useState(0);
  const motion = useRef({ from: target, target, drawn: target, share: 1, size });
  const state = motion.current;
  if (state.target !== target) {
    const hasMoved = ([key, [x, y]]: [string, Position]) => {
      const old = state.drawn.get(key);
      return old !== undefined && (old[0] !== x || old[1] !== y);
    };
    const glides = enabled && state.size === size && !prefersStill() && [...target].some(hasMoved);
    Object.assign(state, { from: state.drawn, target, size, share: glides ? 0 : 1 });
  }
  useLayoutEffect(() => {
    if (state.share === 1) return;
    return tween((share) => {
      state.share = share;
      setFrame((frame) => frame + 1);
    });
  }, [target]);
  const between = ([key, [x, y]]: [string, Position]): [string, Position] => {
    const [fromX, fromY] = state.from.get(key) ?? [x, y];
    return [key, [fromX + (x - fromX) * state.share, fromY + (y - fromY) * state.share]];
  };
  state.drawn = state.share === 1 ? target : new Map([...target].map(between));
  return state.drawn;
}

/** Whether `frame` has changed in the last moment. A change of size doesn't count. */
export function useUnrest(frame: unknown, size: Size, enabled = false): boolean {
  const [, setRests] = useState(0);
  const rested = useRef({ frame, size });
  if (!enabled || rested.current.size !== size) rested.current = { frame, size };
  useLayoutEffect(() => {
    if (rested.current.frame === frame) return;
    const timer = setTimeout(() => {
      rested.current = { frame, size };
      setRests((count) => count + 1);
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [frame]);
  return rested.current.frame !== frame;
}
