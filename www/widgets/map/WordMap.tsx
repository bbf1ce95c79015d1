import { useMemo } from 'preact/hooks';
import { useText } from '../../i18n';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { shorten, textWidth } from '../../ui/textWidth';
import { useSize } from '../../ui/useSize';
import { Figure, type FigureProps } from '../figure/Figure';
import { type Position, placeLabels, thinned } from './labels';
import { type Extent, endKey, fit, type MapPoint, ORIGIN, useGlide } from './layout';
import { type Caption, Dots, Label, Legend, Link, type Spot } from './marks';
import { useZoom } from './useZoom';

export type { MapLink, MapPoint } from './layout';

interface WordMapProps extends FigureProps, Extent {
  /** The names of the groups, for the legend and the table. */
  groups?: readonly string[];
  legend?: boolean;
  selected?: string;
  onSelect?(word: string): void;
  /** Words that always keep their labels, as do the selected word and the ends of links. */
  pinned?: readonly string[];
  /** Turn it off when the points change on every frame. */
  glide?: boolean;
}

/** Up to so many words in view, every one is labelled. */
const FEW = 24;
/** Beyond so many, dots shrink and labels may cover them. */
const CROWD = 400;
const MAX_LABELS = 160;
const ZOOM_STEP = 1.6;
const MIDDLE: Position = [0.5, 0.5];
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

/** Points along an arrow, for labels to keep off. */
function shaft({ from, to }: { from: Position; to: Position }): Position[] {
  const SAMPLES = 20;
  return Array.from({ length: SAMPLES }, (_, index) => [
    from[0] + ((to[0] - from[0]) * (index + 1)) / SAMPLES,
    from[1] + ((to[1] - from[1]) * (index + 1)) / SAMPLES,
  ]);
}

/** Words on a plane. Earlier points get their labels first. */
export function WordMap(props: WordMapProps) {
  const { points, links, axes, include, groups, selected, onSelect } = props;
  const { figure } = useText().ui;
  const [area, size] = useSize();
  const { width, height, em } = size;
  const target = useMemo(() => fit(props, size), [points, links, axes, include, size]);
  const layout = useGlide(target, size, props.glide ?? true);
  const { view, move, reset } = useZoom(props.label, area, ([u, v]) => selectAt(u * width, v * height));
  const isZoomed = view.scale > 1;

  const locate = (key: string): Position | undefined => {
    const at = layout.get(key);
    return at && [view.x * width + at[0] * view.scale, view.y * height + at[1] * view.scale];
  };
  const isInView = ([x, y]: Position) => x >= 0 && y >= 0 && x <= width && y <= height;
  const spots = points
    .map((point) => ({ point, at: locate(point.word) }))
    .filter((spot): spot is Spot => spot.at !== undefined);
  const visible = spots.filter(({ at }) => isInView(at));
  const chosen = spots.find(({ point }) => point.word === selected);
  const origin = locate(ORIGIN);
  const lines = (links ?? []).flatMap((link, index) => {
    const [from, to] = [locate(endKey(link, index, 'from')), locate(endKey(link, index, 'to'))];
    return from && to ? [{ link, from, to }] : [];
  });

  const stressed = new Set([
    selected,
    ...(props.pinned ?? []),
    ...lines.flatMap(({ link }) => [link.from, link.to]),
  ]);
  const caption = (full: string, details: Omit<Caption, 'text' | 'width'>): Caption => {
    const text = shorten(full, Math.min(16, width / em - 1), details.bold);
    return { text, width: (textWidth(text, details.bold) + 0.2) * em, ...details };
  };
  const wordCaption = ({ point, at }: Spot) => {
    const { word, label = word, faded } = point;
    const bold = stressed.has(word);
    const own = faded ? 'muted' : (point.tone ?? point.group ?? 'ink');
    return caption(label, {
      at,
      word,
      bold,
      pinned: bold || visible.length <= FEW,
      tone: word === selected ? 'centre' : own,
    });
  };
  const linkCaptions = lines.flatMap(({ link, from, to }) => {
    const at: Position = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    return link.label && isInView(at)
      ? caption(link.label, { at, bold: false, pinned: true, tone: link.tone ?? 'ink' })
      : [];
  });
  const rank = ({ word, bold }: Caption) => (word === undefined ? 2 : word === selected ? 0 : bold ? 1 : 3);
  const isCrowded = visible.length > CROWD;
  const named = isCrowded ? thinned(visible, em, ({ point }) => stressed.has(point.word)) : visible;
  const captions = width
    ? [...named.map(wordCaption), ...linkCaptions].sort((a, b) => rank(a) - rank(b))
    : [];
  const tools = area.current?.parentElement?.querySelector<HTMLElement>('.figure-tools');
  const toolsSize = useMemo(
    () => ({ width: tools?.offsetWidth ?? 0, height: tools?.offsetHeight ?? 0 }),
    [size],
  );
  const dots = isCrowded
    ? []
    : [...visible.map(({ at }) => at), ...lines.filter(({ link }) => link.arrow).flatMap(shaft)];
  const reserved = [{ x: width - toolsSize.width, y: 0, ...toolsSize }];
  const labels = placeLabels(captions, { ...size, reserved, dots }, MAX_LABELS);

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
    move(factor, chosen && isInView(chosen.at) ? [chosen.at[0] / width, chosen.at[1] / height] : MIDDLE);

  function onKeyDown(event: KeyboardEvent) {
    const heading = HEADINGS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (heading && onSelect) {
      const next = chosen ? nextSpot(spots, chosen.at, heading) : visible[0];
      if (next) onSelect(next.point.word);
      if (next && !isInView(next.at)) move(1, [next.at[0] / width, next.at[1] / height], MIDDLE);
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
          <Button kind="quiet" icon="plus" label={figure.zoomIn} onClick={() => zoom(ZOOM_STEP)} />
          <Button
            kind="quiet"
            icon="minus"
            label={figure.zoomOut}
            aria-disabled={!isZoomed}
            onClick={() => zoom(1 / ZOOM_STEP)}
          />
          <Button
            kind="quiet"
            icon="expand"
            label={figure.zoomReset}
            aria-disabled={!isZoomed}
            onClick={reset}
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
        data-no-swipe={isZoomed || undefined}
        onKeyDown={onKeyDown}
      >
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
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
          />
          {lines.map((line, index) => (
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
          {labels.map((label, index) => (
            <Label key={label.request.word ?? ` ${index}`} {...label} />
          ))}
        </svg>
        <span class="visually-hidden" aria-live="polite">
          {chosen?.point.word}
        </span>
      </div>
      {groups && props.legend !== false && <Legend groups={groups} />}
    </Figure>
  );
}
