import { engine } from '../../engine/pool';
import type { ChainInput, SvdPlane } from '../../generated/engine';
import { useText } from '../../i18n';
import { exampleOf } from '../../library/texts/examples';
import { Panel } from '../../ui/Panel';
import { ChainFigure } from '../../widgets/counting/ChainFigure';
import { isLesson, type Traced } from '../../widgets/counting/chain';
import { PlaneMap } from '../../widgets/counting/PlaneMap';
import { chainOf } from '../../widgets/counting/python';
import { InPython } from '../../widgets/python/InPython';

const MAPS = ['counts', 'ppmi'] as const;
type MapName = (typeof MAPS)[number];

/** The maps last drawn, which outlive the figure so that edits made at another stage do not flip them either. */
const lastDrawn: Partial<Record<MapName, SvdPlane>> = {};

function askPlane(input: ChainInput, name: MapName) {
  const earlier = isLesson(input) ? undefined : lastDrawn[name];
  const points = Float32Array.from(earlier?.points.flat() ?? []);
  return engine().chainPlane(input, name === 'ppmi', earlier?.words ?? [], points);
}

function Maps({ input, outline, planes }: Traced<{ planes: Record<MapName, SvdPlane> }>) {
  const t = useText().corpus;
  Object.assign(lastDrawn, planes);
  return (
    <>
      <div class="columns grow">
        {MAPS.map((name) => (
          <Panel key={name} title={t.maps[name]}>
            <InPython of="show_plane" with={{ ...chainOf(input), weighted: name === 'ppmi' }} />
            <PlaneMap
              label={t.maps[name]}
              plane={planes[name]}
              pinned={exampleOf(outline.words)?.pairs.flat()}
            />
            {isLesson(input) && <p>{t.mapRemarks[name]}</p>}
          </Panel>
        ))}
      </div>
      {MAPS.some((name) => planes[name].turnedAxes) && <p class="muted">{t.turned}</p>}
    </>
  );
}

/** The SVD of the raw counts beside the SVD of the PPMI. */
export function SvdMaps() {
  const ask = async (input: ChainInput) => {
    const [counts, ppmi] = await Promise.all([askPlane(input, 'counts'), askPlane(input, 'ppmi')]);
    return { planes: { counts, ppmi } };
  };
  return (
    <ChainFigure ask={ask} inputs={[]}>
      {(answer) => <Maps {...answer} />}
    </ChainFigure>
  );
}
