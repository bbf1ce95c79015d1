import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { TwoRoads as Roads } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { tween } from '../../ui/motion';
import { Panel } from '../../ui/Panel';
import { byTopic } from '../../widgets/counting/topics';
import { type MapLink, WordMap } from '../../widgets/map/WordMap';
import { RunInPython } from './python';
import { RunStatus, Scene } from './Scene';
import { useTrace } from './useTrace';
import './training.css';

const JOURNEY_MS = 2000;

/** From this correlation up, the two are said to agree. */
const AGREEMENT = 0.6;

/** Goes from 0 to 1 when `isThere` turns true, and back. */
function useJourney(isThere: boolean): number {
  const [share, setShare] = useState(Number(isThere));
  const latest = useRef(share);
  latest.current = share;
  useLayoutEffect(() => {
    const [from, to] = [latest.current, Number(isThere)];
    return from === to ? undefined : tween((done) => setShare(from + (to - from) * done), JOURNEY_MS);
  }, [isThere]);
  return share;
}

function Morph({
  roads: { counted, trained },
  words,
  isTrained,
}: {
  roads: Roads;
  words: string[];
  isTrained: boolean;
}) {
  const t = useLaterText().word2vec.roads;
  const share = useJourney(isTrained);
  const drawing = useMemo(() => {
    const places = counted.map((from, at) =>
      from.map((value, axis) => value + ((trained[at]?.[axis] ?? 0) - value) * share),
    );
    const trails = counted.map(
      (from, at): MapLink => ({ from, to: [places[at]?.[0] ?? 0, places[at]?.[1] ?? 0], tone: 'edge' }),
    );
    return { ...byTopic(words, places), links: share ? trails : [], include: [...counted, ...trained] };
  }, [counted, share, t]);
  return (
    <Panel class="grow w2v-training-map" title={t.map[Number(isTrained)]}>
      <WordMap
        live
        fills
        label={t.map[Number(isTrained)] ?? ''}
        {...drawing}
        note={isTrained ? t.trails : drawing.note}
      />
    </Panel>
  );
}

/** The map that counting makes, turning into the one that training makes. */
export function TwoRoads({ isTrained }: { isTrained: boolean }) {
  const t = useLaterText().word2vec.roads;
  const work = useTrace({ cbow: false }, (handle) => handle.twoRoads(), []);
  if (!work.value) return <RunStatus of={work} />;
  const { trace: roads, run, settings } = work.value;
  const { correlation, pairs } = roads;
  const verdict =
    correlation === undefined
      ? t.tooFew
      : (correlation >= AGREEMENT ? t.agree : t.differ)(correlation, pairs);
  return (
    <Scene
      title={t.title[Number(isTrained)] ?? ''}
      story={<p>{isTrained ? verdict : t.counted(settings.dimensions)}</p>}
    >
      <RunInPython of="show_two_roads" settings={settings} />
      <Morph roads={roads} words={run.words} isTrained={isTrained} />
    </Scene>
  );
}
