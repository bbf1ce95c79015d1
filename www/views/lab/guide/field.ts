// Which models the guided lab compares, on a corpus in each language.

import { packQuestions } from '../../../engine/packs';
import { examplesFor, type LabCorpus } from '../../../library/texts/corpora';
import { contestantsFor, PRETRAINED, pretrainedPack } from '../../../library/vectors/models';
import type { LoadOptions } from '../../../state/cache';
import { compareNeighbours, compareScores } from '../../../widgets/experiments/compare';
import { frequenciesByModel, usualFrequencies } from '../../../widgets/experiments/frequencies';

export const hasPretrained = (corpus: LabCorpus) => pretrainedPack(corpus).language === corpus.language;

/** The model that the rule and the maps are tried on. */
export const reference = (corpus: LabCorpus) => (hasPretrained(corpus) ? PRETRAINED : 'ppmi-svd');

async function withQuestions(tokens: readonly string[], corpus: LabCorpus, options: LoadOptions) {
  const [field, questions] = await Promise.all([
    contestantsFor(tokens, corpus, options),
    packQuestions(`questions-${corpus.language}`),
  ]);
  return { field, questions };
}

export const testField = (corpus: LabCorpus, options: LoadOptions) =>
  withQuestions([...new Set(['ppmi-svd', 'skipgram', reference(corpus)])], corpus, options);

/** The models' neighbours, with the analogy test as a referee. `extra` models take only the test. */
export async function contest(
  corpus: LabCorpus,
  tokens: string[],
  options: LoadOptions,
  extra: string[] = [],
) {
  const { field, questions } = await withQuestions([...tokens, ...extra], corpus, options);
  const neighbours = await compareNeighbours(field.slice(0, tokens.length), examplesFor(corpus).probes);
  const { columns } = await compareScores(field, questions);
  const frequencies = await usualFrequencies(corpus);
  const byModel = await frequenciesByModel(
    neighbours.columns.map(({ model }) => model),
    corpus,
  );
  return { neighbours, frequencies, byModel, scores: columns.map(({ score }) => score.all) };
}

export type Contest = Awaited<ReturnType<typeof contest>>;
