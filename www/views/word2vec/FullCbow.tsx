import type { RunSummary } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { useMirrored } from '../../state/mirrored';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Tucked } from '../../ui/drawer';
import { Panel, Scroll } from '../../ui/Panel';
import { InPython } from '../../widgets/python/InPython';
import { Excerpt } from './Excerpt';
import { MeanFormula, SoftmaxFormula } from './formulas';
import { InputLayer, OutputLayer } from './Layers';
import { Network } from './Network';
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
  const t = useLaterText().word2vec.network;
  const [{ at, example }, update] = useChoices();
  const [isListing, setListing] = useMirrored('layers', false);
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
  const story =
    phase === 'mean'
      ? t.mean(NETWORK.dimensions, pass.inputs.length)
      : t.softmax(run.words[pass.target] ?? '', pass.probabilities[pass.target] ?? 0, run.words.length);
  return (
    <Scene title={t.title[phase]} story={story}>
      <InPython
        of="show_softmax"
        with={{
          inputs: pass.inputs.map((word) => pass.input[word] ?? []),
          outputs: Object.fromEntries(run.words.map((word, at) => [word, pass.output[at] ?? []])),
          target: run.words[pass.target] ?? '',
        }}
      />
      <Panel class="grow">
        <Network {...layers} isScored={phase === 'softmax'} />
      </Panel>
      <div class="row spread">
        <Player run={run} at={position(run)} loading={work.loading} />
        <div class="w2v-formulas">{phase === 'mean' ? <MeanFormula /> : <SoftmaxFormula />}</div>
        <Stepper
          value={chosen(run)}
          last={run.updatesPerEpoch}
          labels={t.examples}
          onChange={(example) => update({ example })}
        >
          <Excerpt {...pass.excerpt} />
        </Stepper>
      </div>
      <Tucked>
        <Button icon="table" onClick={() => setListing(true)}>
          {t.allNumbers}
        </Button>
      </Tucked>
      {isListing && (
        <Dialog title={t.example(chosen(run), run.updatesPerEpoch)} onClose={() => setListing(false)}>
          <Scroll label={t.allNumbers} class="w2v-layers">
            <InputLayer {...layers} />
            <OutputLayer {...layers} />
          </Scroll>
        </Dialog>
      )}
    </Scene>
  );
}
