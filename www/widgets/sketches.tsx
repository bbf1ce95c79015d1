import type { ComponentChildren } from 'preact';
import { type Tone, toneColour } from '../i18n/tone';

// Emblems for the simulators' cards, on a 120 × 56 grid. They show no data.

const box = (x: number, y: number, width: number, height: number, tone: Tone, opacity = 1) => (
  <rect {...{ x, y, width, height, opacity }} rx={2} fill={toneColour(tone)} />
);
const dot = (cx: number, cy: number, tone: Tone, r = 3.5) => (
  <circle {...{ cx, cy, r }} fill={toneColour(tone)} />
);
const line = (d: string, tone: Tone, dashed = false) => (
  <path
    d={d}
    fill="none"
    stroke={toneColour(tone)}
    stroke-width={1.5}
    stroke-linecap="round"
    stroke-dasharray={dashed ? '2 4' : undefined}
  />
);

const sketches: Record<string, ComponentChildren> = {
  context: [
    [0, 1, 2].map((row) => [
      box(4 + row * 9, 5 + row * 17, 32 - row * 9, 12, 'context', 0.4),
      box(40, 5 + row * 17, 34, 12, 'centre'),
      box(78, 5 + row * 17, row === 1 ? 38 : 24, 12, 'context', 0.4),
    ]),
  ],
  gato: [
    box(4, 6, 16, 11, 'context', 0.4),
    box(24, 6, 28, 11, 'centre'),
    box(56, 6, 26, 11, 'context', 0.4),
    box(86, 6, 28, 11, 'context', 0.4),
    line('M12 21v9M69 21 52 30M100 21l-9 9', 'edge', true),
    [0.9, 0.12, 0.55, 0.12, 0.55, 0.12].map((opacity, index) =>
      box(4 + index * 19, 34, 16, 16, 'context', opacity),
    ),
  ],
  corpus: [
    line('M4 12h36M4 23h28M4 34h38M4 45h20', 'edge'),
    line('M29 40v10', 'centre'),
    [...'1815819229165261'].map((shade, index) =>
      box(62 + (index % 4) * 13, 3 + Math.floor(index / 4) * 13, 11, 11, 'above', +shade / 10),
    ),
  ],
  word2vec: [
    line('M98 14 70 24m7-6-7 6 9 1', 'context'),
    line('M34 24 14 14m4 6-4-6 7-1M64 42l22 7m-5-5 5 5-7 1', 'negative'),
    dot(54, 30, 'centre', 6),
    dot(105, 11, 'context', 4.5),
    dot(39, 26, 'negative'),
    dot(60, 41, 'negative'),
  ],
  explorer: [
    line('M36 26 14 14M36 26 18 42M36 26l16-15', 'context'),
    dot(14, 14, 0),
    dot(18, 42, 0),
    dot(52, 11, 0),
    dot(36, 26, 'centre', 5),
    dot(72, 44, 2),
    dot(84, 49, 2),
    dot(83, 37, 2),
    dot(98, 12, 3),
    dot(110, 20, 3),
    dot(97, 24, 3),
  ],
  analogies: [
    line('M12 44 42 14m-8 1 8-1-1 8M70 46l30-30m-8 1 8-1-1 8', 'ink'),
    line('M16 47l48 2M53 9l46 2', 'edge', true),
    dot(9, 47, 'context'),
    dot(47, 9, 'context'),
    dot(67, 49, 'context'),
    dot(105, 11, 'centre', 5),
  ],
  bias: [
    box(14, 5, 46, 8, 'below', 0.85),
    box(38, 17, 22, 8, 'below', 0.55),
    box(60, 30, 18, 8, 'above', 0.55),
    box(60, 42, 48, 8, 'above', 0.85),
    line('M60 2v52', 'ink'),
  ],
};

/** Nothing, for a name that has none. */
export function Sketch({ of: name }: { of: string }) {
  const drawing = sketches[name];
  return drawing ? (
    <svg class="sketch" viewBox="0 0 120 56" aria-hidden="true">
      {drawing}
    </svg>
  ) : null;
}
