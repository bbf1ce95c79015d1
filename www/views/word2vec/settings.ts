import { choice, decimal, integer, text, useSettings, wordList } from '../../state/settings';
import { corpusText, corpusWindow } from '../corpus/text-setting';
import { STEPS } from './steps';

/** For `update` and `at`: the step chooses. */
export const AUTOMATIC = -1;

const MAX_UPDATES = 10_000_000;

export const RANGES = {
  dimensions: { min: 2, max: 50 },
  negative: { min: 1, max: 20 },
  epochs: { min: 1, max: 2000 },
  seed: { min: 0, max: 9999 },
};

const ranged = (name: keyof typeof RANGES, fallback: number) =>
  integer(RANGES[name].min, RANGES[name].max, fallback);

export const RATES = [0.005, 0.01, 0.025, 0.05, 0.1, 0.2, 0.5, 1, 2];
export const VOCABULARY_SIZES = [20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000];

/** Epochs a second. Zero stands for a few single updates a second. */
export const SPEEDS = [0, 1, 5, 25, 100];

const settings = {
  step: integer(1, STEPS.length, 1),
  text: corpusText,
  window: corpusWindow,
  sentence: text('o gato bebe leite gelado hoje', 120),
  centre: integer(1, 60, 3),
  example: integer(1, MAX_UPDATES, 3),
  vocabulary: choice(VOCABULARY_SIZES, 100_000),
  exponent: decimal(0, 1, 0.75),
  draw: integer(1, 1_000_000, 1),
  model: choice(['skipgram', 'cbow'], 'skipgram'),
  dimensions: ranged('dimensions', 10),
  negative: ranged('negative', 5),
  rate: decimal(0.001, 5, 0.05),
  epochs: ranged('epochs', 500),
  seed: ranged('seed', 0),
  update: integer(1, MAX_UPDATES, AUTOMATIC),
  at: integer(0, MAX_UPDATES, AUTOMATIC),
  speed: choice(SPEEDS, 25),
  pairs: wordList([], 8),
  guess: integer(1, 4, 0),
  point: wordList(['gato', 'bebe'], 2),
};

export const useChoices = () => useSettings(settings);
