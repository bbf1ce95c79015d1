import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useText } from '../../i18n';
import { spaceSettings, type Vectors } from '../../library/vectors/load';
import { useHost } from '../../state/host';
import { useSettings } from '../../state/settings';
import { Tucked } from '../../ui/drawer';
import { later } from '../../ui/later';
import { Panel, Scroll } from '../../ui/Panel';
import { Progress, Status } from '../../ui/Progress';
import { useIsSmall } from '../../ui/scrolling';
import { useAsync } from '../../ui/useAsync';
import { MapInPython } from '../../widgets/map/MapInPython';
import { useColoured } from '../../widgets/map/ThemedMap';
import { type Drawn, useMap } from '../../widgets/map/useMap';
import { WordMap } from '../../widgets/map/WordMap';
import { nameOf } from '../../widgets/vectors/Source';
import { describe } from '../../widgets/vectors/SpacePicker';
import { MissingWords } from '../../widgets/vectors/Unknown';
import { Fidelity } from './Fidelity';
import type { Listed } from './lists';
import { stage as neighbours } from './NeighboursPanel';
import type { Scene, Stage } from './scene';
import { listSettings, MAX_WORDS, mapSettings, type PANELS, panelSettings, viewSettings } from './settings';
import { useSolid } from './useSolid';

const MapTools = later(async () => (await import('./MapTools')).MapTools);

const STAGES: Record<(typeof PANELS)[number], () => Promise<Stage>> = {
  neighbours: async () => neighbours,
  analogy: async () => (await import('./AnalogyPanel')).stage,
  offsets: async () => (await import('./OffsetsPanel')).stage,
  lost: async () => (await import('./LostPanel')).stage,
};

/** The width that explorer.css gives the card, with its margin, in the smaller ems of the map. */
const CARD_EMS = 19.2;

interface DrawingProps {
  vectors: Vectors;
  listed: Listed;
  scene: Scene;
  map: Drawn;
}

function Drawing({ vectors, listed, scene, map }: DrawingProps) {
  const { explorer: t } = useText();
  const [, updatePanel] = useSettings(panelSettings);
  const [{ zoom }, updateView] = useSettings(viewSettings);
  const coloured = useColoured({ vectors, map, ownGroups: listed.groups, ...scene });
  const links = useMemo(() => scene.links(map), [scene, map]);
  const solid = useSolid(coloured.points, map.solid?.heights, links);
  return (
    <WordMap
      plain
      label={t.map}
      {...coloured}
      links={links}
      selected={scene.selected}
      note={scene.note ?? (solid && t.turnIt)}
      // Where the map is judged by its nearest dots, it keeps its true proportions.
      fills={!scene.marksLost && !solid}
      covered={useIsSmall() ? 0 : CARD_EMS}
      zoom={zoom}
      onZoom={(zoom) => updateView({ zoom })}
      onSelect={(word) =>
        updatePanel(({ panel }) => ({ word, panel: panel === 'lost' ? panel : 'neighbours' }))
      }
      {...solid}
    />
  );
}

/** A zoom belongs to one map, and means nothing on the next. */
function useZoomOf(map: readonly unknown[]) {
  const [{ zoom }, update] = useSettings(viewSettings);
  const shown = useRef({ map: map.join(), zoom });
  useLayoutEffect(() => {
    // A link that brings both is left as it is.
    if (shown.current.map !== map.join() && zoom && shown.current.zoom === zoom) update({ zoom: undefined });
    shown.current = { map: map.join(), zoom };
  });
}

/** The map, and on it the card that says what is drawn. */
export function MapView({ vectors, listed }: { vectors: Vectors; listed: Listed }) {
  const { explorer: t, spaces } = useText();
  const { hosted } = useHost();
  const [settings] = useSettings(panelSettings);
  const [drawing] = useSettings(mapSettings);
  const [{ space }] = useSettings(spaceSettings);
  const [{ list }] = useSettings(listSettings);
  useZoomOf([space, list, ...Object.values(drawing), settings.panel === 'offsets']);
  const staging = useAsync(async () => {
    const stage = await STAGES[settings.panel]();
    return { vectors, listed, scene: await stage(vectors, listed, settings) };
  }, [vectors, listed, settings]);
  const staged = staging.value;
  const words = staged?.scene.words ?? [];
  const work = useMap(staged?.vectors.space, words, {
    ...drawing,
    perplexity: drawing.perplexity || listed.perplexity,
  });
  const map = work.shown;
  // Neither is drawn again while the next scene is being computed.
  const figure = useMemo(() => staged && map && <Drawing {...staged} map={map} />, [staged, map]);
  const card = useMemo(() => staged?.scene.panel(work.value), [staged, work.value]);
  return (
    <>
      <div class="grow explorer-stage">
        <Panel class="explorer-map">
          {figure}
          {staged && words.length < 2 && <p class="muted">{t.needsWords}</p>}
        </Panel>
        <Scroll label={t.panels[settings.panel]} class="stack explorer-card">
          <Status of={staging} />
          {card}
        </Scroll>
      </div>
      {staged && map && <MapInPython vectors={staged.vectors} map={map} seed={drawing.seed} />}
      <div class="row explorer-status">
        {map && map.progress < 1 && work.loading ? (
          <Progress label={t.converging} value={map.progress} onCancel={work.cancel} />
        ) : (
          <>
            {map && <Fidelity map={map} dimensions={vectors.space.shape.dimensions} />}
            {map && map.progress < 1 && <p class="list-problem">{t.stoppedAt(map.progress)}</p>}
            <Status of={work} />
          </>
        )}
        <span>{hosted ? nameOf(vectors) : describe(vectors)}</span>
      </div>
      {!hosted && <MissingWords vectors={vectors} words={listed.missing} />}
      {listed.cut > 0 && <p class="list-problem">{spaces.tooMany(MAX_WORDS, listed.cut)}</p>}
      <Tucked>
        <MapTools work={work} words={words.length} />
      </Tucked>
    </>
  );
}
