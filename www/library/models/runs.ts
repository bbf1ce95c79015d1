// Training runs. They live outside the views, so they go on while another route is on screen.

import { train } from '../../engine/corpus';
import { detailOf, isAbort } from '../../engine/errors';
import type { TrainProgress } from '../../engine/jobs';
import type { Health } from '../../generated/engine';
import { createStore } from '../../state/store';
import { storageProblem } from '../saved';
import { type ShelfEntry, shelf } from '../shelf';
import { corpusKey, readingOf } from '../texts/corpora';
import { corpusName, specName } from './names';
import { type Recipe, spell } from './recipes';

/** Version 1 has no health, and its recipes would now give other vectors. */
const DETAILS_VERSION = 2;

/** The loss at each fraction of a run. */
export interface Curve {
  fractions: number[];
  losses: number[];
}

export interface Training extends Recipe {
  version: 1 | typeof DETAILS_VERSION;
  health?: Health;
  curve: Curve;
  seconds: number;
  wordsPerSecond?: number;
}

export interface Run {
  recipe: Recipe;
  phase: 'fetching' | 'waiting' | 'training' | 'failed';
  /** The share of the corpus that has arrived. */
  fetched?: number;
  progress?: TrainProgress;
  neighbours?: TrainProgress['neighbours'];
  curve: Curve;
  error?: unknown;
  cancel(): void;
}

/** By their recipes' keys. A run leaves when it finishes or is cancelled; a failed one stays to say why. */
export const runs = createStore<ReadonlyMap<string, Run>>(new Map());

/** What is on the shelf, once it has been read. */
export const entries = createStore<readonly ShelfEntry[] | undefined>(undefined);

let listing = Promise.resolve();

function relist(): void {
  listing = listing.then(shelf.list).then(entries.set);
}

shelf.subscribe(relist);
relist();

export function trainingOf(entry: ShelfEntry | undefined): Training | undefined {
  const details = entry?.kind === 'trained' ? (entry.details as Training | undefined) : undefined;
  return details?.version === 1 || details?.version === DETAILS_VERSION ? details : undefined;
}

export function entryFor(key: string): ShelfEntry | undefined {
  return entries.get()?.find((entry) => trainingOf(entry)?.key === key && !isOutdated(entry));
}

export const isOutdated = (entry: ShelfEntry) => trainingOf(entry)?.version === 1;

/** What an earlier release trained when it was asked for this model. */
export function outdatedEntryFor({ spec, corpus }: Recipe): ShelfEntry | undefined {
  return entries.get()?.find((entry) => {
    const training = isOutdated(entry) && trainingOf(entry);
    return (
      training && spell(training.spec) === spell(spec) && corpusKey(training.corpus) === corpusKey(corpus)
    );
  });
}

export async function listedEntries(): Promise<readonly ShelfEntry[]> {
  await listing;
  return entries.get() ?? [];
}

function publish(key: string, run?: Run): void {
  const next = new Map(runs.get());
  if (run) next.set(key, run);
  else next.delete(key);
  runs.set(next);
}

/** Redrawing more often would take the core from the training. */
const SHOW_EVERY_MS = 200;

async function perform(recipe: Recipe, probes: readonly string[]): Promise<ShelfEntry> {
  const controller = new AbortController();
  const { signal } = controller;
  const curve: Curve = { fractions: [], losses: [] };
  let run: Run = { recipe, phase: 'fetching', curve, cancel: () => controller.abort() };
  let shownAt = 0;
  const report = (change: Partial<Run>) => {
    const isNews = change.phase !== run.phase || performance.now() - shownAt > SHOW_EVERY_MS;
    run = { ...run, ...change };
    if (!isNews || signal.aborted) return;
    shownAt = performance.now();
    publish(recipe.key, run);
  };
  const onProgress = (progress: TrainProgress) => {
    if (progress.loss !== undefined) {
      curve.fractions.push(progress.fraction);
      curve.losses.push(progress.loss);
    }
    report({ phase: 'training', progress, neighbours: progress.neighbours ?? run.neighbours });
  };

  publish(recipe.key, run);
  try {
    const { source, reading } = await readingOf(recipe.corpus, {
      signal,
      onProgress: (fetched) => report({ phase: 'fetching', fetched }),
    });
    report({ phase: 'waiting' });
    const space = await train(source, {
      ...reading,
      ...recipe.settings,
      probes: [...probes],
      onProgress,
      signal,
    });
    const seconds = run.progress?.seconds ?? 0;
    // The counting methods spend much of their time before the part whose pace is measured.
    const wordsPerSecond = curve.losses.length > 0 ? run.progress?.wordsPerSecond : undefined;
    const { entry, saved } = shelf.add<Training>(space, {
      kind: 'trained',
      title: `${specName(recipe.spec)} (${corpusName(recipe.corpus)})`,
      details: {
        ...recipe,
        version: DETAILS_VERSION,
        curve,
        seconds,
        wordsPerSecond,
        health: space.training?.health,
      },
    });
    // A model is shown as done only when a reload would find it.
    await saved.catch((error) => storageProblem.set(detailOf(error, 'storeFull') ? 'full' : 'blocked'));
    await listing;
    publish(recipe.key);
    return entry;
  } catch (error) {
    publish(recipe.key, isAbort(error) ? undefined : { ...run, phase: 'failed', error });
    throw error;
  }
}

const underWay = new Map<string, Promise<ShelfEntry>>();

/** The recipe's model: from the shelf, from a run under way, or else from a new run. */
export function trained(recipe: Recipe, probes: readonly string[] = []): Promise<ShelfEntry> {
  const find = async () => {
    await listing;
    return entryFor(recipe.key) ?? perform(recipe, probes);
  };
  const model = underWay.get(recipe.key) ?? find().finally(() => underWay.delete(recipe.key));
  underWay.set(recipe.key, model);
  return model;
}
