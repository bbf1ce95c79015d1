import { packQuestions } from '../../../engine/packs';
import type { Score } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import type { LabCorpus } from '../../../library/texts/corpora';
import { type Contestant, nameOf } from '../../../library/vectors/models';
import { flag, text, useSettings } from '../../../state/settings';
import { Select, Switch } from '../../../ui/choices';
import { Dialog } from '../../../ui/Dialog';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { answersOf, compareScores } from '../../../widgets/experiments/compare';
import { modelsOf, TestInPython } from '../../../widgets/experiments/python';
import { Coverage } from '../figures/Coverage';
import { Misses } from '../figures/Misses';
import { Outcomes } from '../figures/Outcomes';
import { ScoreTable, sectionName, sectionsIn, tally } from '../figures/ScoreTable';
import { SimilarityTest } from './SimilarityTest';
import { listName, useOwnList } from './useOwnList';

const SETS = ['en', 'pt', 'own'] as const;

const settings = {
  questions: listName(SETS),
  exclude: flag(true),
  /** The model and the section whose misses are listed. */
  inspect: text('', 400),
  section: text('all'),
};

export function TestTab({ field, corpus }: { field: readonly Contestant[]; corpus: LabCorpus }) {
  const t = useLaterText().lab.test;
  const [values, update] = useSettings(settings);
  const { exclude, inspect } = values;
  const set =
    values.questions === 'auto' ? corpus.language : (SETS.find((one) => one === values.questions) ?? 'own');
  const { typed, editor } = useOwnList(
    'questions',
    values.questions,
    (questions) => update({ questions }),
    t.own,
  );
  const work = useAsync(
    async (signal) => {
      const questions = set === 'own' ? typed : await packQuestions(`questions-${set}`, { signal });
      if (!questions.trim()) return undefined;
      return { field, questions, exclude, scores: await compareScores(field, questions, exclude) };
    },
    [field, set, typed, exclude],
  );
  const test = work.value;
  const at = test?.field.findIndex(({ model }) => model.token === inspect) ?? -1;
  const [contestant, score] = [test?.field[at], test?.scores.columns[at]?.score];
  const row = score && sectionsIn(values.section, score).length > 0 ? values.section : 'all';
  return (
    <>
      <div class="row">
        <Select<(typeof SETS)[number]>
          label={t.questions}
          options={SETS.map((value) => ({ value, label: t.sets[value] }))}
          value={set}
          onChange={(chosen) => update({ questions: chosen === corpus.language ? 'auto' : chosen })}
        />
        <Switch label={t.exclude} value={exclude} onChange={(exclude) => update({ exclude })} />
      </div>
      {set === 'own' && editor}
      <Status of={work} />
      {test && (
        <>
          <p class="muted">{t.howToBrowse}</p>
          <ScoreTable
            of={test.scores}
            isModelLabelled={set === 'pt'}
            browsing={{
              selected: { token: inspect, row },
              onSelect: (cell) => update({ inspect: cell.token, section: cell.row }),
            }}
          />
          <TestInPython models={modelsOf(test.scores)} questions={test.questions} exclude={test.exclude} />
          <Coverage of={test.scores} />
          {contestant && !!score?.asked && (
            <Inspection
              {...test}
              {...{ contestant, score, row }}
              onClose={() => update({ inspect: undefined, section: undefined })}
            />
          )}
        </>
      )}
      <SimilarityTest field={field} language={set === 'own' ? corpus.language : set} />
    </>
  );
}

interface InspectionProps {
  contestant: Contestant;
  field: readonly Contestant[];
  questions: string;
  exclude: boolean;
  score: Score;
  row: string;
  onClose(): void;
}

function Inspection({ contestant, field, questions, exclude, score, row, onClose }: InspectionProps) {
  const t = useLaterText().lab.test;
  const work = useAsync(async () => {
    const [other] = (await compareScores(field, questions, !exclude, [contestant])).columns;
    const [excluding = score, including = score] = exclude ? [score, other?.score] : [other?.score, score];
    return { excluding, including, answers: await answersOf(contestant, field, questions, exclude) };
  }, [score]);
  const sections = sectionsIn(row, score).map(({ name }) => name);
  const counted = tally(row, score);
  const name = nameOf(contestant.model);
  return (
    <Dialog title={name} onClose={onClose}>
      <h3>
        {sectionName(row)}: <span class="lab-note">{t.rightOf(counted.right, counted.asked)}</span>
      </h3>
      <p class="muted">{t.aboutInterval(counted)}</p>
      <Status of={work} />
      {work.value && (
        <>
          <Misses of={work.value.answers.filter(({ section }) => sections.includes(section))} />
          <Outcomes name={name} excluding={work.value.excluding} including={work.value.including} />
        </>
      )}
    </Dialog>
  );
}
