import { useMemo } from 'preact/hooks';
import { useText } from '../../i18n';
import { percent } from '../../i18n/format';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/choices';
import { Explain } from '../../ui/Explain';
import { NumberField, Slider } from '../../ui/inputs';
import { Folded, Panel } from '../../ui/Panel';
import { Progress, Status } from '../../ui/Progress';
import type { Scene } from './scene';
import { MAX_PERPLEXITY, MAX_SEED, mapSettings, panelSettings } from './settings';
import { ThemedMap } from './ThemedMap';
import type { Drawn, MapWork } from './useMap';

export const METHOD_NAMES = { pca: 'PCA', tsne: 't-SNE' };

/** What a map keeps of the space. */
export function Fidelity({ map, dimensions }: { map: Drawn; dimensions: number }) {
  const { explorer: t } = useText();
  const kept = <Explain value={t.kept(map.kept, map.words.length)}>{t.aboutKept(dimensions)}</Explain>;
  const variance = map.variance !== undefined && (
    <Explain value={percent(map.variance, 1)}>{t.aboutVariance(dimensions)}</Explain>
  );
  return <p class="explorer-fidelity">{t.keeps(kept, variance)}</p>;
}

function TsneControls({ work, words }: { work: MapWork; words: number }) {
  const { explorer: t } = useText();
  const [{ perplexity, seed }, update] = useSettings(mapSettings);
  const max = Math.max(1, Math.min(MAX_PERPLEXITY, words - 1));
  const shown = Math.min(max, perplexity || (work.shown?.perplexity ?? 1));
  return (
    <div class="row spread explorer-tsne">
      <Button icon="play" onClick={work.replay}>
        {t.watch}
      </Button>
      <Folded floating label={t.tsneSettings(shown, seed)}>
        <Slider
          label={t.perplexity}
          min={1}
          max={max}
          value={shown}
          onChange={(perplexity) => update({ perplexity })}
        />
        <NumberField
          label={t.seed}
          integer
          min={0}
          max={MAX_SEED}
          value={seed}
          onChange={(seed) => update({ seed })}
        />
      </Folded>
    </div>
  );
}

export function MapPanel({ vectors, scene, work }: { vectors: Vectors; scene: Scene; work: MapWork }) {
  const { explorer: t } = useText();
  const [{ method }, update] = useSettings(mapSettings);
  const [, updatePanel] = useSettings(panelSettings);
  const map = work.shown;
  const isMoving = map !== undefined && map.progress < 1;
  const select = (word: string) =>
    updatePanel(({ panel }) => ({ word, panel: panel === 'lost' ? panel : 'neighbours' }));
  // Labels are placed once for each scene, and not again while the next one is being computed.
  const figure = useMemo(
    () => map && <ThemedMap vectors={vectors} map={map} scene={scene} label={t.map} onSelect={select} />,
    [vectors, map, scene, t],
  );
  return (
    <Panel class="explorer-map">
      <div class="row explorer-method">
        <Segmented
          label={t.method}
          hideLabel
          options={(['pca', 'tsne'] as const).map((value) => ({ value, label: METHOD_NAMES[value] }))}
          value={method}
          onChange={(method) => update({ method })}
        />
        {map && <Fidelity map={map} dimensions={vectors.space.shape.dimensions} />}
        {isMoving ? (
          <Progress label={t.converging} value={map.progress} onCancel={work.cancel} />
        ) : (
          <Status of={work} />
        )}
      </div>
      {method === 'tsne' && <TsneControls work={work} words={scene.words.length} />}
      {figure}
      {scene.words.length < 2 && <p class="muted">{t.needsWords}</p>}
    </Panel>
  );
}
