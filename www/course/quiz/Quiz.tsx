import { useRef } from 'preact/hooks';
import { getText, useCourseText } from '../../i18n';
import { changeWork, ownWriter, work } from '../../library/answers';
import { hashOf } from '../../state/hash';
import { linkTo } from '../../state/location';
import { integer, useSettings } from '../../state/settings';
import { useSteps } from '../../state/steps';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { bringToTop, useOnStep } from '../../ui/scrolling';
import { offerUndo } from '../../ui/undo';
import { CourseVectors } from '../CourseVectors';
import { builtIn, type Opened } from '../courses';
import type { Question } from '../format/course';
import { Prose } from '../prose/Prose';
import { Lacking } from '../WithCourse';
import { HandIn } from '../work/HandIn';
import { type Page, Pager } from '../work/Pager';
import { WithWork } from '../work/WithWork';
import { Asking } from './Asking';
import { isRight, score } from './score';

const TRACKS = ['basic', 'advanced'];

function Result({ opened: { name, course }, onRestart }: { opened: Opened; onRestart(): void }) {
  const t = useCourseText().quiz;
  const marks = score(course.questions, useStore(work).quiz);
  const homework = builtIn(name)
    ? linkTo('homework', { task: name === 'advanced' ? 5 : undefined })
    : linkTo(`homework/${name}`);
  return (
    <>
      <p>
        <span class="quiz-score">
          {marks.rightFirstTime} / {marks.questions}
        </span>{' '}
        {t.firstTime}
      </p>
      <p>{t.solved(marks.solved)}</p>
      <div class="row">
        {(builtIn(name) || course.tasks.length > 0) && (
          <Button kind="primary" href={homework}>
            {t.homework}
          </Button>
        )}
        <Button icon="reset" onClick={() => confirm(t.confirm) && onRestart()}>
          {t.restart}
        </Button>
      </div>
    </>
  );
}

/** In an order of this student's own, so that "it's B" helps nobody. */
function shuffled(question: Question): Question {
  const rank = (id: string) => hashOf(`${ownWriter()} ${question.key} ${id}`);
  return { ...question, options: [...question.options].sort((a, b) => rank(a.id) - rank(b.id)) };
}

function Questions({ opened, handedIn }: { opened: Opened; handedIn: Opened }) {
  const t = useCourseText().quiz;
  const { questions, title } = opened.course;
  const { quiz } = useStore(work);
  // The one after the last question is the result.
  const [{ question: number }, update] = useSettings({ question: integer(1, questions.length + 1, 1) });
  const names = questions.map((_, index) => t.question(index + 1));
  const { go } = useSteps([...names, t.result], number, (question) => update({ question }));
  const page = useRef<HTMLDivElement>(null);
  useOnStep(number, () => bringToTop(page.current));
  const question = questions[number - 1];
  const tried = quiz[question?.key ?? ''] ?? [];
  const otherTrack = TRACKS.includes(opened.name) && TRACKS.find((name) => name !== opened.name);

  const pages = questions.map((one, index): Page => {
    const [first] = quiz[one.key] ?? [];
    const state = first === undefined ? undefined : isRight(one, first) ? 'right' : 'wrong';
    return { state, label: [names[index], state && t[state]].filter(Boolean).join('. ') };
  });
  const attempt = (key: string, id: string) =>
    changeWork(({ quiz }) => ({ quiz: { ...quiz, [key]: [...new Set([...(quiz[key] ?? []), id])] } }));
  const restart = () => {
    const isOfAnother = ([key]: [string, unknown]) => !questions.some((one) => one.key === key);
    changeWork(() => ({ quiz: Object.fromEntries(Object.entries(quiz).filter(isOfAnother)) }));
    offerUndo(getText().ui.undo.answers, () => changeWork((now) => ({ quiz: { ...now.quiz, ...quiz } })));
    go(1);
  };

  return (
    <div ref={page} class="page work stack">
      <div class="row spread">
        <h1>{t.title(title)}</h1>
        <CourseVectors of={opened.course} />
        <p class="muted">
          {t.progress(score(questions, quiz).answered, questions.length)}
          {otherTrack && (
            <>
              {' · '}
              <a href={linkTo(`quiz/${otherTrack}`)}>{builtIn(otherTrack)?.title}</a>
            </>
          )}
        </p>
      </div>
      <Pager label={t.questions} pages={pages} current={number} onGo={go} />
      <h2 aria-live="polite" lang={question?.language}>
        {question ? <Prose of={question.title} /> : t.result}
      </h2>
      {question ? (
        <Asking question={shuffled(question)} tried={tried} onTry={(id) => attempt(question.key, id)} />
      ) : (
        <Result opened={opened} onRestart={restart} />
      )}
      {question && (
        <div class="row spread no-print">
          <Button icon="back" aria-disabled={number === 1} onClick={() => go(number - 1)}>
            {t.back}
          </Button>
          <Button
            kind={tried.some((id) => isRight(question, id)) ? 'primary' : 'plain'}
            onClick={() => go(number + 1)}
          >
            {number < questions.length ? t.next : t.result} <Icon name="next" />
          </Button>
        </div>
      )}
      <HandIn opened={handedIn} />
    </div>
  );
}

/** `#/quiz/COURSE`. */
export function Quiz({ path: [name] }: { path: readonly string[] }) {
  const t = useCourseText().quiz;
  return (
    <WithWork name={name} of="questions">
      {(opened, handedIn) =>
        opened.course.questions.length > 0 ? (
          <Questions {...{ opened, handedIn }} />
        ) : (
          <Lacking>{t.none}</Lacking>
        )
      }
    </WithWork>
  );
}
