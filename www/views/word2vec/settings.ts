import { corpusText, corpusWindow, MAX_WINDOW } from '../../library/texts/setting';
import { choice, decimal, flag, integer, text, useSettings, wordList } from '../../state/settings';
import { STEPS } from './steps';

/** For `update`, `at`, `draw`, `window` and `epochs`: the step chooses. */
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
  window: integer(1, MAX_WINDOW, AUTOMATIC),
  sentence: text('o gato bebe leite gelado hoje', 120),
  centre: integer(1, 60, 3),
  example: integer(1, MAX_UPDATES, 3),
  vocabulary: choice(VOCABULARY_SIZES, 100_000),
  exponent: decimal(0, 1, 0.75),
  draw: integer(1, 1_000_000, AUTOMATIC),
  /** What was said of each card so far: t for true, f for false. */
  calls: text('', 21),
  /** Shows the cosines and the loss beside the training map. */
  numbers: flag(false),
  model: choice(['skipgram', 'cbow'], 'skipgram'),
  dimensions: ranged('dimensions', 10),
  negative: ranged('negative', 5),
  rate: decimal(0.001, 5, 0.05),
  epochs: ranged('epochs', AUTOMATIC),
  seed: ranged('seed', 0),
  update: integer(1, MAX_UPDATES, AUTOMATIC),
  at: integer(0, MAX_UPDATES, AUTOMATIC),
  /** The step at which a run was left to look at one of its updates. */
  paused: integer(1, STEPS.length, 0),
  speed: choice(SPEEDS, 25),
  pairs: wordList([], 8),
  guess: integer(1, 4, 0),
  point: wordList(['gato', 'bebe'], 2),
};

/**
 * The dot products take 500 epochs to settle on the shifted PMI, but by then eleven sentences are learned by heart,
 * and like words have drifted apart again. CBOW parts animals from vehicles only if it sees whole sentences.
 */
export const EPOCHS = { alike: 100, settled: 500 };
const CBOW_WINDOW = 4;

export function useChoices() {
  const [values, update] = useSettings(settings);
  const { part, name } = STEPS[values.step - 1] ?? {};
  const showsTheRun = part === 'update' || part === 'training';
  const window = showsTheRun && values.model === 'cbow' ? CBOW_WINDOW : corpusWindow.fallback;
  const epochs = EPOCHS[name === 'meet' ? 'settled' : 'alike'];
  const chosen = (value: number, usual: number) => (value === AUTOMATIC ? usual : value);
  return [
    { ...values, window: chosen(values.window, window), epochs: chosen(values.epochs, epochs) },
    update,
  ] as const;
}
