import { useLanguage } from '../../i18n';
import { work } from '../../library/answers';
import { integer, useSettings } from '../../state/settings';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Panel } from '../../ui/Panel';
import { hrefOf } from '../links';
import { Marked, Prose, unmarked } from '../Prose';
import { useWording, wording } from '../wording';
import { HandIn } from '../work/HandIn';
import { type Page, Pager } from '../work/Pager';
import { CheckField, writeAnswer } from './CheckField';
import { tasks } from './tasks';

const text = wording({
  en: {
    title: 'Homework',
    tracks: { basic: 'Basic track', advanced: 'Advanced track' },
    task: (number: number) => `Task ${number}`,
    states: { right: 'done', begun: 'started' },
    open: 'Open the simulator',
    comeBack: 'The browser’s Back button brings you here again.',
    next: 'Next task',
  },
  pt: {
    title: 'Tarefas',
    tracks: { basic: 'Trilha básica', advanced: 'Trilha avançada' },
    task: (number) => `Tarefa ${number}`,
    states: { right: 'feita', begun: 'começada' },
    open: 'Abrir o simulador',
    comeBack: 'O botão Voltar do navegador traz você para cá.',
    next: 'Próxima tarefa',
  },
});

const settings = { task: integer(1, tasks.length, 1) };

export function Homework() {
  const t = useWording(text);
  const language = useLanguage();
  const { homework, checked } = useStore(work);
  const [{ task: number }, update] = useSettings(settings);
  const task = tasks[number - 1];
  if (!task) return null;
  const { title, brief, explain } = task[language];

  const pages = tasks.map(({ id, checks }, index): Page => {
    const isWritten = (field: { id: string }) => Boolean(homework[field.id]?.trim());
    const isDone = isWritten({ id }) && checks.every((check) => checked[check.id]);
    const state = isDone ? 'right' : [{ id }, ...checks].some(isWritten) ? 'begun' : undefined;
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
        <p class="muted">{t.tracks[task.track]}</p>
      </div>
      <Pager label={t.title} pages={pages} current={number} onGo={(task) => update({ task })} />
      <h2 aria-live="polite">{title}</h2>
      <Prose text={brief} />
      <div class="row no-print">
        <Button kind="primary" href={hrefOf(task.opens(homework))}>
          {t.open} <Icon name="arrow" />
        </Button>
        <span class="muted">{t.comeBack}</span>
      </div>
      <Panel key={task.id}>
        {task.checks.map((check) => (
          <CheckField key={check.id} check={check} />
        ))}
        <p>
          <Marked text={explain} />
        </p>
        <textarea
          class="input"
          rows={4}
          aria-label={unmarked(explain)}
          value={homework[task.id] ?? ''}
          onInput={(event) => writeAnswer(task, event.currentTarget.value)}
        />
      </Panel>
      {number < tasks.length && (
        <div class="no-print">
          <Button onClick={next}>
            {t.next} <Icon name="next" />
          </Button>
        </div>
      )}
      <HandIn />
    </div>
  );
}
