import { useCourseText } from '../../i18n';
import { work } from '../../library/answers';
import { integer, useSettings } from '../../state/settings';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { CourseVectors } from '../CourseVectors';
import type { Opened } from '../courses';
import { Prose } from '../prose/Prose';
import { Lacking } from '../WithCourse';
import { HandIn, StudentNumber } from '../work/HandIn';
import { type Page, Pager } from '../work/Pager';
import { WithWork } from '../work/WithWork';
import { isNumbered, VARYING } from './assigned';
import { Doing } from './Doing';

/** Says whose version of a numeric task this is, and asks for the number that chooses it. */
function Version({ isOwn, number }: { isOwn: boolean; number: string }) {
  const { homework: t } = useCourseText();
  return (
    <div class="row no-print">
      <StudentNumber label={t.number} />
      <span class="muted">
        {isOwn ? t.versions.own : number.trim() ? t.versions.begun : t.versions.common}
      </span>
    </div>
  );
}

function Tasks({ opened, handedIn }: { opened: Opened; handedIn: Opened }) {
  const t = useCourseText().homework;
  const { tasks } = opened.course;
  const student = useStore(work);
  const { homework, checked } = student;
  const [{ task: number }, update] = useSettings({ task: integer(1, tasks.length, 1) });
  const task = tasks[number - 1];
  if (!task) return <Lacking>{t.none}</Lacking>;

  const pages = tasks.map(({ key, checks }, index): Page => {
    const isWritten = (id: string) => Boolean(homework[id]?.trim());
    const isDone = isWritten(key) && checks.every(({ id }) => checked[id]);
    const state = isDone
      ? 'right'
      : [key, ...checks.map(({ id }) => id)].some(isWritten)
        ? 'begun'
        : undefined;
    return { state, label: [t.task(index + 1), state && t.states[state]].filter(Boolean).join(', ') };
  });
  const varying = task.checks.find(({ id }) => VARYING.includes(id))?.id;
  const next = () => {
    update({ task: number + 1 });
    scrollTo(0, 0);
  };

  return (
    <div class="page work stack">
      <div class="row spread">
        <h1>{t.title}</h1>
        <CourseVectors of={opened.course} />
        <p class="muted">
          <Prose of={task.track} />
        </p>
      </div>
      <Pager label={t.title} pages={pages} current={number} onGo={(task) => update({ task })} />
      <h2 aria-live="polite">
        <Prose of={task.title} />
      </h2>
      {varying && <Version isOwn={isNumbered(varying, student)} number={student.number} />}
      {/* Its facts are computed again for another version. */}
      <Doing key={varying && isNumbered(varying, student) && student.number} task={task} />
      {number < tasks.length && (
        <div class="no-print">
          <Button onClick={next}>
            {t.next} <Icon name="next" />
          </Button>
        </div>
      )}
      <HandIn opened={handedIn} />
    </div>
  );
}

/** `#/homework/COURSE`. */
export function Homework({ path: [name] }: { path: readonly string[] }) {
  return (
    <WithWork name={name} of="tasks">
      {(opened, handedIn) => <Tasks {...{ opened, handedIn }} />}
    </WithWork>
  );
}
