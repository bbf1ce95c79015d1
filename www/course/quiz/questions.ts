import { engine } from '../../engine/pool';
import { toyChain, toyFacts, vectorFacts } from '../facts';
import { counting } from './counting';
import { exploring } from './exploring';
import { predicting, SENTENCE } from './predicting';
import type { Question } from './question';

export async function quizFacts() {
  const [toy, vectors, examples] = await Promise.all([
    toyFacts(),
    vectorFacts(),
    engine().sentenceExamples(SENTENCE, toyChain().window),
  ]);
  return { toy, vectors, examples };
}

export type QuizFacts = Awaited<ReturnType<typeof quizFacts>>;

const ALL = [...counting, ...predicting, ...exploring];

export const QUESTION_COUNT = ALL.length;

/** Numbers are written in the current language, so ask again after a switch. */
export const questionsFrom = (facts: QuizFacts): Question[] => ALL.map((write) => write(facts));
