import type { PairMeasure } from '../../generated/engine';
import { fixed } from '../../i18n/format';
import type { Pair } from '../../library/texts/examples';
import { Explain } from '../../ui/Explain';
import { CosineFormula } from '../../widgets/counting/formulas';

/** A cosine that shows its operands when tapped. */
export function Cosine({ pair, measure }: { pair: Pair; measure: PairMeasure }) {
  return (
    <Explain value={fixed(measure.cosine ?? Number.NaN)}>
      <CosineFormula pair={pair} measure={measure} />
    </Explain>
  );
}
