import { useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { useSettings } from '../../state/settings';
import { Segmented } from '../../ui/choices';
import { Panel, Scroll } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { MissingWords } from '../../widgets/vectors/Unknown';
import type { Listed } from './lists';
import { MapPanel } from './MapPanel';
import { stage as neighbours } from './NeighboursPanel';
import type { Stage } from './scene';
import { MAX_WORDS, mapSettings, PANELS, panelSettings } from './settings';
import { useMap } from './useMap';

const STAGES: Record<(typeof PANELS)[number], () => Promise<Stage>> = {
  neighbours: async () => neighbours,
  analogy: async () => (await import('./AnalogyPanel')).stage,
  offsets: async () => (await import('./OffsetsPanel')).stage,
  lost: async () => (await import('./LostPanel')).stage,
};

/** The map, and beside it the panel that decides what is drawn on it. */
export function MapView({ vectors, listed }: { vectors: Vectors; listed: Listed }) {
  const { explorer: t, spaces } = useText();
  const [settings, update] = useSettings(panelSettings);
  const [drawing] = useSettings(mapSettings);
  const staging = useAsync(async () => {
    const stage = await STAGES[settings.panel]();
    return { vectors, scene: await stage(vectors, listed, settings) };
  }, [vectors, listed, settings]);
  const staged = staging.value;
  const perplexity = drawing.perplexity || listed.perplexity;
  const work = useMap(staged?.vectors.space, staged?.scene.words ?? [], { ...drawing, perplexity });
  return (
    <>
      <div class="columns grow" style={{ '--columns': 'minmax(0, 1fr) 32rem' }}>
        {staged ? <MapPanel {...staged} work={work} /> : <Panel />}
        <Panel class="explorer-side">
          <Segmented
            label={t.show}
            hideLabel
            options={PANELS.map((value) => ({ value, label: t.panels[value] }))}
            value={settings.panel}
            onChange={(panel) => update({ panel })}
          />
          <Scroll label={t.panels[settings.panel]} class="grow stack">
            <Status of={staging} />
            {staged?.scene.panel(work.value)}
          </Scroll>
        </Panel>
      </div>
      <MissingWords vectors={vectors} words={listed.missing} />
      {listed.cut > 0 && <p class="list-problem">{spaces.tooMany(MAX_WORDS, listed.cut)}</p>}
    </>
  );
}
