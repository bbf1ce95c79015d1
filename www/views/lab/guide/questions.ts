// Predictions whose answers are computed, so that they hold for any corpus and vectors.

import type { ComponentChildren } from 'preact';
import { getLaterText } from '../../../i18n';
import type { Option } from '../../../ui/choices';
import type { Verdict } from '../../../widgets/experiments/compare';

export interface Question<Result> {
  /** Its name in the link. */
  id: string;
  question: ComponentChildren;
  options: readonly Option<string>[];
  verdict(result: Result): { answer?: string | string[]; because?: ComponentChildren };
}

export const wordOptions = (words: readonly string[]) => words.map((word) => ({ value: word, label: word }));

export const namedOptions = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** Those with the highest measure: several, if they tie. */
export function highest<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  const top = Math.max(...items.map(measure));
  return items.filter((item) => measure(item) === top);
}

/** Asks in which of three ranges a share falls. */
export function shareQuestion<Result>(
  id: string,
  question: ComponentChildren,
  [low, high]: readonly [number, number],
  measure: (result: Result) => { share: number; because: ComponentChildren },
): Question<Result> {
  const verdict = (result: Result) => {
    const { share, because } = measure(result);
    if (Number.isNaN(share)) return {};
    return { answer: share < low ? 'low' : share > high ? 'high' : 'middle', because };
  };
  return { id, question, options: namedOptions(getLaterText().labGuide.ranges(low, high)), verdict };
}

/** Closer than this share of the larger, two counts could swap with the seed. */
const TIE = 0.1;

export function compared(first: number, second: number): Verdict {
  if (Math.abs(first - second) <= TIE * Math.max(first, second)) return 'same';
  return first > second ? 'better' : 'worse';
}
