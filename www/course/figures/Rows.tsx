import { useCourseText } from '../../i18n';
import { Tucked } from '../../ui/drawer';
import { Editor } from '../../views/corpus/Editor';
import { CountMatrix } from '../../views/corpus/Matrices';
import { Exhibit, useLinkedSteps } from './Exhibit';

/** The co-occurrence matrix as rows that stack up: a few one by one, and then all. */
export function Rows() {
  const t = useCourseText().rows;
  const steps = useLinkedSteps(t.steps);
  return (
    <Exhibit class="hosting" steps={steps}>
      <div class="stack grow chain-figure">
        <CountMatrix matrix="counts" rows={steps.current < t.steps.length ? steps.current : undefined} />
      </div>
      <Tucked>
        <Editor hasRank={false} />
      </Tucked>
    </Exhibit>
  );
}
