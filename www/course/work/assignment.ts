// What one file to hand in answers: a course's quizzes and its homework.

import { builtIn } from '../courses';
import type { Course, Question, Task } from '../format/course';

interface Assignment {
  quizzes: (readonly Question[])[];
  tasks: readonly Task[];
}

/** A teacher's course without questions or tasks of its own has the built-in ones, as its pages do. */
export function assignmentOf(own?: Course): Assignment {
  return {
    quizzes: own?.questions.length
      ? [own.questions]
      : ['basic', 'advanced'].map((name) => builtIn(name)?.questions ?? []),
    tasks: own?.tasks.length ? own.tasks : (builtIn('homework')?.tasks ?? []),
  };
}
