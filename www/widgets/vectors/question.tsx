// The three words of an analogy: their settings, and what is said when one is unknown.

import type { Vectors } from '../../library/vectors/load';
import { text, useSettings, type Values } from '../../state/settings';
import { type Analogy, exampleAnalogies, firstAnalogy } from './examples';
import { analogyText, type Inputs } from './search';
import { UnknownWord } from './Unknown';
import { spell } from './words';

/** Empty, they are the first example that the vectors can answer. `d` is the word that is expected. */
export const analogySettings = { a: text(''), b: text(''), c: text(''), d: text('') };

const NAMES = ['a', 'b', 'c'] as const;

export interface Question {
  vectors: Vectors;
  inputs: Inputs;
  /** The places of the inputs that the space lacks. */
  unknown: number[];
  expected?: string;
  examples: Analogy[];
}

export async function askQuestion(
  vectors: Vectors,
  asked: Values<typeof analogySettings>,
): Promise<Question> {
  const { a, b, c, d } = asked;
  const [first, examples] = await Promise.all([firstAnalogy(vectors), exampleAnalogies(vectors)]);
  const typed = [a, b, c].map((word, at) => word || first[at] || '');
  const spelt = await spell(vectors.space, [...typed, d]);
  const word = (at: number) => spelt[at] ?? typed[at] ?? '';
  const inputs: Inputs = [word(0), word(1), word(2)];
  const example = examples.find((words) => inputs.every((input, at) => input === words[at]));
  const unknown = [0, 1, 2].filter((at) => spelt[at] === undefined);
  return { vectors, inputs, unknown, expected: spelt[3] ?? (d || example?.[3]), examples };
}

/** Changes one word. What was expected of the old question no longer holds. */
function useRewording() {
  const [, update] = useSettings(analogySettings);
  return (at: number, word: string) => update({ [NAMES[at] ?? 'a']: word, d: undefined });
}

/** Much quoted as proof of bias, and the plainest case of what the exclusion rule hides. */
const DOCTOR = ['doctor', 'man', 'woman'] as const;

export const suggestedSums = ({ vectors, examples }: Question) =>
  [...examples, ...(examples.length && vectors.language === 'en' ? [DOCTOR] : [])].map(analogyText);

export function UnknownInputs({ question: { vectors, inputs, unknown } }: { question: Question }) {
  const reword = useRewording();
  const [at] = unknown;
  if (at === undefined) return null;
  return <UnknownWord vectors={vectors} word={inputs[at] ?? ''} onChoose={(word) => reword(at, word)} />;
}
