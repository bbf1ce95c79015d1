import { holdUntil, type LoadOptions } from '../../state/cache';
import type { LabCorpus } from '../texts/corpora';
import { type Contestant, entryOf, modelFor, spaceOf } from './models';
import { trainRecipe } from './runs';

/**
 * Stands in for `contestantFor` where the user has not asked for a model, as on a slide. What it has to
 * train stays out of the library, and is freed when the signal aborts.
 */
export function unsavedContestant({ signal, onProgress }: LoadOptions & { signal: AbortSignal }) {
  const shares = new Map<string, number>();
  const report = (token: string, share: number) => {
    shares.set(token, share);
    onProgress?.([...shares.values()].reduce((sum, one) => sum + one) / shares.size);
  };
  return async (token: string, corpus: LabCorpus): Promise<Contestant> => {
    const model = await modelFor(token, corpus);
    if (model.kind !== 'recipe' || entryOf(model)) return { model, space: await spaceOf(model, { signal }) };
    report(token, 0);
    const space = await trainRecipe(model.recipe, {
      signal,
      onProgress: ({ fraction }) => report(token, fraction),
    });
    return { model, space: holdUntil(signal, space) };
  };
}
