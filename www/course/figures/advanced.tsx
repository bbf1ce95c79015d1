// The advanced track's figures, which are fetched together.

import type { ComponentType } from 'preact';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { ExclusionRule } from '../../views/analogies/ExclusionRule';
import { Offsets } from '../../views/analogies/Offsets';
import { ScoreTerms } from '../../views/analogies/ScoreTerms';
import { BiasChart } from '../../views/bias/BiasChart';
import { analogySettings } from '../../widgets/vectors/question';
import type { Inputs } from '../../widgets/vectors/search';
import { borrowed, withheld } from './Borrowed';

export { Gradients, Loss } from './Derivation';
export { Erasure } from './Erasure';
export { GloveLoss } from './GloveLoss';
export { Lsa } from './Lsa';
export { Pieces } from './Pieces';
export { References } from './References';
export { Unseen } from './Unseen';

/** The first of the lesson's analogies that these vectors get right only thanks to the rule. */
function savedByTheRule({ presets }: Vectors): Inputs {
  const example = presets.analogies.find(
    ({ expected, excluding, including }) =>
      excluding[0]?.word === expected && including[0]?.word !== expected,
  );
  return example ? [example.a, example.b, example.c] : ['king', 'man', 'woman'];
}

interface AskedProps {
  View: ComponentType<{ vectors: Vectors; inputs: Inputs; bare?: boolean }>;
  vectors: Vectors;
  usual: Inputs;
  bare?: boolean;
}

/** On the analogy that the settings `a`, `b` and `c` name. */
function Asked({ View, usual, ...props }: AskedProps) {
  const [{ a, b, c }] = useSettings(analogySettings);
  return <View {...props} inputs={a && b && c ? [a, b, c] : usual} />;
}

const OFFSETS = ['king', 'man', 'woman', 'queen'] as const;

export const Exclusion = withheld((vectors) => (
  <Asked View={ExclusionRule} vectors={vectors} usual={savedByTheRule(vectors)} />
));
export const ThreeCosines = borrowed((vectors) => (
  <Asked View={ScoreTerms} vectors={vectors} usual={['brother', 'man', 'woman']} bare />
));
export const OffsetsFigure = borrowed((vectors) => <Offsets vectors={vectors} analogy={OFFSETS} bare />);
export const Leanings = borrowed((vectors) => <BiasChart vectors={vectors} />);
