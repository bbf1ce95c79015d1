// What one file to hand in answers: a course's quizzes and its homework.

import { builtIn } from '../courses';
import type { Course, Question, Task } from '../format/course';

export interface Assignment {
  /** A teacher's course. Without one, it is the built-in course. */
  own?: Course;
  quizzes: (readonly Question[])[];
  tasks: readonly Task[];
}

/** A course without questions or tasks of its own has the built-in ones, as its pages do. */
export function assignmentOf(own?: Course): Assignment {
  return {
    own,
    quizzes: own?.questions.length
      ? [own.questions]
      : ['basic', 'advanced'].map((name) => builtIn(name)?.questions ?? []),
    tasks: own?.tasks.length ? own.tasks : (builtIn('homework')?.tasks ?? []),
  };
}
