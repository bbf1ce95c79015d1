import { useRef } from 'preact/hooks';
import { getText, useLanguage } from '../../i18n';
import { changeWork, work } from '../../library/answers';
import { linkTo } from '../../state/location';
import { integer, useSettings } from '../../state/settings';
import { useSteps } from '../../state/steps';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Status } from '../../ui/Progress';
import { bringToTop, useOnStep } from '../../ui/scrolling';
import { offerUndo } from '../../ui/undo';
import { useAsync } from '../../ui/useAsync';
import { hrefOf } from '../links';
import { Marked } from '../Prose';
import { useWording, wording } from '../wording';
import { HandIn } from '../work/HandIn';
import { type Page, Pager } from '../work/Pager';
import { isRight, type Question, score } from './question';
import { QUESTION_COUNT, questionsFrom, quizFacts } from './questions';

const text = wording({
  en: {
    title: 'Quiz on the basic track',
    questions: 'Questions',
    question: (number: number) => `Question ${number}`,
    progress: (answered: number, count: number) => `${answered} of ${count} answered`,
    right: 'Right.',
    wrong: 'Not quite.',
    see: 'See for yourself',
    back: 'Previous',
    next: 'Next question',
    result: 'Your result',
    firstTime: 'right at the first attempt',
    solved: (count: number) => `Counting later attempts, you have solved ${count}.`,
    homework: 'On to the homework',
    restart: 'Start the quiz again',
    confirm: 'Erase your quiz answers? Your homework is kept.',
  },
  pt: {
    title: 'Quiz da trilha básica',
    questions: 'Questões',
    question: (number) => `Questão ${number}`,
    progress: (answered, count) => `${answered} de ${count} respondidas`,
    right: 'Isso mesmo.',
    wrong: 'Não é essa.',
    see: 'Veja no simulador',
    back: 'Anterior',
    next: 'Próxima questão',
    result: 'Seu resultado',
    firstTime: 'certas de primeira',
    solved: (count) => `Contando as outras tentativas, você resolveu ${count}.`,
    homework: 'Ir para as tarefas',
    restart: 'Refazer o quiz',
    confirm: 'Apagar suas respostas do quiz? As tarefas continuam guardadas.',
  },
});

/** The one after the last question is the result. */
const settings = { question: integer(1, QUESTION_COUNT + 1, 1) };

function Options({ question, tried }: { question: Question; tried: readonly string[] }) {
  const t = useWording(text);
  const language = useLanguage();
  const attempt = (id: string) =>
    changeWork(({ quiz }) => ({
      quiz: { ...quiz, [question.id]: [...new Set([...(quiz[question.id] ?? []), id])] },
    }));
  return (
    <ol class="quiz-options">
      {Object.entries(question.options).map(([id, option], index) => {
        const [answer, why] = option[language];
        const verdict = tried.includes(id) ? (option.refutedBy ? 'wrong' : 'right') : undefined;
        return (
          <li key={`${question.id} ${id}`} data-verdict={verdict}>
            <button type="button" aria-pressed={!!verdict} onClick={() => attempt(id)}>
              <span class="quiz-letter">
                {verdict ? <Icon name={verdict === 'right' ? 'check' : 'close'} /> : 'ABCDE'[index]}
              </span>
              <span>
                <Marked text={answer} />
              </span>
            </button>
            <div aria-live="polite">
              {verdict && (
                <p class="quiz-why appear">
                  <strong>{t[verdict]}</strong> <Marked text={why} />{' '}
                  {option.refutedBy && <a href={hrefOf(option.refutedBy)}>{t.see}</a>}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Result({ marks, onRestart }: { marks: ReturnType<typeof score>; onRestart(): void }) {
  const t = useWording(text);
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
        <Button kind="primary" href={linkTo('homework')}>
          {t.homework}
        </Button>
        <Button icon="reset" onClick={() => confirm(t.confirm) && onRestart()}>
          {t.restart}
        </Button>
      </div>
    </>
  );
}

export function Quiz() {
  const t = useWording(text);
  const language = useLanguage();
  const { quiz } = useStore(work);
  const [{ question: number }, update] = useSettings(settings);
  const facts = useAsync(quizFacts, []);
  const questions = facts.value ? questionsFrom(facts.value) : [];
  const names = questions.map((_, index) => t.question(index + 1));
  const { go } = useSteps(facts.value ? [...names, t.result] : [], number, (question) =>
    update({ question }),
  );
  const page = useRef<HTMLDivElement>(null);
  useOnStep(number, () => bringToTop(page.current));
  const question = questions[number - 1];
  const tried = quiz[question?.id ?? ''] ?? [];
  const marks = score(questions, quiz);

  const pages = questions.map((one, index): Page => {
    const [first] = quiz[one.id] ?? [];
    const state = first === undefined ? undefined : isRight(one, first) ? 'right' : 'wrong';
    return { state, label: [names[index], state && t[state]].filter(Boolean).join('. ') };
  });
  const restart = () => {
    changeWork(() => ({ quiz: {} }));
    offerUndo(getText().ui.undo.answers, () => changeWork((now) => ({ quiz: { ...now.quiz, ...quiz } })));
    go(1);
  };
  return (
    <div ref={page} class="page work stack">
      <div class="row spread">
        <h1>{t.title}</h1>
        <p class="muted">{t.progress(marks.answered, QUESTION_COUNT)}</p>
      </div>
      <Status of={facts} />
      {facts.value && (
        <>
          <Pager label={t.questions} pages={pages} current={number} onGo={go} />
          <h2 aria-live="polite">{question ? <Marked text={question.ask[language]} /> : t.result}</h2>
          {question ? (
            <Options question={question} tried={tried} />
          ) : (
            <Result marks={marks} onRestart={restart} />
          )}
        </>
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
            {number < QUESTION_COUNT ? t.next : t.result} <Icon name="next" />
          </Button>
        </div>
      )}
      <HandIn />
    </div>
  );
}
