import { useMemo } from 'preact/hooks';
import { useLaterText } from '../../../i18n';
import { whole } from '../../../i18n/format';
import type { Frequencies } from '../../../widgets/experiments/frequencies';
import { Chart } from '../../../widgets/figure/Chart';
import { Ranking } from '../../../widgets/vectors/Ranking';

const COMMONEST = 12;

/** Ranks of equal count lie on one line, so the two ends of each such stretch draw the whole curve. */
function corners(counts: readonly number[], from: number, to: number) {
  const ranks: number[] = [];
  for (let at = from; at < to; at++) {
    if (counts[at] !== counts[at - 1] || counts[at] !== counts[at + 1]) ranks.push(at);
  }
  return { x: ranks.map((at) => at + 1), y: ranks.map((at) => counts[at] ?? Number.NaN) };
}

export function FrequencyBars({
  of,
  words,
  label,
}: {
  of: Frequencies;
  words: readonly string[];
  label: string;
}) {
  const items = words.map((word) => ({ word, cosine: of.of(word) })).sort((a, b) => b.cosine - a.cosine);
  return <Ranking label={label} items={items} max={items[0]?.cosine} format={whole} tone="accent" />;
}

/** The commonest words, and every word's count against its rank with the vocabulary's cut-off. */
export function WordFrequencies({ of }: { of: Frequencies }) {
  const { census } = useLaterText().lab;
  const { counts, kept } = of;
  const curves = useMemo(
    () => [corners(counts, 0, kept), corners(counts, kept, counts.length)] as const,
    [of],
  );
  return (
    <div class="columns grow" style={{ '--columns': '1fr 2.2fr' }}>
      <div class="stack">
        <h3 class="panel-title">{census.commonest}</h3>
        <FrequencyBars of={of} words={of.words.slice(0, COMMONEST)} label={census.commonest} />
      </div>
      <Chart
        label={census.chart}
        kind="line"
        series={[
          { name: census.kept(kept), tone: 'accent', ...curves[0] },
          { name: census.dropped(counts.length - kept), tone: 'centre', shape: 'dashed', ...curves[1] },
        ]}
        x={{ title: census.rank, log: true }}
        y={{ title: census.occurrences, log: true }}
        markers={[{ y: of.minCount, label: census.cutOff(of.minCount) }]}
      />
    </div>
  );
}
