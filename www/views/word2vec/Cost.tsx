import { engine } from '../../engine/pool';
import { useLaterText } from '../../i18n';
import { whole } from '../../i18n/format';
import { Slider } from '../../ui/inputs';
import { Panel } from '../../ui/Panel';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { Chart } from '../../widgets/figure/Chart';
import { InPython } from '../../widgets/python/InPython';
import { Ranking } from '../../widgets/vectors/Ranking';
import { NegativesSlider } from './RunControls';
import { Scene } from './Scene';
import { useChoices, VOCABULARY_SIZES } from './settings';

/** Those of a real model, rather than the diagram's. */
const DIMENSIONS = 100;

/** Part 2: what scoring every word costs as the vocabulary grows. */
export function Cost() {
  const t = useLaterText().word2vec.cost;
  const [{ vocabulary, negative }, update] = useChoices();
  const work = useAsync(
    () => Promise.all(VOCABULARY_SIZES.map((words) => engine().scoringCost(words, negative, DIMENSIONS))),
    [negative],
  );
  const place = VOCABULARY_SIZES.indexOf(vocabulary);
  const cost = work.value?.[place];
  if (!work.value || !cost) return <Status of={work} />;

  const costs = work.value;
  const methods = [
    { key: 'softmax', name: t.softmax, tone: 'ink', rows: vocabulary },
    { key: 'sampling', name: t.sampling, tone: 'negative', rows: Math.min(negative + 1, vocabulary) },
  ] as const;
  return (
    <Scene title={t.title} story={t.story(vocabulary, negative, cost.ratio)}>
      <InPython of="show_cost" with={{ vocabulary, negative, dimensions: DIMENSIONS }} />
      <Panel title={t.multiplications} class="w2v-cost">
        <Ranking
          label={t.multiplications}
          max={cost.softmax}
          format={whole}
          items={methods.map(({ key, name, tone, rows }) => ({
            word: name,
            cosine: cost[key],
            tone,
            note: t.rowsTimes(rows, DIMENSIONS),
          }))}
        />
      </Panel>
      <Panel class="grow">
        <Chart
          kind="line"
          label={t.chart}
          x={{ title: t.axis, log: true }}
          y={{ log: true, min: 100, max: 1e8 }}
          series={methods.map(({ key, name, tone }) => ({
            name,
            tone,
            x: VOCABULARY_SIZES,
            y: costs.map((one) => one[key]),
            shape: key === 'sampling' ? 'dashed' : 'line',
          }))}
          markers={methods.map(({ key }) => ({ x: vocabulary, y: cost[key], label: whole(cost[key]) }))}
        />
      </Panel>
      <div class="row w2v-controls no-print">
        <Slider
          label={t.words}
          min={0}
          max={VOCABULARY_SIZES.length - 1}
          value={place}
          format={(at) => whole(VOCABULARY_SIZES[at] ?? vocabulary)}
          onChange={(at) => update({ vocabulary: VOCABULARY_SIZES[at] })}
        />
        <NegativesSlider />
      </div>
    </Scene>
  );
}
