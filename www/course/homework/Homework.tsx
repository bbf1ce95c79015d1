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
import { HandIn } from '../work/HandIn';
import { type Page, Pager } from '../work/Pager';
import { WithWork } from '../work/WithWork';
import { Doing } from './Doing';

function Tasks({ opened }: { opened: Opened }) {
  const t = useCourseText().homework;
  const { tasks } = opened.course;
  const { homework, checked } = useStore(work);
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
      <Doing task={task} />
      {number < tasks.length && (
        <div class="no-print">
          <Button onClick={next}>
            {t.next} <Icon name="next" />
          </Button>
        </div>
      )}
      <HandIn opened={opened} />
    </div>
  );
}

/** `#/homework/COURSE`. */
export function Homework({ path: [name] }: { path: readonly string[] }) {
  return (
    <WithWork name={name} of="tasks">
      {(opened) => <Tasks opened={opened} />}
    </WithWork>
  );
}
