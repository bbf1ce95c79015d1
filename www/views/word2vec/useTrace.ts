import { useEffect } from 'preact/hooks';
import { engine } from '../../engine/pool';
import type { Handle } from '../../engine/thread';
import type { RunSettings, RunSummary, Word2VecRun } from '../../generated/engine';
import { examples } from '../../library/texts/examples';
import { type Async, useAsync } from '../../ui/useAsync';
import { useChoices } from './settings';

/** The run follows those whose words its text has. */
const USUAL_PAIRS = examples.flatMap(({ pairs }) => pairs.flat());

export interface Traced<T> {
  trace: T;
  /** Of the run that the trace is from, which is not yet the latest while that one loads. */
  run: RunSummary;
  settings: RunSettings;
}

/** Trains the run that the link describes, with `overrides`, and asks it for a trace whenever `inputs` change. */
export function useTrace<T>(
  overrides: Partial<RunSettings>,
  ask: (handle: Handle<Word2VecRun>, run: RunSummary) => Promise<T>,
  inputs: readonly unknown[],
): Async<Traced<T> | undefined> {
  const [{ text, pairs, model, dimensions, window, negative, exponent, rate, epochs, seed }] = useChoices();
  const chosen = { dimensions, window, negative, exponent, rate, epochs, seed };
  const settings = { cbow: model === 'cbow', softmax: false, ...chosen, ...overrides };

  const training = useAsync(
    async (signal) => {
      const handle = await engine().runWord2Vec(text, settings, pairs.length ? [...pairs] : USUAL_PAIRS);
      const run = await handle.summary();
      if (signal.aborted) handle.free();
      return { handle, run, settings };
    },
    [text, pairs, JSON.stringify(settings)],
  );
  const trained = training.value;
  useEffect(() => () => void trained?.handle.free(), [trained]);

  const tracing = useAsync(
    async () => trained && { ...trained, trace: await ask(trained.handle, trained.run) },
    [trained, ...inputs],
  );
  return trained && !training.loading ? tracing : { ...training, value: trained && tracing.value };
}
