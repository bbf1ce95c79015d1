import type { RunSummary } from '../../generated/engine';
import { useText } from '../../i18n';
import { classes } from '../../ui/classes';
import { Scroll } from '../../ui/Panel';
import { Excerpt } from './Excerpt';
import { MeanFormula, SoftmaxFormula } from './formulas';
import { Hidden, InputLayer, OutputLayer } from './Network';
import { Player } from './Player';
import { RunStatus, Scene } from './Scene';
import { Stepper } from './Stepper';
import { AUTOMATIC, useChoices } from './settings';
import { useTrace } from './useTrace';

/** Small enough to check by hand. */
const NETWORK = { cbow: true, softmax: true, dimensions: 3, negative: 1, rate: 0.3, epochs: 100 };

/** W′ starts at zero, so the diagram opens a little way into training. */
const OPENING_EPOCH = 12;

/** Part 2: the whole network, for one example. */
export function FullCbow({ phase }: { phase: 'mean' | 'softmax' }) {
  const t = useText().word2vec.network;
  const [{ at, example }, update] = useChoices();
  const position = (run: RunSummary) =>
    Math.min(at === AUTOMATIC ? OPENING_EPOCH * run.updatesPerEpoch : at, run.updates);
  const chosen = (run: RunSummary) => Math.min(example, run.updatesPerEpoch);
  const work = useTrace(NETWORK, (handle, run) => handle.softmaxPass(position(run), chosen(run) - 1), [
    at,
    example,
  ]);
  if (!work.value) return <RunStatus of={work} />;

  const { trace: pass, run } = work.value;
  const layers = { pass, words: run.words };
  const story = (
    <>
      {phase === 'mean'
        ? t.mean(NETWORK.dimensions, pass.inputs.length)
        : t.softmax(run.words[pass.target] ?? '', pass.probabilities[pass.target] ?? 0, run.words.length)}
      <div class="w2v-formulas">{phase === 'mean' ? <MeanFormula /> : <SoftmaxFormula />}</div>
      <Excerpt {...pass.excerpt} />
      <Stepper
        value={chosen(run)}
        last={run.updatesPerEpoch}
        labels={t.examples}
        onChange={(example) => update({ example })}
      >
        {t.example(chosen(run), run.updatesPerEpoch)}
      </Stepper>
    </>
  );
  return (
    <Scene title={t.title[phase]} story={story}>
      <Scroll label={t.label} class={classes('panel grow w2v-network', phase === 'softmax' && 'w2v-scored')}>
        <InputLayer {...layers} />
        <Hidden {...layers} />
        <OutputLayer {...layers} revealed={phase === 'softmax'} />
      </Scroll>
      <Player run={run} at={position(run)} loading={work.loading} />
    </Scene>
  );
}
