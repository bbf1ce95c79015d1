import { useText } from '../../i18n';
import { percent } from '../../i18n/format';
import { Explain } from '../../ui/Explain';
import type { Drawn } from '../../widgets/map/useMap';

export const METHOD_NAMES = { pca: 'PCA', tsne: 't-SNE', '3d': '3-D' };

/** What a map keeps of the space. */
export function Fidelity({ map, dimensions }: { map: Drawn; dimensions: number }) {
  const { explorer: t } = useText();
  const keeps = ({ kept, variance }: Pick<Drawn, 'kept' | 'variance'>, axes: number) =>
    t.keeps(
      <Explain value={t.kept(kept, map.words.length)}>{t.aboutKept(dimensions)}</Explain>,
      variance !== undefined && (
        <Explain value={percent(variance, 1)}>{t.aboutVariance(dimensions, axes)}</Explain>
      ),
    );
  return (
    <p class="explorer-fidelity">
      {map.solid ? t.andShadow(keeps(map.solid, 3), percent(map.variance ?? 0, 1), map.kept) : keeps(map, 2)}
    </p>
  );
}
