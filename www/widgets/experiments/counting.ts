import { type Counts, count } from '../../engine/corpus';
import type { CountSummary, SparsitySample } from '../../generated/engine';
import { type LabCorpus, readingOf } from '../../library/texts/corpora';
import type { LoadOptions } from '../../state/cache';

const SAMPLED_WORDS = 100;

export interface Matrix {
  counts: Counts;
  summary: CountSummary;
  sample: SparsitySample;
  window: number;
  cells: number;
}

/** Frees something large as soon as the view that asked for it has moved on. */
export function holdUntil<Held extends { free(): unknown }>(signal: AbortSignal, held: Held): Held {
  if (signal.aborted) held.free();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => held.free());
  return held;
}

export async function countMatrix(
  corpus: LabCorpus,
  { window, minCount }: { window: number; minCount: number },
  options: LoadOptions & { signal: AbortSignal },
): Promise<Matrix> {
  const { signal } = options;
  const { source, reading } = await readingOf(corpus, options);
  const counts = holdUntil(signal, await count(source, { ...reading, window, minCount, signal }));
  const [summary, sample] = await Promise.all([
    counts.summary(),
    counts.handle.sparsitySample(SAMPLED_WORDS),
  ]);
  return { counts, summary, sample, window, cells: summary.words ** 2 };
}
