import { useMemo } from 'preact/hooks';
import { useCourseText } from '../../i18n';
import { Panel } from '../../ui/Panel';
import { useAsync } from '../../ui/useAsync';
import { type MapLink, type MapPoint, WordMap } from '../../widgets/map/WordMap';
import { Ranking } from '../../widgets/vectors/Ranking';
import { explorerSpace, vectorFacts } from '../facts/sources';
import { Exhibit, from, Searched, useLinkedSteps } from './Exhibit';

const [A, B, C] = ['king', 'man', 'woman'];
const WORDS = [A, B, C, 'queen', 'boy', 'girl'];

async function load() {
  const [space, { pack, analogies }] = await Promise.all([explorerSpace(), vectorFacts()]);
  const { points } = await space.map(WORDS, { method: 'pca' });
  const [x = 0, y = 0] = await space.handle.analogyPoint(A, B, C, WORDS);
  const answers = analogies.find(({ a }) => a === A)?.excluding ?? [];
  return { pack, points, target: [x, y] as [number, number], answers };
}

export function Parallelogram() {
  const t = useCourseText().parallelogram;
  const steps = useLinkedSteps(t.steps);
  const work = useAsync(load, []);
  const { pack, points, target, answers = [] } = work.value ?? {};
  const winner = steps.current === 3 ? answers[0]?.word : undefined;
  const drawing = useMemo(() => {
    if (!points || !target) return undefined;
    const place = (word: string, at: number): MapPoint => {
      const [x = 0, y = 0] = points[at] ?? [];
      const tone = word === winner ? 'centre' : [A, B, C].includes(word) ? 'context' : 'muted';
      return { word, x, y, tone, marked: word === winner };
    };
    const links: MapLink[] = [
      { from: B, to: A, arrow: true, tone: 'context' },
      { from: C, to: target, arrow: true, dashed: true, tone: 'centre' },
    ];
    return { points: WORDS.map(place), links: links.slice(0, steps.current), include: [target] };
  }, [points, target, winner, steps.current]);
  return (
    <Exhibit class="beside-map" steps={steps} work={work} caption={t.captions[steps.current - 1]}>
      <div class="stack">
        <p class="parallelogram-sum">
          {A} − {B} <span class={from(2, steps)}>+ {C} ≈</span>
        </p>
        <div class={from(3, steps)}>
          <Ranking
            label={t.steps[2] ?? ''}
            items={answers.map((answer, rank) => ({ ...answer, tone: rank ? 'edge' : 'centre' }))}
          />
          {pack && <Searched pack={pack} />}
        </div>
      </div>
      <Panel>{drawing && <WordMap label={t.map} {...drawing} />}</Panel>
    </Exhibit>
  );
}
