// One model trained again and again with only its seed changed: what varies then is noise.

import { packQuestions } from '../../engine/packs';
import type { Similarity, Tally } from '../../generated/engine';
import type { Recipe } from '../../library/vectors/recipes';
import { trainRecipe } from '../../library/vectors/runs';
import type { LoadOptions } from '../../state/cache';
import { ifKnown, NEIGHBOURS } from './compare';

export const SEEDS = 5;

export interface Repeat {
  seed: number;
  analogies: Record<'all' | 'semantic' | 'syntactic', Tally>;
  /** For an English text. */
  similarity?: Similarity;
  /** For each probe. */
  neighbours: (string[] | undefined)[];
}

/** The models are not kept. */
export async function repeatOverSeeds(
  recipe: Recipe,
  probes: readonly string[],
  options: LoadOptions,
): Promise<Repeat[]> {
  const { signal, onProgress } = options;
  const { language } = recipe.corpus;
  const questions = await packQuestions(`questions-${language}`, { signal });
  const pairs = language === 'en' ? await packQuestions('wordsim', { signal }) : undefined;
  const done = Array<number>(SEEDS).fill(0);
  const repeat = async (_: unknown, at: number): Promise<Repeat> => {
    const seed = (recipe.settings.seed + at) % 2 ** 32;
    const report = ({ fraction }: { fraction: number }) => {
      done[at] = fraction;
      onProgress?.(done.reduce((sum, share) => sum + share) / SEEDS);
    };
    const space = await trainRecipe(recipe, { seed, signal, onProgress: report });
    try {
      const lists = await Promise.all(probes.map((word) => ifKnown(space.neighbours(word, NEIGHBOURS))));
      return {
        seed,
        analogies: await space.score(questions),
        similarity: pairs === undefined ? undefined : await space.similarity(pairs),
        neighbours: lists.map((list) => list?.map(({ word }) => word)),
      };
    } finally {
      space.free();
    }
  };
  return Promise.all(done.map(repeat));
}

/** Each word that any seed lists for this probe, with how many do; the steadiest first. */
export function survivors(repeats: readonly Repeat[], probe: number): { word: string; seeds: number }[] {
  const listed = repeats.flatMap(({ neighbours }) => neighbours[probe] ?? []);
  const counted = [...new Set(listed)].map((word) => ({
    word,
    seeds: listed.filter((other) => other === word).length,
  }));
  return counted.sort((a, b) => b.seeds - a.seeds);
}
