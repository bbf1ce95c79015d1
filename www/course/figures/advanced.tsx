// The advanced track's figures, which are fetched together.

import type { ComponentChildren } from 'preact';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { ExclusionRule } from '../../views/analogies/ExclusionRule';
import { Offsets } from '../../views/analogies/Offsets';
import { ScoreTerms } from '../../views/analogies/ScoreTerms';
import { BiasChart } from '../../views/bias/BiasChart';
import type { Examples } from '../../widgets/vectors/examples';
import { analogySettings, askQuestion, type Question, UnknownInputs } from '../../widgets/vectors/question';
import { lookUpRows, splitWords } from '../../widgets/vectors/words';
import { borrowed, withheld } from './Borrowed';

export { Gradients, Loss } from './Derivation';
export { Erasure } from './Erasure';
export { GloveLoss } from './GloveLoss';
export { Lsa } from './Lsa';
export { Pieces } from './Pieces';
export { References } from './References';
export { Unseen } from './Unseen';

/** The first of the lesson's analogies that these vectors get right only thanks to the rule. */
function savedByTheRule({ presets }: Vectors): string[] {
  const example = presets.analogies.find(
    ({ expected, excluding, including }) =>
      excluding[0]?.word === expected && including[0]?.word !== expected,
  );
  return example ? [example.a, example.b, example.c] : [];
}

/** One that the lesson's vectors get wrong. */
const NEAR_MISS: Examples = { en: 'brother man woman', pt: 'pai homem mulher' };

interface AskedProps {
  vectors: Vectors;
  /** If the vectors lack them, it is the first example that they can answer. */
  usual?: string[];
  children(question: Question): ComponentChildren;
}

/** On the analogy that the settings `a`, `b` and `c` name. */
function Asked({ vectors, usual = [], children }: AskedProps) {
  const [asked] = useSettings(analogySettings);
  const work = useAsync(async () => {
    const [[a = '', b = '', c = ''] = []] = (await lookUpRows(vectors.space, [usual])).known;
    return askQuestion(vectors, asked.a && asked.b && asked.c ? asked : { a, b, c, d: '' });
  }, [vectors, asked]);
  if (!work.value) return <Status of={work} />;
  return work.value.unknown.length > 0 ? <UnknownInputs question={work.value} /> : children(work.value);
}

export const Exclusion = withheld((vectors) => (
  <Asked vectors={vectors} usual={savedByTheRule(vectors)}>
    {({ vectors, inputs }) => <ExclusionRule {...{ vectors, inputs }} />}
  </Asked>
));
export const ThreeCosines = borrowed((vectors) => (
  <Asked vectors={vectors} usual={splitWords(NEAR_MISS[vectors.language])}>
    {({ vectors, inputs }) => <ScoreTerms {...{ vectors, inputs }} bare />}
  </Asked>
));
export const OffsetsFigure = borrowed((vectors) => (
  <Asked vectors={vectors}>
    {({ vectors, inputs, expected = inputs[1] }) => (
      <Offsets vectors={vectors} analogy={[...inputs, expected]} bare />
    )}
  </Asked>
));
export const Leanings = borrowed((vectors) => <BiasChart vectors={vectors} />);
