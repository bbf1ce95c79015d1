// A stretch of a simulator as a slide's figure.

import { Corpus, type CorpusStage, STAGES } from '../../views/corpus/Corpus';
import { Gato } from '../../views/gato/Gato';
import type { Stage as GatoStage } from '../../views/gato/steps';
import { type Step, stepNumber } from '../../views/word2vec/steps';
import { Word2Vec } from '../../views/word2vec/Word2Vec';

/** How many steps a stage has depends on the word, and the simulator stops at its last. */
const ALL_STEPS = [1, 999] as const;

export const gato = (from: GatoStage, to: GatoStage) => ({
  figure: Gato,
  presets: { from, to },
  steps: ALL_STEPS,
});

export function corpus(stage: CorpusStage) {
  const step = STAGES.indexOf(stage) + 1;
  return { figure: Corpus, steps: [step, step] as const };
}

export const word2vec = (from: Step['name'], to = from) => ({
  figure: Word2Vec,
  steps: [stepNumber(from), stepNumber(to)] as const,
});
