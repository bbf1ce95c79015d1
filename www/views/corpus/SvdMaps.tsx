import { engine } from '../../engine/pool';
import type { ChainInput, SvdPlane } from '../../generated/engine';
import { useText } from '../../i18n';
import { useSettings } from '../../state/settings';
import { Panel } from '../../ui/Panel';
import { ChainFigure } from './ChainFigure';
import { chainSettings, chooseCell, isLesson } from './chain';
import { PlaneMap } from './PlaneMap';

const MAPS = ['counts', 'ppmi'] as const;
type MapName = (typeof MAPS)[number];

/** The maps last drawn, which outlive the figure so that edits made at another stage do not flip them either. */
const lastDrawn: Partial<Record<MapName, SvdPlane>> = {};

function askPlane(input: ChainInput, name: MapName) {
  const earlier = isLesson(input) ? undefined : lastDrawn[name];
  const points = Float32Array.from(earlier?.points.flat() ?? []);
  return engine().chainPlane(input, name === 'ppmi', earlier?.words ?? [], points);
}

function MapPanel({ name, plane, word }: { name: MapName; plane: SvdPlane; word: string }) {
  const t = useText().corpus;
  lastDrawn[name] = plane;
  return (
    <Panel title={t.maps[name]}>
      <PlaneMap label={t.maps[name]} plane={plane} pinned={[word]} />
    </Panel>
  );
}

/** The SVD of the raw counts beside the SVD of the PPMI. */
export function SvdMaps() {
  const [{ word }] = useSettings(chainSettings);
  const ask = async (input: ChainInput) => {
    const [counts, ppmi] = await Promise.all([askPlane(input, 'counts'), askPlane(input, 'ppmi')]);
    return { counts, ppmi };
  };
  return (
    <ChainFigure ask={ask} inputs={[word]}>
      {(answer) => (
        <div class="columns grow">
          {MAPS.map((name) => (
            <MapPanel
              key={name}
              name={name}
              plane={answer[name]}
              word={chooseCell(answer.outline, [word, ''])[0]}
            />
          ))}
        </div>
      )}
    </ChainFigure>
  );
}
