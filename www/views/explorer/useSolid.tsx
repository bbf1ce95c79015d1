// The 3-D view: the first three PCA axes, seen from a side. The first two lie on the floor, where the words'
// shadows make the flat map.

import { useMemo } from 'preact/hooks';
import { useSettings } from '../../state/settings';
import type { Position } from '../../widgets/map/labels';
import { Dots } from '../../widgets/map/marks';
import { useGesture } from '../../widgets/map/useGesture';
import type { MapLink, MapPoint, WordMapProps } from '../../widgets/map/WordMap';
import { viewSettings } from './settings';

const DEGREES_A_PIXEL = 0.4;
const RADIANS = Math.PI / 180;

/** What a map needs to be drawn in three dimensions, if its points have heights. */
export function useSolid(
  flat: readonly MapPoint[],
  heights: readonly number[] | undefined,
  links: readonly MapLink[],
) {
  const [linked, update] = useSettings(viewSettings);
  const round = ({ turn, tilt }: typeof linked) => update({ turn: Math.round(turn), tilt: Math.round(tilt) });
  const {
    value: { turn, tilt },
    isMoving,
    change,
  } = useGesture(linked, round);

  const drawing = useMemo((): Partial<WordMapProps> | undefined => {
    if (!heights) return undefined;
    const radius = 1.05 * Math.max(...flat.map(({ x, y }) => Math.hypot(x, y)));
    const [floor, top] = [Math.min(...heights) - radius / 3, Math.max(...heights)];
    const [cos, sin] = [Math.cos(turn * RADIANS), Math.sin(turn * RADIANS)];
    const [level, steep] = [Math.cos(tilt * RADIANS), Math.sin(tilt * RADIANS)];
    const seen = ({ x, y }: MapPoint, height: number): Position => [
      x * cos - y * sin,
      (x * sin + y * cos) * steep + height * level,
    ];
    const points = flat.map((point, at) => {
      const [x, y] = seen(point, heights[at] ?? 0);
      return { ...point, x, y };
    });
    const linkedWords = new Set(links.flatMap(({ from, to }) => [from, to]));
    const under = (place: (at: Position) => Position) => {
      const [x, y] = place([0, floor * level]);
      const [right, far] = place([radius, floor * level + radius * steep]);
      const shadows = flat.map((point) => ({
        point: { ...point, marked: false },
        at: place(seen(point, floor)),
      }));
      const drops = points.map(({ word, x, y }, at) =>
        linkedWords.has(word) ? `M${place([x, y])}L${shadows[at]?.at}` : '',
      );
      return (
        <g class="map-shadow">
          <ellipse cx={x} cy={y} rx={right - x} ry={y - far} fill="var(--wash)" />
          <Dots spots={shadows} radius={2.5} opacity={0.3} isRough={flat.length > 400} />
          <path d={drops.join('')} stroke="var(--edge)" stroke-dasharray="2 4" />
        </g>
      );
    };
    const include: Position[] = [
      [-radius, floor * level - radius * steep],
      [radius, top * level + (radius * steep) / 2],
    ];
    return { points, under, include };
  }, [flat, heights, links, turn, tilt]);

  const onDrag = ([across, down]: Position) =>
    change((last) => ({
      ...last,
      turn: ((last.turn + across * DEGREES_A_PIXEL + 540) % 360) - 180,
      tilt: Math.max(0, Math.min(90, last.tilt + down * DEGREES_A_PIXEL)),
    }));
  return drawing && { ...drawing, onDrag, live: isMoving };
}
