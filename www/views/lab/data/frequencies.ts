import type { LoadOptions } from '../../../engine/packs';
import { inOwnWorker } from '../../../engine/pool';
import type { Census } from '../../../generated/engine';
import { corpusKey, isAtHand, type LabCorpus, readingOf } from './corpora';
import { corpusOf, type Model } from './models';
import { usualSettings } from './recipes';

export interface Frequencies extends Census {
  minCount: number;
  of(word: string): number;
}

let latest: { key: string; frequencies: Frequencies } | undefined;

export async function frequenciesOf(
  corpus: LabCorpus,
  minCount: number,
  options: LoadOptions = {},
): Promise<Frequencies> {
  const key = `${corpusKey(corpus)}/${minCount}`;
  if (latest?.key === key) return latest.frequencies;
  const { source, reading } = await readingOf(corpus, options);
  const census = await inOwnWorker((call) => call.takeCensus(source, reading, minCount), options.signal);
  const counts = new Map(census.words.map((word, rank) => [word, census.counts[rank]]));
  const of = (word: string) => counts.get(word.trim().toLowerCase().normalize()) ?? 0;
  latest = { key, frequencies: { ...census, minCount, of } };
  return latest.frequencies;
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
