import { useLaterText } from '../../i18n';
import { useHost } from '../../state/host';
import { integer, useSettings } from '../../state/settings';
import { useSteps } from '../../state/steps';
import { Panel, Scroll } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { Simulator } from '../../widgets/frame/Simulator';
import { SpacePicker } from '../../widgets/vectors/SpacePicker';
import { Spotlight } from '../../widgets/vectors/Spotlight';
import { useVectors } from '../../widgets/vectors/WithVectors';
import { Leanings } from './BiasChart';
import { Cautions } from './Cautions';
import { DirectionChoice, Editor } from './Editor';
import { PairShift } from './PairShift';
import { Plane } from './Plane';
import { Removal } from './Removal';
import { readStudy, studySettings } from './study';
import './bias.css';

const STEPS = ['chart', 'shift', 'plane', 'removal', 'cautions'] as const;
const FIGURES = { chart: Leanings, shift: PairShift, plane: Plane, removal: Removal };

const settings = { step: integer(1, STEPS.length, 1) };

export function Bias() {
  const t = useLaterText().bias;
  const [{ step }, update] = useSettings(settings);
  const [chosen] = useSettings(studySettings);
  const names = STEPS.map((name) => t.steps[name]);
  const steps = useSteps(names, step, (step) => update({ step }));
  const name = STEPS[steps.current - 1] ?? 'chart';
  const { hosted } = useHost();
  // Neighbours need a real vocabulary, but a slide must not start a download by being shown.
  const { vectors, status } = useVectors(name === 'removal' && !hosted ? 'common' : 'explorer');
  const reading = useAsync(() => vectors && readStudy(vectors, chosen), [vectors, chosen]);
  const study = reading.value;
  const Figure = name === 'cautions' ? undefined : FIGURES[name];
  const controls = (
    <>
      {Figure && <DirectionChoice />}
      <SpacePicker vectors={vectors} />
    </>
  );
  return (
    <Simulator title={t.title} lead={t.leads[name]} controls={controls} steps={steps}>
      {status}
      <Status of={reading} />
      {Figure ? (
        study && (
          <>
            <Panel class="grow bias-figure">
              <Scroll label={t.steps[name]} class="grow stack">
                {study.direction.pairs.length ? <Figure study={study} /> : <p>{t.needsPair}</p>}
              </Scroll>
            </Panel>
            <Editor study={study} />
          </>
        )
      ) : (
        <Spotlight label={t.steps.cautions}>
          <Cautions vectors={vectors} />
        </Spotlight>
      )}
    </Simulator>
  );
}
