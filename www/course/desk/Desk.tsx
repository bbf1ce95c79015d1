import { useMemo, useState } from 'preact/hooks';
import { getLocale, useCourseText, useText } from '../../i18n';
import { findClass, handInsOf, latestClass, marksOf, newClass, setHandIns } from '../../library/classes';
import { useItems } from '../../library/storage/catalog';
import { type ClassItem, isCourse } from '../../library/storage/items';
import { linkTo } from '../../state/location';
import { choice, flag, useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Segmented, Switch } from '../../ui/choices';
import { download, toCsv } from '../../ui/download';
import { Notice } from '../../ui/Notice';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { FileDrop } from '../../widgets/files/FileDrop';
import { fileNameOf } from '../../widgets/files/titles';
import { redoChecks, tallyOf } from './checks';
import { type Class, classOf, isFault } from './classOf';
import { Grid, type Listed } from './Grid';
import { type Gathered, gather, joined } from './gather';
import { essaysOf, gradeTable } from './grades';
import { Hardest } from './Hardest';
import { Written } from './Written';
import { causeOf, nameOf } from './wording';
import './desk.css';

const TABS = ['grid', 'hardest', 'written', 'files'] as const;
const NOTHING: Gathered = { handIns: [], problems: [] };

const settings = { tab: choice(TABS, 'grid'), anonymous: flag(false) };

/** Without their names, they are also in an order that gives none away. */
function listOf({ pupils }: Class, hidden?: (number: number) => string): Listed[] {
  if (!hidden)
    return pupils.map((pupil) => ({
      pupil,
      name: [nameOf(pupil), pupil.latest.number].filter(Boolean).join(' · '),
    }));
  return [...pupils]
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map((pupil, at) => ({ pupil, name: hidden(at + 1) }));
}

function Files({ of: { problems }, anonymous }: { of: Class; anonymous: boolean }) {
  const text = useCourseText();
  const sorted = [...problems].sort((a, b) => Number(isFault(b)) - Number(isFault(a)));
  if (anonymous || problems.length === 0)
    return <p class="muted">{anonymous ? text.desk.filesHidden : text.desk.allRead}</p>;
  return (
    <ul class="desk-files">
      {sorted.map((problem, at) => (
        <li key={at} class={isFault(problem) ? undefined : 'muted'}>
          <b>{problem.file}</b> {causeOf(problem, text)}
        </li>
      ))}
    </ul>
  );
}

function Results({ item, marked }: { item: ClassItem; marked: Class }) {
  const t = useCourseText().desk;
  const [{ tab, anonymous }, update] = useSettings(settings);
  const quick = useAsync((signal, onProgress) => redoChecks(marked, false, { signal, onProgress }), [marked]);
  const slow = useAsync((signal, onProgress) => redoChecks(marked, true, { signal, onProgress }), [marked]);
  const essays = useMemo(() => essaysOf(marked), [marked]);
  const checks = [quick, slow].map(({ value, loading }) => (loading ? undefined : value));
  const grading = { marked, essays, marks: useMemo(() => marksOf(item), [item.text]), checks };
  const listed = listOf(marked, anonymous ? t.student : undefined);
  const faults = marked.problems.filter(isFault).length;
  const notRedone = marked.pupils.flatMap(({ key }) => tallyOf(key, ...checks).notRedone);
  const save = (decimalComma: boolean) => (
    <Button
      icon="download"
      disabled={checks.includes(undefined) || listed.length === 0}
      onClick={() =>
        download(toCsv(gradeTable(grading), decimalComma), `${fileNameOf(item.name ?? item.title)}.csv`)
      }
    >
      {t.csv[Number(decimalComma)]}
    </Button>
  );
  return (
    <>
      <div class="row no-print">
        <Segmented
          label={t.show}
          hideLabel
          options={TABS.map((value) => ({ value, label: t.tabs[value] }))}
          value={tab}
          onChange={(tab) => update({ tab })}
        />
        <Switch label={t.hideNames} value={anonymous} onChange={(anonymous) => update({ anonymous })} />
        <div class="row desk-saves">{tab === 'grid' && [false, true].map(save)}</div>
      </div>
      {faults > 0 && tab !== 'files' && (
        <Notice kind="warning">
          {t.unread(faults)} <a href={linkTo(`desk/${item.id}`, { tab: 'files' })}>{t.seeWhy}</a>
        </Notice>
      )}
      {notRedone.length > 0 && tab === 'grid' && (
        <Notice>
          {t.someNotRedone(notRedone.length)}{' '}
          {[...new Set(notRedone.map(([, why]) => t.notRedone[why]))].join(' ')}
        </Notice>
      )}
      <Status of={quick} label={t.checking} />
      <Status of={slow} label={t.training} />
      {tab === 'grid' && listed.length > 0 && <Grid {...{ grading, listed }} />}
      {tab === 'hardest' && <Hardest of={marked} />}
      {tab === 'written' && <Written classId={item.id} {...{ grading, listed }} />}
      {tab === 'files' && <Files of={marked} anonymous={anonymous} />}
    </>
  );
}

/** `#/desk` is the class that was last worked on, `#/desk/ID` any other, and `#/desk/new` an empty desk. */
export function Desk({ path: [id] }: { path: readonly string[] }) {
  const [{ ui }, text] = [useText(), useCourseText()];
  const t = text.desk;
  const courses = useItems().filter(isCourse);
  const item = id === undefined ? latestClass() : findClass(id);
  const [dropped, drop] = useState<File[]>();
  const reading = useAsync(async () => {
    if (!dropped) return;
    const own =
      item ?? newClass(t.classOn(new Date().toLocaleDateString(getLocale(), { dateStyle: 'medium' })));
    const [before = NOTHING, added] = await Promise.all([handInsOf<Gathered>(own), gather(dropped)]);
    await setHandIns(own, joined(before, added));
    if (id !== undefined && id !== own.id) location.replace(linkTo(`desk/${own.id}`));
  }, [dropped]);
  const marking = useAsync(
    async () => item && { id: item.id, marked: await classOf((await handInsOf<Gathered>(item)) ?? NOTHING) },
    [item?.id, item?.handInBytes, courses.map(({ id, changed }) => `${id} ${changed}`).join(), text],
  );
  const marked = item && marking.value?.id === item.id ? marking.value.marked : undefined;
  const heading = (
    <div class="row spread">
      <h1>{ui.pages.desk}</h1>
      {item && marked && (
        <p class="muted">
          {[item.name ?? item.title, marked.own?.course.title, t.students(marked.pupils.length)]
            .filter(Boolean)
            .join(' · ')}{' '}
          · <a href={linkTo('desk/new')}>{t.newClass}</a>
        </p>
      )}
    </div>
  );
  return (
    <div class={item ? 'page stack desk desk-open' : 'page stack desk'}>
      {heading}
      {!item && <p>{t.lead}</p>}
      <FileDrop hint={item ? t.addMore : t.hint} folders={t.folder} onFiles={drop}>
        <Status of={reading} />
        <Status of={marking} />
        {item && marked && <Results {...{ item, marked }} />}
      </FileDrop>
      {!item && (
        <ol class="desk-steps">
          {t.steps.map(([title, text]) => (
            <li key={title}>
              <b>{title}</b>
              <p class="muted">{text}</p>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
