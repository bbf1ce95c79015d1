import type { Score } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import type { LabCorpus } from '../../../library/texts/corpora';
import { nameOf, PRETRAINED } from '../../../library/vectors/models';
import type { LoadOptions } from '../../../state/cache';
import { useAsync } from '../../../ui/useAsync';
import { answersOf, comparedScores, compareScores } from '../../../widgets/experiments/compare';
import { modelsOf, TestInPython } from '../../../widgets/experiments/python';
import { InPython } from '../../../widgets/python/InPython';
import { Questions, spread } from '../figures/Misses';
import { OUTCOMES, Outcomes, outcomesOf } from '../figures/Outcomes';
import { ScoreTable } from '../figures/ScoreTable';
import { hasPretrained, reference, testField } from './field';
import { highest, namedOptions, shareQuestion } from './questions';
import { Stage, type StageProps } from './Stage';

const QUESTIONS_SHOWN = 9;
const ANSWERS_SHOWN = 5;

/** The whole field's scores with the rule, and the reference model's with and without it. */
export async function takeTest(corpus: LabCorpus, options: LoadOptions) {
  const { field, questions } = await testField(corpus, options);
  const at = field.findIndex(({ model }) => model.token === reference(corpus));
  const scores = await compareScores(field, questions);
  const [contestant, excluding] = [field[at], scores.columns[at]?.score];
  if (!contestant || !excluding) throw new Error('the reference model is always in the field');
  const [including] = (await compareScores(field, questions, false, [contestant])).columns;
  return {
    scores,
    questions,
    model: contestant.model,
    excluding,
    including: including?.score ?? excluding,
    answers: (excludeInputs: boolean) => answersOf(contestant, field, questions, excludeInputs),
  };
}

function useTest(corpus: LabCorpus, excludeInputs: boolean) {
  return useAsync(async (signal, onProgress) => {
    const test = await takeTest(corpus, { signal, onProgress });
    return { ...test, answers: await test.answers(excludeInputs) };
  }, []);
}

type Test = NonNullable<ReturnType<typeof useTest>['value']>;

const accuracy = ({ right, asked }: Score) => right / asked;

export function TestStage(props: StageProps) {
  const { corpus } = props;
  const t = useLaterText().labGuide.test;
  const work = useTest(corpus, true);
  const borrowed = shareQuestion<Test>('borrowed', t.borrowed, [0.25, 0.75], ({ excluding, scores }) => ({
    share: accuracy(excluding),
    because: t.borrowedBecause(excluding.all, scores.shared),
  }));
  const ours = shareQuestion<Test>('ours', t.ours, [0.25, 0.75], ({ scores }) => {
    const [counting, predicting] = scores.columns
      .filter(({ model }) => model.token !== PRETRAINED)
      .map(({ score }) => score);
    if (!counting || !predicting) return { share: Number.NaN, because: undefined };
    return {
      share: Math.max(accuracy(counting), accuracy(predicting)),
      because: [
        t.oursBecause(counting.all, predicting.all),
        ' ',
        t.reasons[comparedScores(counting.all, predicting.all)],
      ],
    };
  });
  return (
    <Stage
      {...props}
      work={work}
      intro={t.intro}
      questions={hasPretrained(corpus) ? [borrowed, ours] : [ours]}
      setup={
        work.value && (
          <div class="stack lab-probes">
            <h3 class="panel-title">{t.some(work.value.excluding.asked)}</h3>
            <Questions of={spread(work.value.answers, QUESTIONS_SHOWN)} />
          </div>
        )
      }
    >
      {({ scores, questions, answers, model }) => (
        <>
          <TestInPython models={modelsOf(scores)} questions={questions} exclude />
          <ScoreTable of={scores} isModelLabelled={corpus.language === 'pt'} />
          <h3 class="panel-title">{t.misses(nameOf(model))}</h3>
          <Questions
            answered
            of={spread(
              answers.filter(({ right }) => !right),
              ANSWERS_SHOWN,
            )}
          />
        </>
      )}
    </Stage>
  );
}

export function RuleStage(props: StageProps) {
  const [t, lab] = [useLaterText().labGuide.rule, useLaterText().lab];
  const work = useTest(props.corpus, false);
  const { a: _, ...likely } = lab.test.outcomes;
  const [a, b, c, d] = work.value?.answers[0]?.question ?? [];
  return (
    <Stage
      {...props}
      work={work}
      intro={t.intro}
      questions={[
        {
          id: 'rule',
          question: t.commonest,
          options: namedOptions(likely),
          verdict: ({ excluding, including }) => {
            if (excluding.asked === 0) return {};
            const outcomes = outcomesOf(including);
            return {
              answer: highest(OUTCOMES, (outcome) => outcomes[outcome]),
              because: t.because(excluding.right, including.right, outcomes.c, excluding.asked),
            };
          },
        },
      ]}
      setup={
        work.value && (
          <>
            <h3 class="panel-title">{t.anatomy(nameOf(work.value.model))}</h3>
            <dl class="lab-anatomy">
              {Object.entries({ b, '− a': a, '+ c': c, '≈ d': d }).map(([role, word]) => (
                <div key={role}>
                  <dt>{role}</dt>
                  <dd>{word}</dd>
                </div>
              ))}
            </dl>
            <p class="muted">{t.struckOut([a, b, c].flatMap((word) => word ?? []))}</p>
          </>
        )
      }
    >
      {({ model, scores, questions, excluding, including, answers }) => (
        <>
          <InPython
            of="show_rule"
            with={async (inputs) => ({
              models: await inputs.models(modelsOf(scores)),
              questions: await inputs.questions(questions),
              name: nameOf(model),
            })}
          />
          <Outcomes name={nameOf(model)} {...{ excluding, including }} />
          <h3 class="panel-title">{t.echoes}</h3>
          <Questions
            answered
            of={spread(
              answers.filter(({ answer, question }) => answer === question[2]),
              ANSWERS_SHOWN,
            )}
          />
        </>
      )}
    </Stage>
  );
}
