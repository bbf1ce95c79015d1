import { useState } from 'preact/hooks';
import { useLaterText } from '../../i18n';
import { useHost } from '../../state/host';
import { integer, useSettings } from '../../state/settings';
import { useSteps } from '../../state/steps';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { Simulator } from '../../widgets/frame/Simulator';
import { asAnalogy, readSum } from '../../widgets/vectors/expression';
import {
  analogySettings,
  askQuestion,
  type Question,
  suggestedSums,
  UnknownInputs,
} from '../../widgets/vectors/question';
import { SpacePicker } from '../../widgets/vectors/SpacePicker';
import { Spotlight } from '../../widgets/vectors/Spotlight';
import { analogyText } from '../../widgets/vectors/search';
import { useVectors } from '../../widgets/vectors/WithVectors';
import { WordField } from '../../widgets/vectors/WordField';
import { Arithmetic } from './Arithmetic';
import { ExclusionRule } from './ExclusionRule';
import { OffsetsStep } from './Offsets';
import { OwnList } from './OwnList';
import { ScoreTerms } from './ScoreTerms';
import './analogies.css';

const STEPS = ['exclusion', 'arithmetic', 'offsets', 'terms', 'list'] as const;

const settings = { step: integer(1, STEPS.length, 1) };

function SumField({ question }: { question: Question }) {
  const t = useLaterText().analogies;
  const [, update] = useSettings(analogySettings);
  const [refused, refuse] = useState<string>();
  const ask = async (text: string) => {
    const sum = await readSum(question.vectors.space, text);
    const [a, b, c] = (sum && asAnalogy(sum)) ?? [];
    refuse(a ? undefined : text);
    if (a) update({ a, b, c, d: sum?.expected });
  };
  return (
    <>
      <WordField
        class="analogy-sum"
        label={t.sum}
        hideLabel
        space={question.vectors.space}
        suggestions={suggestedSums(question)}
        value={refused ?? analogyText(question.inputs)}
        onChange={ask}
      />
      {refused && (
        <span class="field-error" role="alert">
          {t.notASum(analogyText(question.inputs))}
        </span>
      )}
    </>
  );
}

export function Analogies() {
  const t = useLaterText().analogies;
  const [{ step }, update] = useSettings(settings);
  const [asked] = useSettings(analogySettings);
  // A slide must not start a download by being shown.
  const { vectors, status } = useVectors(useHost().hosted ? 'explorer' : 'common');
  const asking = useAsync(() => vectors && askQuestion(vectors, asked), [vectors, asked]);
  const names = STEPS.map((name) => t.steps[name]);
  const steps = useSteps(names, step, (step) => update({ step }));
  const name = STEPS[steps.current - 1] ?? 'exclusion';
  const question = asking.value;

  const figure = (question: Question, name: Exclude<(typeof STEPS)[number], 'list'>) => {
    const { vectors, inputs } = question;
    if (question.unknown.length) return <UnknownInputs question={question} />;
    if (name === 'offsets') return <OffsetsStep question={question} />;
    const Figure = { exclusion: ExclusionRule, arithmetic: Arithmetic, terms: ScoreTerms }[name];
    return <Figure vectors={vectors} inputs={inputs} />;
  };
  const controls = (
    <>
      {question && name !== 'list' && <SumField question={question} />}
      <SpacePicker vectors={vectors} />
    </>
  );
  return (
    <Simulator title={t.title} lead={t.leads[name]} controls={controls} steps={steps} class="analogies">
      {status}
      <Status of={asking} />
      {question &&
        (name === 'list' ? (
          <OwnList vectors={question.vectors} />
        ) : (
          <Spotlight label={t.steps[name]}>{figure(question, name)}</Spotlight>
        ))}
    </Simulator>
  );
}
