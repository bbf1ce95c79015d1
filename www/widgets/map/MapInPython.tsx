import type { Vectors } from '../../library/vectors/load';
import { InPython } from '../python/InPython';
import type { Drawn } from './useMap';

export function MapInPython({ vectors, map, seed }: { vectors: Vectors; map: Drawn; seed: number }) {
  const { words, perplexity, solid } = map;
  return perplexity === undefined ? (
    <InPython of="show_pca" vectors={vectors} with={{ words, axes: solid ? 3 : 2 }} />
  ) : (
    <InPython of="show_tsne" vectors={vectors} with={{ words, perplexity, seed }} />
  );
}
