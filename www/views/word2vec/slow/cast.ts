import type { ChangedRow, SlowUpdate } from '../../../generated/engine';
import type { Tone } from '../../../i18n/tone';
import { roles } from '../Excerpt';
import type { StepOf } from '../steps';
import type { Traced } from '../useTrace';

export type Phase = StepOf<'update'>;

export interface Actor {
  name: string;
  /** The name, and how many times the word is in the update if more than once. */
  label: string;
  tone: Tone;
}

/** An update, with a name and a colour for each of its rows. */
export function cast({ trace, run: { words }, settings }: Traced<SlowUpdate>) {
  const tones = roles(settings.cbow);
  const actor = ({ word, times }: ChangedRow, tone: Tone): Actor => {
    const name = words[word] ?? '';
    return { name, label: times > 1 ? `${name} ×${times}` : name, tone };
  };
  return {
    ...trace,
    words,
    tones,
    cbow: settings.cbow,
    inputs: trace.inputs.map((row) => ({ row, ...actor(row, tones.input) })),
    outputs: trace.outputs.map((output, at) => ({
      ...output,
      ...actor(output.row, at === 0 ? tones.target : 'negative'),
      isTrue: at === 0,
    })),
  };
}

export type Cast = ReturnType<typeof cast>;
export type Output = Cast['outputs'][number];
