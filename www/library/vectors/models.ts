// The models that a link can name: a recipe, something in the library, or the pretrained vectors.

import { detailOf } from '../../engine/errors';
import { defaultVectors, findPack, isLoaded, partsOf, totalOf } from '../../engine/packs';
import { type Pack, site } from '../../engine/site';
import type { Space } from '../../engine/space';
import { getText } from '../../i18n';
import type { LoadOptions } from '../../state/cache';
import { createStore } from '../../state/store';
import { findItem, missingItem, opened } from '../storage/catalog';
import { isItemId, isVectors, type VectorsItem } from '../storage/items';
import { examplesFor, type LabCorpus } from '../texts/corpora';
import { loadSpace } from './load';
import { itemName, specName } from './names';
import { parseSpec, type Recipe, recipeFor } from './recipes';
import { entryFor, outdatedEntryFor, trained } from './runs';
import { trainingOf } from './training';

export const PRETRAINED = 'pretrained';

export type Model = { token: string } & (
  | { kind: 'pretrained'; pack: Pack }
  | { kind: 'recipe'; recipe: Recipe }
  | { kind: 'saved'; entry: VectorsItem; retrain?: Recipe }
  | { kind: 'unusable'; error: unknown }
);

export interface Contestant {
  model: Model;
  space: Space;
}

export const isToken = (token: string) =>
  token === PRETRAINED || isItemId(token) || parseSpec(token) !== undefined;

export async function modelFor(token: string, corpus: LabCorpus): Promise<Model> {
  if (token === PRETRAINED) return { token, kind: 'pretrained', pack: pretrainedPack(corpus) };
  const spec = parseSpec(token);
  await opened;
  const entry = findItem(token);
  if (isVectors(entry)) return { token, kind: 'saved', entry };
  const unusable = (error: unknown): Model => ({ token, kind: 'unusable', error });
  if (!spec) return unusable(missingItem(token, 'vectors'));
  try {
    return { token, kind: 'recipe', recipe: await recipeFor(spec, corpus) };
  } catch (error) {
    // Any other failure is not the model's fault, and may pass.
    if (detailOf(error, 'outOfRange') ?? detailOf(error, 'badOption')) return unusable(error);
    throw error;
  }
}

/** In the workbench, a link goes on showing what an earlier release trained for it, until it is trained again. */
export async function benchModelFor(token: string, corpus: LabCorpus): Promise<Model> {
  const model = await modelFor(token, corpus);
  const entry = model.kind === 'recipe' && !entryOf(model) && outdatedEntryFor(model.recipe);
  return entry ? { token, kind: 'saved', entry, retrain: model.recipe } : model;
}

/** The text that a model was trained on, if that was done here. */
export function corpusOf(model: Model): LabCorpus | undefined {
  return model.kind === 'recipe' ? model.recipe.corpus : trainingOf(entryOf(model))?.corpus;
}

export function nameOf(model: Model): string {
  if (model.kind === 'pretrained') return getText().models.pretrainedName(model.pack.title);
  if (model.kind === 'saved') return itemName(findItem(model.entry.id) ?? model.entry);
  const spec = model.kind === 'recipe' ? model.recipe.spec : parseSpec(model.token);
  return entryOf(model)?.name ?? (spec ? specName(spec) : getText().models.elsewhere);
}

/** In the corpus's language, if the site has any. */
export const pretrainedPack = ({ language }: LabCorpus) => findPack('vectors', defaultVectors(language));

/** The common part holds the lesson's vocabulary; the rest is fetched only when the user asks. */
export const pretrainedExtent = createStore<'common' | 'all'>('common');

export function pretrainedBytes(pack: Pack, extent: 'common' | 'all'): number {
  return site.singleFile || isLoaded(pack.name, extent) ? 0 : totalOf(partsOf(pack, extent), 'bytes');
}

export const packAmong = (models: readonly Model[]) =>
  models.flatMap((model) => (model.kind === 'pretrained' ? model.pack : []))[0];

/** Trains or fetches the model if it has to. The space is shared: do not free it. */
export async function spaceOf(model: Model, options: LoadOptions = {}): Promise<Space> {
  switch (model.kind) {
    case 'pretrained':
      return loadSpace(model.pack.name, pretrainedExtent.get(), options);
    case 'saved':
      return loadSpace(model.entry.id, 'all');
    case 'recipe':
      return loadSpace((await trained(model.recipe, examplesFor(model.recipe.corpus).probes)).id, 'all');
    case 'unusable':
      throw model.error;
  }
}

export async function contestantFor(
  token: string,
  corpus: LabCorpus,
  options?: LoadOptions,
): Promise<Contestant> {
  const model = await modelFor(token, corpus);
  return { model, space: await spaceOf(model, options) };
}

export function contestantsFor(tokens: readonly string[], corpus: LabCorpus, options?: LoadOptions) {
  return Promise.all(tokens.map((token) => contestantFor(token, corpus, options)));
}

/** Equal for models that have the same vectors. */
export function identity(model: Model): string {
  if (model.kind === 'pretrained') return model.pack.name;
  return model.kind === 'recipe'
    ? model.recipe.key
    : (model.kind === 'saved' && model.retrain?.key) || model.token;
}

/** Undefined until it has been trained. */
export function entryOf(model: Model): VectorsItem | undefined {
  if (model.kind === 'saved') return [findItem(model.entry.id)].find(isVectors);
  return model.kind === 'recipe' ? entryFor(model.recipe.key) : undefined;
}

/** The seeds of those that were trained here. */
export function seedsOf(models: readonly Model[]): number[] {
  return [...new Set(models.flatMap((model) => trainingOf(entryOf(model))?.settings.seed ?? []))];
}

/** Whether using it takes neither training nor a download. */
export function isReady(model: Model): boolean {
  return model.kind === 'pretrained'
    ? pretrainedBytes(model.pack, 'common') === 0
    : entryOf(model) !== undefined;
}
