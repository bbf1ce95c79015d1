import type { NoiseDraw } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { fixed, percent, significant } from '../../i18n/format';
import { Explain } from '../../ui/Explain';
import { Slider } from '../../ui/inputs';
import { Formula, Frac, Num, Op, Sup } from '../../ui/math';
import { Panel, Scroll } from '../../ui/Panel';
import { InPython } from '../../widgets/python/InPython';
import { NoiseFormula } from './formulas';
import { Operand } from './numbers';
import { RunStatus, Scene } from './Scene';
import { AUTOMATIC, useChoices } from './settings';
import { useTrace } from './useTrace';
import './noise.css';

/** Only the counts matter here, so the run is as short as it can be. */
const UNTRAINED = { epochs: 1, dimensions: 2, rate: 0.01 };

export function useDraw() {
  const [{ draw }] = useChoices();
  return useTrace(UNTRAINED, (handle) => handle.noiseDraw(draw === AUTOMATIC ? undefined : draw), [draw]);
}

function Chances({
  noise,
  words,
  exponent,
}: {
  noise: NoiseDraw;
  words: readonly string[];
  exponent: number;
}) {
  const t = useLaterText().word2vec.noise;
  const tallest = Math.max(...noise.shares, ...noise.probabilities);
  const column = (word: string, at: number) => {
    const [count = 0, share = 0, chance = 0] = [noise.counts[at], noise.shares[at], noise.probabilities[at]];
    const isEnd = at === 0 || at === words.length - 1;
    return (
      <li key={word} style={{ '--share': chance / tallest, '--mark': share / tallest }}>
        <Explain value={<span class={isEnd ? 'w2v-chance' : 'visually-hidden'}>{percent(chance, 1)}</span>}>
          <span class="w2v-about">{t.about(word, count, share)}</span>
          <Formula>
            <Frac
              over={
                <Sup power={<mn>{significant(exponent)}</mn>}>
                  <Num value={count} />
                </Sup>
              }
              under={<Operand value={noise.totalWeight} />}
            />
            <Op>=</Op>
            <Operand value={chance} />
          </Formula>
        </Explain>
        <span>{word}</span>
      </li>
    );
  };
  return (
    <Scroll label={t.distribution} class="grow w2v-urn">
      <ol class="w2v-noise">{words.map(column)}</ol>
    </Scroll>
  );
}

/** Part 3: where the negatives come from. */
export function Noise({ withFormula = true }: { withFormula?: boolean }) {
  const t = useLaterText().word2vec.noise;
  const [{ text, exponent }, update] = useChoices();
  const work = useDraw();
  if (!work.value) return <RunStatus of={work} />;
  const { trace: noise, run, settings } = work.value;
  return (
    <Scene
      title={t.title.noise}
      story={t.story(run.words[0] ?? '', noise.shares[0] ?? 0, noise.probabilities[0] ?? 0)}
    >
      <InPython of="show_noise" with={{ text, exponent: settings.exponent }} />
      <Panel
        class="grow w2v-chances"
        title={t.distribution}
        actions={<span class="w2v-key muted">{t.shareMark}</span>}
      >
        <Chances noise={noise} words={run.words} exponent={settings.exponent} />
        <div class="stack w2v-exponent">
          {withFormula && <NoiseFormula exponent={significant(settings.exponent)} />}
          <Slider
            label={t.exponent}
            min={0}
            max={1}
            step={0.05}
            format={fixed}
            value={exponent}
            onChange={(exponent) => update({ exponent, calls: undefined })}
          />
        </div>
      </Panel>
    </Scene>
  );
}
