// The written answers' marks, and the table of grades.

import { getCourseText } from '../../i18n';
import type { Marks } from '../../library/classes';
import { parseNumber } from '../../state/fields';
import type { Cells } from '../../ui/download';
import { plain } from '../prose/plain';
import { labQuestions } from '../work/report';
import { checksSet, type Outcomes, tallyOf } from './checks';
import type { Class, Pupil } from './classOf';
import { conceptName, nameOf } from './wording';

interface Essay {
  id: string;
  title: string;
  question: string;
  answerOf(pupil: Pupil): string | undefined;
}

/** The written questions that anybody answered, the homework's and then the labs'. */
export function essaysOf({ tasks, pupils }: Class): Essay[] {
  const ofTasks = tasks.map(
    ({ id, title, written }): Essay => ({
      id: `task-${id}`,
      title: plain(title),
      question: plain(written),
      answerOf: ({ latest }) => latest.written.find((one) => one.id === id)?.answer,
    }),
  );
  const ofLabs = labQuestions().map(
    ([id, question], at): Essay => ({
      id: `lab-${id}`,
      title: getCourseText().desk.labQuestion(at + 1),
      question,
      answerOf: ({ latest }) => latest.lab[id],
    }),
  );
  return [...ofTasks, ...ofLabs].filter(({ answerOf }) => pupils.some(answerOf));
}

export const markKey = (pupil: Pupil, essay: Essay) => `${pupil.key} ${essay.id}`;

export const scoreOf = (marks: Marks, pupil: Pupil, essay: Essay) =>
  parseNumber(marks[markKey(pupil, essay)]?.score ?? '');

export interface Grading {
  marked: Class;
  essays: readonly Essay[];
  marks: Marks;
  checks: readonly (Outcomes | undefined)[];
}

/** A point for each question that was right at once and for each right check, and the teacher's own scores. */
export function gradeOf({ essays, marks, checks }: Grading, pupil: Pupil) {
  const tally = tallyOf(pupil.key, ...checks);
  const scores = essays.map((essay) => scoreOf(marks, pupil, essay));
  const written = scores.reduce((sum: number, score = 0) => sum + score, 0);
  const waiting = essays.filter((essay, at) => scores[at] === undefined && essay.answerOf(pupil)).length;
  return { ...tally, scores, written, waiting, total: pupil.score.rightFirstTime + tally.right + written };
}

export function gradeTable(grading: Grading): Cells {
  const text = getCourseText();
  const t = text.desk.columns;
  const { marked, essays, marks } = grading;
  const head = [
    t.name,
    t.number,
    t.total,
    t.outOf(t.quiz, marked.questions.length),
    ...marked.concepts.map(({ name, questions }) => t.outOf(conceptName(name, text), questions.length)),
    t.outOf(t.checks, checksSet(marked).length),
    t.notRedone,
    t.written,
    ...essays.map(({ title }) => title),
    t.comments,
  ];
  const row = (pupil: Pupil) => {
    const { total, right, notRedone, written, scores } = gradeOf(grading, pupil);
    const comments = essays.flatMap((essay) => {
      const comment = marks[markKey(pupil, essay)]?.comment.trim();
      return comment ? `${essay.title}: ${comment}` : [];
    });
    return [
      nameOf(pupil),
      pupil.latest.number,
      total,
      pupil.score.rightFirstTime,
      ...pupil.concepts.map(({ right }) => right),
      right,
      notRedone.length,
      written,
      ...scores.map((score = Number.NaN) => score),
      comments.join(' | '),
    ];
  };
  return [head, ...marked.pupils.map(row)];
}
