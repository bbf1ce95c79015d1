import type { Model } from '../../../library/models/models';
import { trained } from '../../../library/models/runs';
import { saved } from '../../../library/saved';

/** Set once the user has seen the size of the pretrained vectors and asked for them. */
export const wantsPretrained = saved('lab-pretrained', 1, false, (value) => typeof value === 'boolean');

export function start(model: Model, probes: readonly string[]): void {
  if (model.kind === 'pretrained') wantsPretrained.set(true);
  // A run that fails stays in `runs`, where its card shows why.
  const recipe = model.kind === 'recipe' ? model.recipe : model.kind === 'saved' && model.retrain;
  if (recipe) trained(recipe, probes).catch(() => undefined);
}
