import type { Question } from '../format/course';

export const isRight = ({ options }: Question, id?: string) =>
  options.some((option) => option.id === id && option.isRight);

export function score(questions: readonly Question[], attempts: Record<string, string[]>) {
  const count = (test: (question: Question, tried: string[]) => boolean) =>
    questions.filter((question) => test(question, attempts[question.key] ?? [])).length;
  return {
    questions: questions.length,
    answered: count((_, tried) => tried.length > 0),
    rightFirstTime: count((question, [first]) => isRight(question, first)),
    solved: count((question, tried) => tried.some((id) => isRight(question, id))),
  };
}
