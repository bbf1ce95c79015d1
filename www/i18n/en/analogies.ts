import type { Neighbour } from '../../generated/engine';
import { fixed, whole } from '../format';

const scored = ({ word, cosine }: Neighbour) => `“${word}” (${fixed(cosine)})`;

export const analogies = {
  title: 'Analogies',
  steps: {
    exclusion: 'the exclusion rule',
    arithmetic: 'the arithmetic',
    offsets: 'the two offsets',
    terms: 'the three terms',
    list: 'your own list',
  },
  leads: {
    exclusion: 'The usual answer leaves out the three words of the question.',
    arithmetic: 'Subtract and add, one number at a time.',
    offsets: 'Are the two arrows really parallel?',
    terms: 'Why a word wins: tap any number.',
    list: 'Write analogies, guess which will fail, and see.',
  },
  sum: 'The analogy, as a − b + c',
  notASum: (example: string) => `Write three words, as in ${example}.`,
  exclusion: {
    excluded: 'Inputs excluded',
    included: 'Nothing excluded',
    hidden: (nearest: Neighbour, answer: Neighbour) =>
      `The nearest word is the input ${scored(nearest)}. Without the rule, ${scored(answer)} would not win.`,
    same: (answer: Neighbour) => `Here the rule changes nothing: ${scored(answer)} is nearest either way.`,
    noAnswer: 'With the inputs excluded, no word is left to answer.',
  },
  arithmetic: {
    column: 'Read number',
    finding: (size: number, word: string, cosine: number) =>
      `Each strip is a word’s ${whole(size)} numbers, scaled to length 1. The sum is a new vector; with the inputs excluded, “${word}” points closest to it, at cosine ${fixed(cosine)}.`,
  },
  offsets: {
    d: 'Fourth word',
    e: 'Unrelated pair',
    f: 'Second word of the unrelated pair',
    figure: (first: string, second: string) => `The angle between ${first} and ${second}`,
    finding:
      'These are the true angles, measured in the full space. In a perfect analogy the two arrows would coincide, with cosine 1; unrelated ones give about 0.',
  },
  terms: {
    like: 'like',
    finding: ([a, b, c]: readonly string[], sum: string, length: number) =>
      `A word scores for being like “${a}” and “${c}”, and loses for being like “${b}”. Each term is a cosine divided by ${fixed(length)}, the length of ${sum}.`,
  },
  list: {
    field: 'One a line: a − b + c = expected word',
    faults: {
      notAnalogy: (_: readonly string[]) => 'Not of the form a − b + c = d.',
      noExpected: (_: readonly string[]) => 'It needs “=” and the word that you expect.',
      unknown: (words: readonly string[]) => `Not in these vectors: ${words.join(', ')}.`,
      tooMany: (_: readonly string[]) => 'Past the limit.',
    },
    line: 'Line',
    verdict: 'Verdict',
    verdicts: ['wrong', 'right'],
    score: (hits: number, all: number) => `${whole(hits)} of ${whole(all)} right`,
    otherwise: (hits: number, excluding: boolean) =>
      `(${whole(hits)} ${excluding ? 'with' : 'without'} exclusion)`,
    analogy: 'Analogy',
    answer: 'Answer',
    expected: 'Expected',
    searched: 'Words searched',
    not: (expected: string) => `not ${expected}`,
  },
};
