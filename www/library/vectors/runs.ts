// Training runs. They live outside the views, so they go on while another route is on screen.

import { type TrainOptions, train } from '../../engine/corpus';
import { isAbort } from '../../engine/errors';
import type { TrainProgress } from '../../engine/jobs';
import type { Space } from '../../engine/space';
import { createCache } from '../../state/cache';
import { createStore } from '../../state/store';
import { listItems, opened, takeInNew } from '../storage/catalog';
import { isVectors, type VectorsItem } from '../storage/items';
import { corpusKey, readingOf } from '../texts/corpora';
import { corpusName, specName } from './names';
import { addVectors } from './own';
import { type Recipe, spell } from './recipes';
import { type Curve, DETAILS_VERSION, type Training, trainingOf } from './training';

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

const findModel = (isIt: (training: Training) => boolean) =>
  listItems()
    .filter(isVectors)
    .find((item) => [trainingOf(item)].some((training) => training && isIt(training)));

export const entryFor = (key: string) =>
  findModel((training) => training.version === DETAILS_VERSION && training.key === key);

/** What an earlier release trained when it was asked for this model. */
export const outdatedEntryFor = ({ spec, corpus }: Recipe) =>
  findModel(
    (training) =>
      training.version === 1 &&
      spell(training.spec) === spell(spec) &&
      corpusKey(training.corpus) === corpusKey(corpus),
  );

interface RecipeOptions extends Pick<TrainOptions, 'probes' | 'seed' | 'signal' | 'onProgress'> {
  /** With the share of the corpus that has arrived, and with nothing once it all has. */
  onFetch?(share?: number): void;
}

/** Every model of the lab and the slides is trained here. The caller frees it. */
export async function trainRecipe(
  { corpus, settings }: Recipe,
  { onFetch, ...options }: RecipeOptions,
): Promise<Space> {
  const { source, reading } = await readingOf(corpus, { signal: options.signal, onProgress: onFetch });
  onFetch?.();
  return train(source, { ...reading, ...settings, ...options });
}

function publish(key: string, run?: Run): void {
  const next = new Map(runs.get());
  if (run) next.set(key, run);
  else next.delete(key);
  runs.set(next);
}

/** Redrawing more often would take the core from the training. */
const SHOW_EVERY_MS = 200;

async function perform(recipe: Recipe, probes: readonly string[]): Promise<VectorsItem> {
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
    const onFetch = (fetched?: number) =>
      report({ phase: fetched === undefined ? 'waiting' : 'fetching', fetched });
    const space = await trainRecipe(recipe, { probes: [...probes], onFetch, onProgress, signal });
    const seconds = run.progress?.seconds ?? 0;
    // The counting methods spend much of their time before the part whose pace is measured.
    const wordsPerSecond = curve.losses.length > 0 ? run.progress?.wordsPerSecond : undefined;
    const health = space.training?.health;
    const details: Training = { ...recipe, version: DETAILS_VERSION, curve, seconds, wordsPerSecond, health };
    const title = `${specName(recipe.spec)} (${corpusName(recipe.corpus)})`;
    // A model is shown as done only when a reload would find it.
    const { item } = await addVectors(space, { kind: 'trained', title, details });
    publish(recipe.key);
    return item;
  } catch (error) {
    publish(recipe.key, isAbort(error) ? undefined : { ...run, phase: 'failed', error });
    throw error;
  }
}

const underWay = createCache<VectorsItem>();

/** The recipe's model: from the library, from a run under way, or else from a new run. */
export function trained(recipe: Recipe, probes: readonly string[] = []): Promise<VectorsItem> {
  const find = async () => {
    await opened;
    if (!entryFor(recipe.key)) await takeInNew();
    return entryFor(recipe.key) ?? perform(recipe, probes);
  };
  // Another tab, or the presenter's window, may be training it too.
  const findAlone = async () =>
    navigator.locks && location.protocol !== 'file:' && navigator.cookieEnabled
      ? navigator.locks.request(`tiquira ${recipe.key}`, find)
      : find();
  return underWay.get(recipe.key, () => findAlone().finally(() => void underWay.forget(recipe.key)));
}
