import { inOwnWorker } from '../../engine/pool';
import type { Census } from '../../generated/engine';
import { corpusKey, isAtHand, type LabCorpus, readingOf } from '../../library/texts/corpora';
import { corpusOf, type Model } from '../../library/vectors/models';
import { usualSettings } from '../../library/vectors/recipes';
import { createCache, type LoadOptions } from '../../state/cache';

export interface Frequencies extends Census {
  minCount: number;
  of(word: string): number;
}

const latest = createCache<Frequencies>(2);

export function frequenciesOf(
  corpus: LabCorpus,
  minCount: number,
  options?: LoadOptions,
): Promise<Frequencies> {
  const count = async (shared: LoadOptions) => {
    const { source, reading } = await readingOf(corpus, shared);
    const census = await inOwnWorker((call) => call.takeCensus(source, reading, minCount), shared.signal);
    const counts = new Map(census.words.map((word, rank) => [word, census.counts[rank]]));
    const of = (word: string) => counts.get(word.trim().toLowerCase().normalize()) ?? 0;
    return { ...census, minCount, of };
  };
  return latest.get(`${corpusKey(corpus)}/${minCount}`, count, options);
}

export async function usualFrequencies(corpus: LabCorpus, options?: LoadOptions): Promise<Frequencies> {
  return frequenciesOf(corpus, (await usualSettings('ppmi-svd', corpus)).minCount, options);
}

/** For each model, the counts in its own text. Vectors from elsewhere get those of `usual`. */
export async function frequenciesByModel(models: readonly Model[], usual: LabCorpus, options?: LoadOptions) {
  const counted = new Map<string, Frequencies>();
  const corpora = models.map((model) => corpusOf(model) ?? usual);
  for (const corpus of corpora.filter(isAtHand)) {
    if (!counted.has(corpusKey(corpus)))
      counted.set(corpusKey(corpus), await usualFrequencies(corpus, options));
  }
  return corpora.map((corpus) => counted.get(corpusKey(corpus)));
}
