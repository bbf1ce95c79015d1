import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLaterText } from '../../../i18n';
import { Panel } from '../../../ui/Panel';
import { Excerpt } from '../Excerpt';
import {
  GradientFormulas,
  InputFormula,
  LossFormula,
  OutputFormula,
  ScoreFormula,
  SigmoidFormula,
} from '../formulas';
import { UpdateInPython } from '../python';
import { RunStatus, Scene } from '../Scene';
import { Stepper } from '../Stepper';
import { AUTOMATIC, useChoices } from '../settings';
import { useTrace } from '../useTrace';
import { Curves, SignNote } from './Curves';
import { type Cast, cast, type Phase } from './cast';
import { PairTable } from './PairTable';
import { UpdateMap } from './UpdateMap';
import { WeightRows } from './WeightRows';

function Formulas({ update, phase }: { update: Cast; phase: Phase }) {
  const t = useLaterText().word2vec.slow;
  const formulas: Partial<Record<Phase, ComponentChildren>> = {
    scores: <ScoreFormula />,
    sigmoid: <SigmoidFormula />,
    loss: <LossFormula target={update.tones.target} />,
    gradient: <GradientFormulas answer={t.columns.answer} />,
    outputs: <OutputFormula />,
    inputs: <InputFormula />,
  };
  return phase in formulas ? <div class="w2v-formulas">{formulas[phase]}</div> : null;
}

function Beside({ update, phase }: { update: Cast; phase: Phase }) {
  if (phase === 'sigmoid' || phase === 'loss') return <Curves update={update} phase={phase} />;
  return phase === 'gradient' ? <SignNote update={update} /> : <UpdateMap update={update} phase={phase} />;
}

/** Part 4: one update of the run, a phase at a time. */
export function SlowMotion({ phase }: { phase: Phase }) {
  const t = useLaterText().word2vec.slow;
  const [{ update: number }, choose] = useChoices();
  const work = useTrace({}, (handle) => handle.slowUpdate(number === AUTOMATIC ? undefined : number), [
    number,
  ]);
  const update = useMemo(() => work.value && cast(work.value), [work.value]);
  if (!work.value || !update) return <RunStatus of={work} />;

  const { run, settings } = work.value;
  const story = (
    <>
      {t.story[phase](update)}
      {run.diverged && phase === 'result' && (
        <p class="w2v-warning">{t.diverges(settings.rate, run.updates)}</p>
      )}
    </>
  );
  return (
    <Scene title={t.title[phase]} story={story}>
      <UpdateInPython of={update} />
      <div class="row spread">
        <Stepper
          value={number === AUTOMATIC ? update.number : Math.min(number, run.updates)}
          last={run.updates}
          labels={t.updates}
          onChange={(update) => choose({ update })}
        >
          {t.which(
            update.number,
            Math.ceil(update.number / run.updatesPerEpoch),
            settings.cbow,
            settings.seed,
          )}
        </Stepper>
        <Excerpt {...update.excerpt} />
      </div>
      <div class="w2v-figures columns grow">
        <Panel>
          {phase === 'outputs' || phase === 'inputs' ? (
            <WeightRows update={update} phase={phase} />
          ) : (
            <PairTable update={update} phase={phase} />
          )}
          <Formulas update={update} phase={phase} />
        </Panel>
        <Beside update={update} phase={phase} />
      </div>
    </Scene>
  );
}
