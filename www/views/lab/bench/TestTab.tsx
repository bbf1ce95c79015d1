import { packQuestions } from '../../../engine/packs';
import type { Score } from '../../../generated/engine';
import { choice, flag, text, useSettings } from '../../../state/settings';
import { Select, Switch } from '../../../ui/choices';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { answersOf, compareScores } from '../data/compare';
import type { LabCorpus } from '../data/corpora';
import { type Contestant, nameOf } from '../data/models';
import { Coverage } from '../figures/Coverage';
import { Misses } from '../figures/Misses';
import { Outcomes } from '../figures/Outcomes';
import { ScoreTable, sectionName, sectionsIn, tally } from '../figures/ScoreTable';
import { useLabText } from '../text';

const settings = {
  questions: choice(['auto', 'en', 'pt'], 'auto'),
  exclude: flag(true),
  /** The model and the section whose misses are listed. */
  inspect: text('', 400),
  section: text('all'),
};

export function TestTab({ field, corpus }: { field: readonly Contestant[]; corpus: LabCorpus }) {
  const t = useLabText().test;
  const [values, update] = useSettings(settings);
  const { exclude, inspect } = values;
  const language = values.questions === 'auto' ? corpus.language : values.questions;
  const work = useAsync(
    async (signal) => {
      const questions = await packQuestions(`questions-${language}`, { signal });
      return { field, questions, exclude, scores: await compareScores(field, questions, exclude) };
    },
    [field, language, exclude],
  );
  const test = work.value;
  const at = Math.max(0, test?.field.findIndex(({ model }) => model.token === inspect) ?? 0);
  const [contestant, score] = [test?.field[at], test?.scores.columns[at]?.score];
  const row = score && sectionsIn(values.section, score).length > 0 ? values.section : 'all';
  return (
    <>
      <div class="row">
        <Select<'en' | 'pt'>
          label={t.questions}
          options={(['en', 'pt'] as const).map((value) => ({ value, label: t.sets[value] }))}
          value={language}
          onChange={(chosen) => update({ questions: chosen === corpus.language ? 'auto' : chosen })}
        />
        <Switch label={t.exclude} value={exclude} onChange={(exclude) => update({ exclude })} />
      </div>
      <Status of={work} />
      {test && contestant && score && (
        <>
          <p class="muted">{t.howToBrowse}</p>
          <ScoreTable
            of={test.scores}
            isModelLabelled={language === 'pt'}
            browsing={{
              selected: { token: contestant.model.token, row },
              onSelect: (cell) => update({ inspect: cell.token, section: cell.row }),
            }}
          />
          {field.some(({ model }) => model.kind === 'pretrained') && <Coverage of={test.scores} />}
          {score.asked > 0 && <Inspection {...test} {...{ contestant, score, row }} />}
        </>
      )}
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
}

function Inspection({ contestant, field, questions, exclude, score, row }: InspectionProps) {
  const t = useLabText().test;
  const work = useAsync(async () => {
    const [other] = (await compareScores(field, questions, !exclude, [contestant])).columns;
    const [excluding = score, including = score] = exclude ? [score, other?.score] : [other?.score, score];
    return { excluding, including, answers: await answersOf(contestant, field, questions, exclude) };
  }, [score]);
  const sections = sectionsIn(row, score).map(({ name }) => name);
  const { right, asked } = tally(row, score);
  const name = nameOf(contestant.model);
  return (
    <section class="stack lab-inspection">
      <h3>
        {name} · {sectionName(row)} <span class="lab-note">{t.rightOf(right, asked)}</span>
      </h3>
      <Status of={work} />
      {work.value && !work.loading && (
        <div class="columns">
          <div class="stack">
            <Misses key={row} of={work.value.answers.filter(({ section }) => sections.includes(section))} />
          </div>
          <div class="stack">
            <Outcomes name={name} excluding={work.value.excluding} including={work.value.including} />
          </div>
        </div>
      )}
    </section>
  );
}
