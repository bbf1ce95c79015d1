import { useState } from 'preact/hooks';
import { defaultVectors } from '../../engine/packs';
import { getLanguage } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { changeWork, WORK_VERSION, work } from '../../library/answers';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { TextField } from '../../ui/inputs';
import { Notice } from '../../ui/Notice';
import { tasks } from '../homework/tasks';
import { unmarked } from '../Prose';
import { score } from '../quiz/question';
import { questionsFrom, quizFacts } from '../quiz/questions';
import { getWording, useWording, wording } from '../wording';

const text = wording({
  en: {
    name: 'Your name',
    save: 'Save the file to hand in',
    about: 'Your answers stay in this browser. The file holds both the quiz and the homework.',
  },
  pt: {
    name: 'Seu nome',
    save: 'Baixar o arquivo para entregar',
    about: 'As respostas ficam guardadas neste navegador. O arquivo leva o quiz e as tarefas juntos.',
  },
});

/** Every answer beside its question, so that the file can be read without the site. */
async function report() {
  const questions = questionsFrom(await quizFacts());
  const { name, quiz, homework, checked } = work.get();
  return {
    format: 'tiquira-work',
    version: WORK_VERSION,
    name,
    saved: new Date().toISOString(),
    language: getLanguage(),
    vectors: defaultVectors(),
    score: score(questions, quiz),
    quiz: questions.map(({ id, ask, options }) => ({
      id,
      question: unmarked(getWording(ask)),
      attempts: (quiz[id] ?? []).flatMap((tried) => {
        const option = options[tried];
        return option
          ? [{ id: tried, answer: unmarked(getWording(option)[0]), right: !option.refutedBy }]
          : [];
      }),
    })),
    homework: tasks.map((task) => ({
      id: task.id,
      task: getWording(task).title,
      checks: task.checks.map((check) => ({
        id: check.id,
        question: unmarked(getWording(check)),
        answer: homework[check.id] ?? '',
        right: checked[check.id] ?? null,
      })),
      question: unmarked(getWording(task).explain),
      answer: homework[task.id] ?? '',
    })),
  };
}

async function saveReport() {
  const file = await report();
  const name = ['tiquira', ...(file.name.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-').toLowerCase();
  download(new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' }), `${name}.json`);
}

export function HandIn() {
  const t = useWording(text);
  const { name } = useStore(work);
  const [error, setError] = useState<unknown>();
  return (
    <section class="hand-in stack no-print">
      <div class="row">
        <TextField
          label={t.name}
          value={name}
          maxLength={80}
          onChange={(name) => changeWork(() => ({ name }))}
        />
        <Button icon="download" onClick={() => saveReport().then(() => setError(undefined), setError)}>
          {t.save}
        </Button>
      </div>
      {error !== undefined && <Notice kind="error">{errorMessage(error)}</Notice>}
      <p class="muted">{t.about}</p>
    </section>
  );
}
