// LSA beside what it starts from (TF-IDF columns) and beside a method that uses a window.

import { inOwnWorker } from '../../engine/pool';
import type { ColumnPair, Documents } from '../../generated/engine';
import { type LabCorpus, readingOf } from '../../library/texts/corpora';
import type { Pair } from '../../library/texts/probes';
import { contestantFor } from '../../library/vectors/models';
import { recipeFor, type Spec, spell } from '../../library/vectors/recipes';
import { holdUntil, type LoadOptions } from '../../state/cache';
import { ifKnown } from './compare';

export interface PairCosines {
  pair: Pair;
  before: ColumnPair;
  after: number;
}

export async function analyse(
  corpus: LabCorpus,
  documents: Documents,
  options: LoadOptions & { signal: AbortSignal },
  obtain = contestantFor,
) {
  const spec: Spec = { preset: 'lsa', changes: documents === 'auto' ? {} : { documents } };
  const [lsa, window] = await Promise.all([obtain(spell(spec), corpus), obtain('ppmi-svd', corpus)]);
  const { settings } = await recipeFor(spec, corpus);
  const { source, reading } = await readingOf(corpus, options);
  const weighed = await inOwnWorker((call) => call.weighDocuments(source, reading, settings), options.signal);
  const columns = holdUntil(options.signal, weighed);
  const cosines = async (pair: Pair): Promise<PairCosines[]> => {
    const before = await ifKnown(columns.pair(...pair));
    const after = before && (await ifKnown(lsa.space.cosine(...pair)));
    return before && after !== undefined ? [{ pair, before, after }] : [];
  };
  return {
    field: [lsa, window],
    dimensions: lsa.space.shape.dimensions,
    split: await columns.split(),
    /** Leaves out the pairs that the vocabulary lacks. */
    compare: async (pairs: readonly Pair[]) => (await Promise.all(pairs.map(cosines))).flat(),
  };
}

export type Analysis = Awaited<ReturnType<typeof analyse>>;
