import { saved } from '../../../library/storage/saved';
import type { Model } from '../../../library/vectors/models';
import { trained } from '../../../library/vectors/runs';

/** Set once the user has seen the size of the pretrained vectors and asked for them. */
export const wantsPretrained = saved('lab-pretrained', 1, (stored) => stored === true);

export function start(model: Model, probes: readonly string[]): void {
  if (model.kind === 'pretrained') wantsPretrained.set(true);
  // A run that fails stays in `runs`, where its card shows why.
  const recipe = model.kind === 'recipe' ? model.recipe : model.kind === 'saved' && model.retrain;
  if (recipe) trained(recipe, probes).catch(() => undefined);
}
