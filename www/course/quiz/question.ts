import type { Destination } from '../links';
import type { Localised } from '../wording';
import type { QuizFacts } from './questions';

export type QuizOption = Localised<[answer: string, why: string]> & {
  /** Where to see that it is wrong. The right option is the one without. */
  refutedBy?: Destination;
};

export interface Question {
  /** Saved answers go by the ids of questions and options, so keep them when rewording or reordering. */
  id: string;
  ask: Localised<string>;
  options: Record<string, QuizOption>;
}

export const isRight = ({ options }: Question, id = '') =>
  Object.hasOwn(options, id) && !options[id]?.refutedBy;

export function score(questions: readonly Question[], attempts: Record<string, string[]>) {
  const count = (test: (question: Question, tried: string[]) => boolean) =>
    questions.filter((question) => test(question, attempts[question.id] ?? [])).length;
  return {
    questions: questions.length,
    answered: count((_, tried) => tried.length > 0),
    rightFirstTime: count((question, [first]) => isRight(question, first)),
    solved: count((question, tried) => tried.some((id) => isRight(question, id))),
  };
}

export type QuestionWriter = (facts: QuizFacts) => Question;
