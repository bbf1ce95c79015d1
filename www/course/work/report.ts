// Writing the file to hand in. Every answer stands beside its question, so that it can be read without the site.

import { defaultVectors, vectorsPack } from '../../engine/packs';
import { getLanguage, getLaterText, loadLaterText } from '../../i18n';
import {
  changeWork,
  digestOfAnswers,
  labAnswers,
  labPredictions,
  ownWriter,
  work,
} from '../../library/answers';
import { download } from '../../ui/download';
import { builtIn, type Opened } from '../courses';
import type { Question, Task } from '../format/course';
import { CHECKS } from '../homework/registry';
import { plainInFull } from '../prose/plain';
import { score } from '../quiz/score';
import { packFor } from '../vectors';
import { assignmentOf } from './assignment';
import { FORMAT, VERSION } from './handedIn';

async function quizReport(questions: readonly Question[]) {
  const { quiz } = work.get();
  const answerTo = async ({ id, key, title, options }: Question) => {
    const tried = (quiz[key] ?? []).flatMap((tried) => options.find(({ id }) => id === tried) ?? []);
    const attempts = tried.map(async ({ id, answer, isRight }) => ({
      id,
      answer: await plainInFull(answer),
      right: isRight,
    }));
    return { id, key, question: await plainInFull(title), attempts: await Promise.all(attempts) };
  };
  return { score: score(questions, quiz), quiz: await Promise.all(questions.map(answerTo)) };
}

async function taskReport(task: Task) {
  const { homework, checked, numbered, vectors: checkedOn } = work.get();
  const checkReport = async ({ id, label }: Task['checks'][number]) => {
    const vectors = id in checked ? (checkedOn[id] ?? defaultVectors()) : packFor(task.vectors);
    return {
      id,
      question: await plainInFull(label),
      answer: homework[id] ?? '',
      right: checked[id] ?? null,
      vectors,
      numbered: numbered[id],
      setup: CHECKS.get(id)?.setup?.(vectorsPack(vectors)?.name ?? defaultVectors()),
    };
  };
  return {
    id: task.id,
    key: task.key,
    task: await plainInFull(task.title),
    checks: await Promise.all(task.checks.map(checkReport)),
    question: await plainInFull(task.written),
    answer: homework[task.key] ?? '',
  };
}

/** The questions that close the two labs, by their ids. */
export function labQuestions(): [id: string, question: string][] {
  const { basic, advanced } = getLaterText().labGuide.closing;
  return Object.entries({ ...basic, ...advanced }).map(([id, { question }]) => [id, question]);
}

async function report({ name, course }: Opened) {
  const own = builtIn(name) ? undefined : course;
  const { quizzes, tasks } = assignmentOf(own);
  const [quiz, advanced] = await Promise.all(quizzes.map(quizReport));
  await loadLaterText();
  return {
    format: FORMAT,
    version: VERSION,
    name: work.get().name.trim(),
    number: work.get().number.trim(),
    writer: ownWriter(),
    saved: new Date().toISOString(),
    language: getLanguage(),
    vectors: packFor(course.vectors),
    course: own?.title,
    ...quiz,
    advanced,
    homework: await Promise.all(tasks.map(taskReport)),
    lab: {
      predictions: labPredictions.get(),
      written: labQuestions().map(([id, question]) => ({ id, question, answer: labAnswers.get()[id] ?? '' })),
    },
  };
}

export async function saveReport(opened: Opened) {
  const [inFile, file] = [digestOfAnswers(), await report(opened)];
  const name = ['tiquira', ...(`${file.name} ${file.number}`.match(/[\p{L}\p{N}]+/gu) ?? [])]
    .join('-')
    .toLowerCase();
  download(new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' }), `${name}.json`);
  changeWork(() => ({ inFile }));
}
