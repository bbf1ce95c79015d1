import { useState } from 'preact/hooks';
import { defaultVectors } from '../../engine/packs';
import { getLanguage, useCourseText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { changeWork, WORK_VERSION, work } from '../../library/answers';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { TextField } from '../../ui/inputs';
import { Notice } from '../../ui/Notice';
import { builtIn, type Opened } from '../courses';
import type { Course, Question } from '../format/course';
import { plainInFull } from '../prose/plain';
import { score } from '../quiz/score';
import { packFor } from '../vectors';

async function quizReport(questions: readonly Question[]) {
  const { quiz } = work.get();
  const answerTo = async ({ id, key, title, options }: Question) => {
    const tried = (quiz[key] ?? []).flatMap((tried) => options.find(({ id }) => id === tried) ?? []);
    const attempts = tried.map(async ({ id, answer, isRight }) => ({
      id,
      answer: await plainInFull(answer),
      right: isRight,
    }));
    return { id, question: await plainInFull(title), attempts: await Promise.all(attempts) };
  };
  return { score: score(questions, quiz), quiz: await Promise.all(questions.map(answerTo)) };
}

function homeworkReport(tasks: Course['tasks']) {
  const { homework, checked, vectors } = work.get();
  return Promise.all(
    tasks.map(async ({ id, key, title, checks, written }) => ({
      id,
      task: await plainInFull(title),
      checks: await Promise.all(
        checks.map(async ({ id, label }) => ({
          id,
          question: await plainInFull(label),
          answer: homework[id] ?? '',
          right: checked[id] ?? null,
          vectors: id in checked ? (vectors[id] ?? defaultVectors()) : undefined,
        })),
      ),
      question: await plainInFull(written),
      answer: homework[key] ?? '',
    })),
  );
}

/** Every answer beside its question, so that the file can be read without the site. */
async function report({ name, course }: Opened) {
  const own = builtIn(name) ? undefined : course;
  return {
    format: 'tiquira-work',
    version: WORK_VERSION,
    name: work.get().name,
    saved: new Date().toISOString(),
    language: getLanguage(),
    vectors: packFor(course.vectors),
    course: own?.title,
    ...(await quizReport((own ?? builtIn('basic'))?.questions ?? [])),
    advanced: own ? undefined : await quizReport(builtIn('advanced')?.questions ?? []),
    homework: await homeworkReport((own ?? builtIn('homework'))?.tasks ?? []),
  };
}

async function saveReport(opened: Opened) {
  const file = await report(opened);
  const name = ['tiquira', ...(file.name.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-').toLowerCase();
  download(new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' }), `${name}.json`);
}

export function HandIn({ opened }: { opened: Opened }) {
  const t = useCourseText().handIn;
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
        <Button icon="download" onClick={() => saveReport(opened).then(() => setError(undefined), setError)}>
          {t.save}
        </Button>
      </div>
      {error !== undefined && <Notice kind="error">{errorMessage(error)}</Notice>}
      <p class="muted">{t.about}</p>
    </section>
  );
}
