import { useText } from '../../../i18n';
import type { Vectors } from '../../../library/vectors/load';
import { useSettings } from '../../../state/settings';
import { useSteps } from '../../../state/steps';
import { StepBar } from '../../../ui/StepBar';
import { Spotlight } from '../../../widgets/vectors/Spotlight';
import { CASES, caseSettings } from '../settings';
import { Senses } from './Senses';
import { Similarities } from './Similarities';
import { TwoMaps } from './TwoMaps';
import { WordOrder } from './WordOrder';

const FIGURES = { similar: Similarities, senses: Senses, order: WordOrder, maps: TwoMaps };
const GUIDED = CASES.filter((name) => name !== 'map');

export function GuidedCase({ vectors, name }: { vectors: Vectors; name: keyof typeof FIGURES }) {
  const { explorer: t } = useText();
  const [, update] = useSettings(caseSettings);
  const names = GUIDED.map((other) => t.cases[other]);
  const steps = useSteps(names, GUIDED.indexOf(name) + 1, (step) => update({ case: GUIDED[step - 1] }));
  const Figure = FIGURES[name];
  return (
    <>
      <Spotlight label={t.cases[name]}>
        <Figure vectors={vectors} />
      </Spotlight>
      <StepBar steps={steps} />
    </>
  );
}
