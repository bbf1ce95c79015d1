// Vectors of two numbers, placed by hand.

import { useRef, useState } from 'preact/hooks';
import { engine } from '../../engine/pool';
import { useCourseText, useText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { type Tone, toneColour } from '../../i18n/tone';
import { Word } from '../../i18n/Word';
import { type Field, useSettings } from '../../state/settings';
import { Panel } from '../../ui/Panel';
import { useAsync } from '../../ui/useAsync';
import { useSize } from '../../ui/useSize';
import type { Position } from '../../widgets/map/labels';
import { Link } from '../../widgets/map/marks';
import { useGesture } from '../../widgets/map/useGesture';
import { InPython } from '../../widgets/python/InPython';
import { Cosine } from './Cosine';

const NUDGES: Record<string, Position> = {
  ArrowRight: [0.1, 0],
  ArrowLeft: [-0.1, 0],
  ArrowUp: [0, 0.1],
  ArrowDown: [0, -0.1],
};

/** The tips' x and y in turn, each from −1 to 1. */
const tips = (fallback: string): Field<string> => ({
  fallback,
  parse(raw) {
    const numbers = raw.split(',').map(Number);
    return numbers.length === fallback.split(',').length && numbers.every((one) => Math.abs(one) <= 1)
      ? raw
      : undefined;
  },
});

const settings = { arrows: tips('0.9,0.2,0.4,0.8'), placed: tips('0.6,-0.8,0.9,-0.3,-0.8,0.35,-0.5,0.9') };

const clamp = (value: number) => Math.max(-1, Math.min(1, Math.round(20 * value) / 20));

/** Two bare arrows; or, with `named`, some words on two named axes. */
export function Arrows({ named }: { named: boolean }) {
  const t = useCourseText().arrows;
  const { betweenNumbers } = useText().corpus;
  const [linked, update] = useSettings(settings);
  const setting = named ? 'placed' : 'arrows';
  const names = named ? t.words : ['a', 'b'];
  const { value, change } = useGesture(linked[setting], (text) => update({ [setting]: text }));
  const numbers = value.split(',').map(Number);
  const tipOf = (at: number): Position => [numbers[2 * at] ?? 0, numbers[2 * at + 1] ?? 0];
  const [held, hold] = useState(0);
  const measures = useAsync(
    () =>
      Promise.all(
        names.map((_, at) =>
          engine().measurePair(Float32Array.from(tipOf(held)), Float32Array.from(tipOf(at))),
        ),
      ),
    [value, held],
  ).value;

  const [area, { width, height, em }] = useSize();
  const unit = Math.max(1, Math.min(width - 5 * em, height - 4.4 * em) / 2);
  const place = ([x, y]: Position): Position => [width / 2 + x * unit, height / 2 - y * unit];
  const toneOf = (at: number): Tone => (at === held ? 'centre' : 'accent');
  const put = (at: number, [x, y]: Position, atOnce = false) =>
    change(
      () => [...numbers.slice(0, 2 * at), clamp(x), clamp(y), ...numbers.slice(2 * at + 2)].join(),
      atOnce,
    );
  const dragged = useRef<number>(undefined);
  const drag = ({ clientX, clientY }: PointerEvent) => {
    const box = area.current?.getBoundingClientRect();
    if (!box || dragged.current === undefined) return;
    put(dragged.current, [(clientX - box.x - width / 2) / unit, (box.y + height / 2 - clientY) / unit]);
  };
  const handle = (name: string, at: number) => {
    const [x, y] = tipOf(at);
    const [left, top] = place([x, y]);
    return (
      <div
        key={name}
        class="arrows-tip"
        role="application"
        aria-label={t.move(name)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the tip takes the arrow keys
        tabIndex={0}
        data-no-swipe
        data-below={y < 0}
        style={{ left: `${left}px`, top: `${top}px`, color: toneColour(toneOf(at)) }}
        onFocus={() => hold(at)}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          dragged.current = at;
          hold(at);
        }}
        onPointerMove={drag}
        onLostPointerCapture={() => {
          dragged.current = undefined;
        }}
        onKeyDown={(event) => {
          const [dx, dy] = NUDGES[event.key] ?? [];
          if (dx === undefined || dy === undefined) return;
          event.preventDefault();
          put(at, [x + dx, y + dy], true);
        }}
      >
        <b>{name}</b>
      </div>
    );
  };
  const [middle, chosen] = [place([0, 0]), names[held] ?? ''];
  const onArc = (at: number) =>
    place(tipOf(at).map((part) => (0.3 * part) / (Math.hypot(...tipOf(at)) || 1)) as [number, number]);
  const sweep = Number(tipOf(0)[0] * tipOf(1)[1] < tipOf(0)[1] * tipOf(1)[0]);
  return (
    <>
      <InPython
        of="show_arrows"
        with={{ arrows: Object.fromEntries(names.map((name, at) => [name, tipOf(at)])), chosen }}
      />
      <Panel class="arrows">
        <div ref={area} class="figure-area">
          <svg aria-hidden="true">
            <path
              d={`M0 ${middle[1]}H${width}M${middle[0]} 0V${height}`}
              stroke="var(--line)"
              stroke-width={2}
            />
            {!named && (
              <path
                d={`M${middle}L${onArc(0)}A${0.3 * unit} ${0.3 * unit} 0 0 ${sweep} ${onArc(1)}z`}
                fill="var(--accent)"
                opacity={0.2}
              />
            )}
            {names.map((name, at) => (
              <Link
                key={name}
                link={{ from: middle, to: middle, arrow: true, tone: toneOf(at) }}
                from={middle}
                to={place(tipOf(at))}
                em={1.3 * em}
              />
            ))}
          </svg>
          {named && t.ends.map((end) => <span key={end}>{end}</span>)}
          {names.map(handle)}
        </div>
      </Panel>
      <div class="stack arrows-reading">
        <p>
          <Word tone="centre">{chosen}</Word> = (
          {tipOf(held)
            .map((part) => fixed(part))
            .join(`${betweenNumbers} `)}
          )
        </p>
        {measures?.map(
          (measure, at) =>
            at !== held && (
              <p key={at}>
                <span>
                  {t.cosineWith} <Word tone="accent">{names[at]}</Word>
                </span>
                <span class="big-number">
                  <Cosine pair={[chosen, names[at] ?? '']} measure={measure} />
                </span>
              </p>
            ),
        )}
      </div>
    </>
  );
}
