import { useLaterText } from '../../i18n';
import { useHost } from '../../state/host';
import { type Steps, useSteps } from '../../state/steps';
import { Button } from '../../ui/Button';
import { Tucked } from '../../ui/drawer';
import { TextNotice } from '../../widgets/counting/LongText';
import { Simulator } from '../../widgets/frame/Simulator';
import { Cards } from './Cards';
import { Cost } from './Cost';
import { FullCbow } from './FullCbow';
import { Meeting } from './Meeting';
import { Noise } from './Noise';
import { RunControls } from './RunControls';
import { EditCorpus } from './Scene';
import { useChoices } from './settings';
import { SlowMotion } from './slow/SlowMotion';
import { firstStepOf, PARTS, type Part, STEPS, type Step } from './steps';
import { Training } from './Training';
import { TwoRoads } from './TwoRoads';
import { WindowExamples } from './WindowExamples';
import './examples.css';
import './network.css';
import './slow/slow.css';

function Parts({ current, steps }: { current: Part; steps: Steps }) {
  const t = useLaterText().word2vec;
  return (
    <nav class="w2v-parts grow no-print" aria-label={t.partsLabel}>
      {PARTS.map((part, index) => (
        <button
          key={part}
          type="button"
          aria-label={`${index + 1} ${t.parts[part]}`}
          aria-current={part === current ? 'step' : undefined}
          onClick={() => steps.go(firstStepOf(part))}
        >
          <b>{index + 1}</b> <span>{t.parts[part]}</span>
        </button>
      ))}
    </nav>
  );
}

function Stage({ step }: { step: Step }) {
  switch (step.part) {
    case 'window':
      return <WindowExamples model={step.name} />;
    case 'softmax':
      return step.name === 'cost' ? <Cost /> : <FullCbow phase={step.name} />;
    case 'noise':
      return step.name === 'noise' ? <Noise /> : <Cards />;
    case 'update':
      return <SlowMotion phase={step.name} />;
    case 'training':
      return <Training phase={step.name} />;
    case 'meeting':
      return step.name === 'meet' ? <Meeting /> : <TwoRoads isTrained={step.name === 'predicted'} />;
  }
}

export function Word2Vec() {
  const t = useLaterText().word2vec;
  const { hosted } = useHost();
  const [choices, update] = useChoices();
  const names = STEPS.map(({ name }) => t.steps[name]);
  const resume = () => update({ step: choices.paused, paused: undefined, update: undefined });
  const steps: Steps = useSteps(names, choices.step, (number) => {
    const [now, next] = [STEPS[steps.current - 1], STEPS[number - 1]];
    // A paused run waits while one of its updates is looked at, and is on either side of that.
    if (choices.paused && now?.part === 'update') {
      if (next?.part === 'update') return update({ step: number });
      if (next?.part === 'training' || number === steps.current - 1) return resume();
    }
    // How far training has gone belongs to one part, and the prediction is made before any of it.
    const keepsTraining = next?.part === now?.part && next?.name !== 'train';
    update(keepsTraining ? { step: number } : { step: number, at: undefined, paused: undefined });
  });
  const step = STEPS[steps.current - 1];
  if (!step) return null;
  const isPaused = choices.paused > 0 && step.part === 'update';
  const controls = isPaused ? (
    <Button icon="back" onClick={resume}>
      {t.training.resume}
    </Button>
  ) : (
    <Parts current={step.part} steps={steps} />
  );
  return (
    <Simulator class="w2v" title={t.title} steps={steps} controls={!hosted && controls}>
      <TextNotice />
      <Stage step={step} />
      {['update', 'training', 'meeting'].includes(step.part) && (
        <Tucked>
          <RunControls withModel={step.part !== 'meeting'} />
        </Tucked>
      )}
      {!hosted && step.part !== 'window' && (
        <Tucked>
          <EditCorpus />
        </Tucked>
      )}
    </Simulator>
  );
}
