import { type Counts, count } from '../../engine/corpus';
import type { CountSummary, SparsitySample } from '../../generated/engine';
import { type LabCorpus, readingOf } from '../../library/texts/corpora';
import { holdUntil, type LoadOptions } from '../../state/cache';

const SAMPLED_WORDS = 100;

export interface Matrix {
  counts: Counts;
  summary: CountSummary;
  sample: SparsitySample;
  window: number;
  minCount: number;
  cells: number;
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
  return { counts, summary, sample, window, minCount, cells: summary.words ** 2 };
}
