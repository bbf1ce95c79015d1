// Putting a student's own file back among their answers.

import { changeWork, digestOfAnswers, fillInAnswers, labPredictions } from '../../library/answers';
import { lastVisit, rememberVisit } from '../../library/visits';
import type { Opened } from '../courses';
import { CHECKS } from '../homework/registry';
import { assignmentOf } from './assignment';
import type { HandedIn } from './handedIn';

export function restore(file: HandedIn, { course }: Opened): void {
  // One course has other keys when it comes from a link than on its own site.
  const { quizzes, tasks } = assignmentOf(course);
  const keyIn = (entries: readonly { id: string; key: string }[], given: { id: string; key: string }) =>
    (file.course === course.title && entries.find(({ id }) => id === given.id)?.key) || given.key;
  const ofChecks = (field: 'answer' | 'right' | 'vectors' | 'numbered') =>
    Object.fromEntries(file.checks.map((check) => [check.id, check[field]]));
  const work = {
    ...file,
    quiz: Object.fromEntries(file.quiz.map((one) => [keyIn(quizzes.flat(), one), one.answer])),
    homework: {
      ...ofChecks('answer'),
      ...Object.fromEntries(file.written.map((one) => [keyIn(tasks, one), one.answer])),
    },
    checked: ofChecks('right'),
    vectors: ofChecks('vectors'),
    numbered: ofChecks('numbered'),
  };
  const wasBlank = digestOfAnswers() === '';
  fillInAnswers({ work, lab: file.lab, predictions: file.predictions }, (key) => !CHECKS.has(key));
  if (wasBlank) changeWork(() => ({ inFile: digestOfAnswers() }));
  const guesses = Object.entries(labPredictions.get()).map((guess) => guess.join(':'));
  if (guesses.length > 0) rememberVisit('lab', { ...lastVisit('lab'), guesses: guesses.join(' ') });
}
