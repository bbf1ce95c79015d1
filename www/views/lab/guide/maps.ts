// A few groups of words, drawn by PCA and by t-SNE.

import type { MapMethod } from '../../../generated/engine';
import { examplesFor, type LabCorpus } from '../../../library/texts/corpora';
import type { Group } from '../../../library/texts/probes';
import { contestantFor } from '../../../library/vectors/models';
import type { LoadOptions } from '../../../state/cache';
import { reference } from './field';

export const TSNE = { perplexity: 8, seed: 0 };

export async function drawMaps(corpus: LabCorpus, options: LoadOptions) {
  const { model, space } = await contestantFor(reference(corpus), corpus, options);
  const groups = Object.entries(examplesFor(corpus).groups) as [Group, readonly string[]][];
  const wanted = groups.flatMap(([, words], group) => words.map((word) => ({ word, group })));
  const found = await space.find(wanted.map(({ word }) => word));
  const items = wanted.filter((_, at) => found[at]);
  const words = items.map(({ word }) => word);

  const draw = async (method: MapMethod) => {
    const map = await space.map(words, { method, ...(method === 'tsne' && TSNE), signal: options.signal });
    const points = items.map((item, at) => {
      const [x = 0, y = 0] = map.points[at] ?? [];
      const [nearest, onMap] = [map.nearest, map.nearestOnMap].map((indices) => items[indices[at] ?? at]);
      const isAmongItsOwn = onMap?.group === item.group;
      return { ...item, x, y, isAmongItsOwn, lost: nearest === onMap ? undefined : nearest?.word };
    });
    return { ...map, points, grouped: points.filter(({ isAmongItsOwn }) => isAmongItsOwn).length };
  };
  return {
    model,
    dimensions: space.shape.dimensions,
    groups: groups.map(([name]) => name),
    items,
    missing: wanted.filter((_, at) => !found[at]).map(({ word }) => word),
    pca: await draw('pca'),
    tsne: await draw('tsne'),
  };
}

export type Maps = Awaited<ReturnType<typeof drawMaps>>;
