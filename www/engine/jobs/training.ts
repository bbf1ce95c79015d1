// Drives a trainer to its end, reporting as it goes.

import {
  type Corpus,
  defaultSettings,
  type Health,
  type Neighbour,
  Schedule,
  type Space,
  Start,
  Trainer,
  type TrainerProgress,
  type TrainSettings,
} from '../../generated/engine';
import { type CorpusSource, type ReadOptions, readCorpus } from './corpus';
import { Crew, type Ports } from './crew';

/** How a model was trained. */
export interface Training {
  /** Those that were given, and the defaults for a text of this size. */
  settings: TrainSettings;
  /** For the methods that start from random vectors. */
  health?: Health;
}

export interface TrainProgress {
  /** From 0 to 1. */
  fraction: number;
  seconds: number;
  secondsLeft?: number;
  wordsPerSecond?: number;
  /** The mean since the last report, for the methods that have a loss. */
  loss?: number;
  /** The probe words' neighbours as they stand, in some of the reports. */
  neighbours?: [word: string, neighbours: Neighbour[]][];
}

export interface TrainingJob {
  source: CorpusSource;
  reading: ReadOptions;
  given: Partial<TrainSettings> & Pick<TrainSettings, 'method'>;
  probes: string[];
  /** To the workers that have been started to help. */
  ports: Ports;
}

interface Stepper {
  step(budget: number): TrainerProgress | Promise<TrainerProgress>;
  space(): Space | Promise<Space>;
  free(): void;
}

const REPORTS = 100;
const REPORT_AT_LEAST_EVERY_MS = 250;
const LARGEST_STEP = 20_000;
const PROBE_NEIGHBOURS = 6;

/** Looking at the probes may take one part in this many of the time. */
const PROBE_SHARE = 15;

/** Uses a space, and frees it. */
function looking<Result>(space: Space, look: (space: Space) => Result): Result {
  try {
    return look(space);
  } finally {
    space.free();
  }
}

function neighboursOf(space: Space, words: string[]): TrainProgress['neighbours'] {
  const known = space.find(words).filter(Boolean);
  return known.map((word) => [word, space.neighbours(word, PROBE_NEIGHBOURS)]);
}

/** Takes over the corpus. */
function stepperFor(corpus: Corpus, settings: TrainSettings, ports: Ports): Stepper {
  const schedule = Schedule.of(corpus, settings);
  if (!schedule) {
    Crew.dismiss(ports);
    return new Trainer(corpus, settings);
  }
  corpus.free();
  return new Crew(schedule, settings, ports);
}

/**
 * Returns the trained space in the stored format, so that the worker that trained it can end. The last report
 * comes with how it was trained.
 */
export async function trainToEnd(
  job: TrainingJob,
  report: (progress: TrainProgress & { training?: Training }) => void,
): Promise<Uint8Array> {
  const begun = performance.now();
  const corpus = await readCorpus(job.source, job.reading);
  const settings = { ...defaultSettings({ method: job.given.method, words: corpus.size() }), ...job.given };
  const trainer = stepperFor(corpus, settings, job.ports);
  const start = Start.appliesTo(settings)
    ? looking(await trainer.space(), (space) => new Start(space))
    : undefined;
  const started = performance.now();
  let last = { time: started, fraction: 0 };
  let losses: number[] = [];
  let nextProbe = started;
  for (let updates = 0, budget = 8; ; ) {
    const { fraction, words, loss } = await trainer.step(budget);
    updates += budget;
    budget = Math.min(LARGEST_STEP, Math.ceil(updates / fraction / REPORTS / 2));
    if (loss !== undefined) losses.push(loss);

    const time = performance.now();
    const isDue = fraction - last.fraction >= 1 / REPORTS || time - last.time > REPORT_AT_LEAST_EVERY_MS;
    if (!isDue && fraction < 1) continue;
    const training = Math.max(time - started, 1) / 1000;
    const progress: TrainProgress = {
      fraction,
      seconds: (time - begun) / 1000,
      secondsLeft: (training * (1 - fraction)) / fraction,
      wordsPerSecond: words / training,
      loss: losses.length > 0 ? losses.reduce((sum, loss) => sum + loss) / losses.length : undefined,
    };
    if (fraction >= 1) {
      const space = await trainer.space();
      trainer.free();
      report({ ...progress, training: { settings, health: start?.health(space) } });
      return looking(space, () => space.stored());
    }
    if (job.probes.length > 0 && losses.length > 0 && time >= nextProbe) {
      progress.neighbours = looking(await trainer.space(), (space) => neighboursOf(space, job.probes));
      nextProbe = time + Math.max(REPORT_AT_LEAST_EVERY_MS, PROBE_SHARE * (performance.now() - time));
    }
    report(progress);
    last = { time, fraction };
    losses = [];
  }
}
