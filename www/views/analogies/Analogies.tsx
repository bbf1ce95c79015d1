import { useText } from '../../i18n';
import { useHost } from '../../state/host';
import { integer, useSettings } from '../../state/settings';
import { useSteps } from '../../state/steps';
import { Select } from '../../ui/choices';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { Simulator } from '../../widgets/frame/Simulator';
import {
  AnalogyFields,
  analogySettings,
  askQuestion,
  type Question,
  UnknownInputs,
} from '../../widgets/vectors/AnalogyFields';
import { SpacePicker } from '../../widgets/vectors/SpacePicker';
import { Spotlight } from '../../widgets/vectors/Spotlight';
import { analogyText } from '../../widgets/vectors/search';
import { useVectors } from '../../widgets/vectors/WithVectors';
import { Arithmetic } from './Arithmetic';
import { ExclusionRule } from './ExclusionRule';
import { OffsetsStep } from './Offsets';
import { OwnList } from './OwnList';
import { ScoreTerms } from './ScoreTerms';
import './analogies.css';

const STEPS = ['exclusion', 'arithmetic', 'offsets', 'terms', 'list'] as const;

const settings = { step: integer(1, STEPS.length, 1) };

/** Much quoted as proof of bias, and the plainest case of what the exclusion rule hides. */
const DOCTOR = ['doctor', 'man', 'woman'] as const;

function ExampleChoice({ question: { vectors, examples, inputs } }: { question: Question }) {
  const { analogies: t } = useText();
  const [, update] = useSettings(analogySettings);
  if (!examples.length) return null;
  const all = [...examples, ...(vectors.language === 'en' ? [DOCTOR] : [])];
  const options = all.map((example, value) => ({ value, label: analogyText(example) }));
  const choose = (at: number) => {
    const [a, b, c] = all[at] ?? [];
    update({ a, b, c, d: undefined });
  };
  return (
    <Select
      label={t.examples}
      hideLabel
      options={[{ value: -1, label: t.examples, disabled: true }, ...options]}
      value={options.findIndex(({ label }) => label === analogyText(inputs))}
      onChange={choose}
    />
  );
}

export function Analogies() {
  const { analogies: t } = useText();
  const [{ step }, update] = useSettings(settings);
  const [asked] = useSettings(analogySettings);
  // A slide must not start a download by being shown.
  const { vectors, status } = useVectors(useHost().hosted ? 'explorer' : 'common');
  const asking = useAsync(() => vectors && askQuestion(vectors, asked), [vectors, asked]);
  const names = STEPS.map((name) => t.steps[name]);
  const steps = useSteps(names, step, (step) => update({ step }));
  const name = STEPS[steps.current - 1] ?? 'exclusion';
  const question = asking.value;

  const figure = (question: Question) => {
    const { vectors, inputs } = question;
    if (name === 'list') return <OwnList vectors={vectors} />;
    if (question.unknown.length) return <UnknownInputs question={question} />;
    if (name === 'offsets') return <OffsetsStep question={question} />;
    const Figure = { exclusion: ExclusionRule, arithmetic: Arithmetic, terms: ScoreTerms }[name];
    return <Figure vectors={vectors} inputs={inputs} />;
  };
  const controls = (
    <>
      <SpacePicker vectors={vectors} />
      {question && name !== 'list' && (
        <>
          <AnalogyFields question={question} />
          <ExampleChoice question={question} />
        </>
      )}
    </>
  );
  return (
    <Simulator title={t.title} lead={t.leads[name]} controls={controls} steps={steps} class="analogies">
      {status}
      <Status of={asking} />
      {question &&
        (name === 'list' ? (
          figure(question)
        ) : (
          <Spotlight label={t.steps[name]}>{figure(question)}</Spotlight>
        ))}
    </Simulator>
  );
}
