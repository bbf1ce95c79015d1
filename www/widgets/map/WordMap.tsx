import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useText } from '../../i18n';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { textWidth } from '../../ui/textWidth';
import { useSize } from '../../ui/useSize';
import { Figure, type FigureProps } from '../figure/Figure';
import { CROWD, FEW, isInView, type Lettering, type Locate, letter, linesOf, spotsOf } from './captions';
import type { Position } from './labels';
import { type Extent, fit, type Layout, type MapPoint, ORIGIN, useGlide, useUnrest } from './layout';
import { Dots, Label, Link, type Spot } from './marks';
import { MIDDLE, useZoom, type View, type Zooming } from './useZoom';

export type { MapLink, MapPoint } from './layout';

export interface WordMapProps extends FigureProps, Extent, Lettering, Zooming {
  onSelect?(word: string): void;
  /** The points can change on every frame, so they don't glide. */
  live?: boolean;
  /** Draws what lies beneath the words, given the way from coordinates to pixels. */
  under?(place: (at: Position) => Position): ComponentChildren;
}

const ZOOM_STEP = 1.6;
const HEADINGS: Record<string, Position> = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function cheapest(spots: readonly Spot[], cost: (at: Position) => number, limit = Number.POSITIVE_INFINITY) {
  let best: Spot | undefined;
  for (const spot of spots) if (cost(spot.at) < (best ? cost(best.at) : limit)) best = spot;
  return best;
}

/** The nearest spot that lies ahead, favouring those straight ahead. */
function nextSpot(spots: readonly Spot[], from: Position, [dx, dy]: Position) {
  return cheapest(spots, ([x, y]) => {
    const ahead = (x - from[0]) * dx + (y - from[1]) * dy;
    const aside = Math.abs((x - from[0]) * dy - (y - from[1]) * dx);
    return ahead > 0 ? ahead + 2 * aside : Number.POSITIVE_INFINITY;
  });
}

