import type { Vectors } from '../../library/vectors/load';
import { useAsync } from '../../ui/useAsync';
import { findAnswers, type Inputs } from '../../widgets/vectors/search';
import { lookUp } from '../../widgets/vectors/words';

export interface AnalogyProps {
  vectors: Vectors;
  inputs: Inputs;
}

/** The answers to a − b + c, and the arithmetic behind those whose vectors are loaded. */
export function useTrace({ vectors, inputs }: AnalogyProps) {
  return useAsync(async () => {
    const answers = await findAnswers(vectors, inputs);
    const words = [...answers.including, ...answers.excluding].map(({ word }) => word);
    const { known, missing } = await lookUp(vectors.space, words);
    return { inputs, answers, missing, trace: await vectors.space.handle.analogyTrace(...inputs, known) };
  }, [vectors, ...inputs]);
}
