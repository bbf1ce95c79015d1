// Drives a trainer to its end, reporting as it goes.

import { type Neighbour, Trainer, type TrainSettings } from '../../generated/engine';
import { type CorpusSource, type ReadOptions, readCorpus } from './corpus';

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
  settings: TrainSettings;
  probes: string[];
}

const REPORTS = 100;
const REPORT_AT_LEAST_EVERY_MS = 250;
const LARGEST_STEP = 20_000;
const PROBE_NEIGHBOURS = 6;

/** Looking at the probes may take one part in this many of the time. */
const PROBE_SHARE = 15;

function probe(trainer: Trainer, words: string[]): TrainProgress['neighbours'] {
  const space = trainer.space();
  try {
    const known = space.find(words).filter(Boolean);
    return known.map((word) => [word, space.neighbours(word, PROBE_NEIGHBOURS)]);
  } finally {
    space.free();
  }
}

/** Returns the trained space in the stored format, so that the worker that trained it can end. */
export async function trainToEnd(
  job: TrainingJob,
  report: (progress: TrainProgress) => void,
): Promise<Uint8Array> {
  const begun = performance.now();
  const trainer = new Trainer(await readCorpus(job.source, job.reading), job.settings);
  const started = performance.now();
  let last = { time: started, fraction: 0 };
  let losses: number[] = [];
  let nextProbe = started;
  for (let fraction = 0, updates = 0, budget = 8; fraction < 1; ) {
    const step = trainer.step(budget);
    fraction = step.fraction;
    updates += budget;
    budget = Math.min(LARGEST_STEP, Math.ceil(updates / fraction / REPORTS / 2));
    if (step.loss !== undefined) losses.push(step.loss);

    const time = performance.now();
    const isDue = fraction - last.fraction >= 1 / REPORTS || time - last.time > REPORT_AT_LEAST_EVERY_MS;
    if (!isDue && fraction < 1) continue;
    const training = Math.max(time - started, 1) / 1000;
    const probesNow = job.probes.length > 0 && losses.length > 0 && time >= nextProbe;
    report({
      fraction,
      seconds: (time - begun) / 1000,
      secondsLeft: (training * (1 - fraction)) / fraction,
      wordsPerSecond: step.words / training,
      loss: losses.length > 0 ? losses.reduce((sum, loss) => sum + loss) / losses.length : undefined,
      neighbours: probesNow ? probe(trainer, job.probes) : undefined,
    });
    if (probesNow)
      nextProbe = time + Math.max(REPORT_AT_LEAST_EVERY_MS, PROBE_SHARE * (performance.now() - time));
    last = { time, fraction };
    losses = [];
  }
  const space = trainer.space();
  trainer.free();
  const stored = space.stored();
  space.free();
  return stored;
}
