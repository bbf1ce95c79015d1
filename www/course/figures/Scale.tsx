import type { ComponentChildren } from 'preact';
import { fixed } from '../../i18n/format';
import { type Tone, toneColour } from '../../i18n/tone';
import { classes } from '../../ui/classes';

export interface Reading {
  name: string;
  note?: ComponentChildren;
  tone: Tone;
  /** Undefined while the class is guessing. */
  value?: number;
  /** Where the dot came from, which stays marked. */
  origin?: number;
}

interface ScaleProps {
  label: string;
  /** From the left end to the right end. */
  ticks: readonly (readonly [value: number, meaning?: string])[];
  rows: readonly Reading[];
  format?(value: number): string;
}

/** A dot for each row on one shared axis. The dots slide when their values change. */
export function Scale({ label, ticks, rows, format = fixed }: ScaleProps) {
  const [min = 0, max = 1] = [ticks[0]?.[0], ticks.at(-1)?.[0]];
  const place = (value: number) => `${(100 * (value - min)) / (max - min)}%`;
  return (
    <div class="scale" style={{ '--zero': place(0) }}>
      <div class="scale-axis">
        {ticks.map(([value, meaning]) => (
          <span key={value} style={{ left: place(value) }}>
            {meaning && <small>{meaning}</small>}
            {fixed(value, Number.isInteger(value) ? 0 : 1)}
          </span>
        ))}
      </div>
      <ol aria-label={label}>
        {rows.map(({ name, note, tone, value, origin }) => (
          <li
            key={name}
            style={{
              '--tone': toneColour(tone),
              '--to': place(value ?? 0),
              '--from': place(origin ?? value ?? 0),
            }}
          >
            <span>
              {name} {note && <small>{note}</small>}
            </span>
            <span class={classes('scale-track', value === undefined && 'scale-open')} />
            <span class="scale-value">
              {origin !== undefined && <small>{format(origin)} → </small>}
              {value === undefined ? '?' : format(value)}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
