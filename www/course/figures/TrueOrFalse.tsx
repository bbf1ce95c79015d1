import { useCourseText } from '../../i18n';
import { Cards } from '../../views/word2vec/Cards';
import { Noise } from '../../views/word2vec/Noise';
import { Exhibit, useLinkedSteps } from './Exhibit';

/** The game first, and only then where its false cards come from. */
export function TrueOrFalse() {
  const steps = useLinkedSteps(useCourseText().trueOrFalse.steps);
  return (
    <Exhibit class="hosting hosted" steps={steps}>
      {steps.current < 3 ? <Cards revealed={steps.current === 2} /> : <Noise withFormula={false} />}
    </Exhibit>
  );
}
