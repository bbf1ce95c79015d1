// A run, and one of its updates, as the Python takes them.

import type { RunSettings } from '../../generated/engine';
import { InPython } from '../../widgets/python/InPython';
import { useChoices } from './settings';
import type { Actor, Cast } from './slow/cast';

interface RunProps {
  of: string;
  settings: RunSettings;
  pairs?: string[][];
}

export function RunInPython({ of, settings: run, pairs }: RunProps) {
  const [{ text }] = useChoices();
  const settings = {
    sg: Number(!run.cbow),
    vector_size: run.dimensions,
    window: run.window,
    negative: run.negative,
    ns_exponent: run.exponent,
    alpha: run.rate,
    epochs: run.epochs,
    seed: run.seed,
  };
  return <InPython of={of} with={{ text, settings, ...(pairs && { pairs }) }} />;
}

type Rows = readonly (Actor & Pick<Cast['inputs'][number], 'row'>)[];

const wordsOf = (rows: Rows) => rows.flatMap(({ name, row }) => Array<string>(row.times).fill(name));
const vectorsOf = (rows: Rows) => Object.fromEntries(rows.map(({ name, row }) => [name, row.vector.before]));

/** The script starts from the vectors on the screen, so it gets the screen's digits. */
export function UpdateInPython({ of: { inputs, outputs, rate } }: { of: Cast }) {
  const words = { given: wordsOf(inputs), asked: wordsOf(outputs) };
  return (
    <InPython
      of="show_update"
      with={{ inputs: vectorsOf(inputs), outputs: vectorsOf(outputs), ...words, rate }}
    />
  );
}