/** Words on a plane. Earlier points get their labels first. */
export function WordMap(props: WordMapProps) {
  const {
    points,
    links,
    axes,
    include,
    fills,
    covered = 0,
    groups,
    selected,
    live,
    onSelect,
    onDrag,
  } = props;
  const { figure } = useText().ui;
  const [area, size] = useSize();
  const { width, height, em } = size;
  const noteLines = Math.ceil(textWidth(props.note ?? '') / Math.max(1, width / em - 1));
  const target = useMemo(
    () => fit(props, size, noteLines),
    [points, links, axes, include, fills, covered, size, noteLines],
  );
  const layout = useGlide(target.layout, size, !live);
  const moving = useUnrest(target, size, live);
  const onTap = ([u, v]: Position) => selectAt(u * width, v * height);
  const { view, resting, move, reset } = useZoom(props.label, area, { ...props, onTap });
  const isZoomed = view.scale > 1;

  const zoomed = ([x, y]: Position, { scale, ...corner }: View): Position => [
    corner.x * width + x * scale,
    corner.y * height + y * scale,
  ];
  const locator =
    (places: Layout, view: View): Locate =>
    (key) => {
      const at = places.get(key);
      return at && zoomed(at, view);
    };
  const locate = locator(layout, view);
  const spots = spotsOf(points, locate);
  const visible = spots.filter(({ at }) => isInView(at, size));
  const chosen = spots.find(({ point }) => point.word === selected);
  const origin = locate(ORIGIN);
  const isCrowded = visible.length > CROWD;
  const isShifting = moving || layout !== target.layout;

  // Labels are placed for the map at rest. While it moves, each goes along with its dot.
  const placedFor = useRef(target);
  if (!moving || points.length <= FEW || isCrowded) placedFor.current = target;
  const sparing = isCrowded && isShifting;
  const { labels, wasAt } = useMemo(() => {
    const wasAt = locator(target.layout, resting);
    const corner = { y: 0, width: 2.8 * em, height: 2.8 * em };
    const reserved = [
      covered ? { x: width - covered * em, y: 0, width, height } : { ...corner, x: width - corner.width },
      ...(resting.scale > 1 ? [{ ...corner, x: 0 }] : []),
    ];
    return { wasAt, labels: letter(props, wasAt, size, reserved, !!sparing) };
  }, [
    placedFor.current,
    resting,
    size,
    sparing,
    selected,
    props.note,
    [groups, props.pinned, props.ends].join(),
  ]);
  const shift = (anchor?: string): Position => {
    const [was, now] = anchor === undefined ? [] : [wasAt(anchor), locate(anchor)];
    return was && now ? [now[0] - was[0], now[1] - was[1]] : [0, 0];
  };

  const sought = useRef(selected);
  useLayoutEffect(() => {
    const at = locator(target.layout, view)(selected ?? '');
    if (sought.current === selected || !at) return;
    sought.current = selected;
    const open = { ...size, width: width - covered * em };
    if (!isInView(at, open)) move(1, [at[0] / width, at[1] / height], [open.width / width / 2, 0.5]);
  }, [selected, target]);

  function selectAt(x: number, y: number) {
    const label = labels.find(
      ({ box }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height,
    );
    const word =
      label?.request.word ??
      cheapest(visible, (at) => Math.hypot(at[0] - x, at[1] - y), 1.5 * em)?.point.word;
    if (word !== undefined) onSelect?.(word);
  }

  const zoom = (factor: number) =>
    move(
      factor,
      chosen && isInView(chosen.at, size) ? [chosen.at[0] / width, chosen.at[1] / height] : MIDDLE,
    );

  function onKeyDown(event: KeyboardEvent) {
    const heading = HEADINGS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (heading && onDrag && event.shiftKey) onDrag([2 * em * heading[0], 2 * em * heading[1]]);
    else if (heading && onSelect) {
      const next = chosen ? nextSpot(spots, chosen.at, heading) : visible[0];
      if (next) onSelect(next.point.word);
    } else if (heading) move(1, MIDDLE, [0.5 - heading[0] / 5, 0.5 - heading[1] / 5]);
    else if (event.key === '+' || event.key === '=') zoom(ZOOM_STEP);
    else if (event.key === '-') zoom(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  const table = () => {
    const linked = (word: string) =>
      (links ?? []).flatMap(({ from, to }) => (from === word && typeof to === 'string' ? to : []));
    const row = ({ word, label = word, x, y, group = -1 }: MapPoint) => [
      label,
      x,
      y,
      ...(groups ? [groups[group] ?? ''] : []),
      ...(links?.length ? [linked(word).join(' ')] : []),
    ];
    const head = [
      figure.word,
      'x',
      'y',
      ...(groups ? [figure.group] : []),
      ...(links?.length ? [figure.linkedTo] : []),
    ];
    return [head, ...points.map(row)];
  };

  return (
    <Figure
      {...props}
      class={classes('word-map', props.class)}
      table={table}
      tools={
        <>
          <Button icon="plus" label={figure.zoomIn} onClick={() => zoom(ZOOM_STEP)} />
          <Button
            icon="minus"
            label={figure.zoomOut}
            aria-disabled={!isZoomed}
            onClick={() => zoom(1 / ZOOM_STEP)}
          />
        </>
      }
    >
      <div
        ref={area}
        class={classes('figure-area', onSelect && 'selectable')}
        role="application"
        aria-label={`${props.label}. ${figure.mapKeys}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the arrow keys
        tabIndex={0}
        data-no-swipe={isZoomed || !!onDrag || undefined}
        onKeyDown={onKeyDown}
      >
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {width > 0 && props.under?.((at) => zoomed(target.place(at), view))}
          {origin && (
            <path
              d={`M0 ${origin[1]}H${width}M${origin[0]} 0V${height}`}
              stroke="var(--line)"
              stroke-width={1.5}
            />
          )}
          <Dots
            spots={visible}
            radius={Math.round((isCrowded ? 1.5 : 2.6) * em) / 10}
            opacity={isCrowded ? 0.4 : 0.9}
            isRough={isCrowded && (isShifting || view !== resting)}
          />
          {linesOf(links ?? [], locate).map((line, index) => (
            <Link key={index} {...line} em={em} />
          ))}
          {chosen && (
            <circle
              cx={chosen.at[0]}
              cy={chosen.at[1]}
              r={0.36 * em}
              fill="var(--centre)"
              stroke="var(--panel)"
              stroke-width={2}
            />
          )}
          <g text-anchor="middle" dominant-baseline="central">
            {labels.map((label, index) => (
              <Label key={label.request.word ?? ` ${index}`} {...label} by={shift(label.request.anchor)} />
            ))}
          </g>
        </svg>
        <span class="visually-hidden" aria-live="polite">
          {chosen?.point.word}
        </span>
      </div>
      {isZoomed && (
        <Button class="map-reset no-print" icon="expand" label={figure.zoomReset} onClick={reset} />
      )}
    </Figure>
  );
}
