import { useText } from '../../i18n';
import { TwoMaps } from '../../views/explorer/cases/TwoMaps';
import { WithVectors } from '../../widgets/vectors/WithVectors';
import { Exhibit, useLinkedSteps } from './Exhibit';

const SEEDS = [0, 1, 2];

/** PCA beside t-SNE. Each step is another seed, which moves only the second. */
export function Reseeded() {
  const { seed } = useText().explorer;
  const steps = useLinkedSteps(SEEDS.map((value) => `${seed} ${value}`));
  return (
    <Exhibit class="borrowed" steps={steps}>
      <WithVectors>
        {(vectors) => <TwoMaps vectors={vectors} seed={SEEDS[steps.current - 1]} bare />}
      </WithVectors>
    </Exhibit>
  );
}
