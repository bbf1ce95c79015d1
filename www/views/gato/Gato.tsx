import { useText } from '../../i18n';
import { MAX_WINDOW } from '../../library/texts/setting';
import { useHost } from '../../state/host';
import { useSettings } from '../../state/settings';
import { useSteps } from '../../state/steps';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/choices';
import { Tucked } from '../../ui/drawer';
import { Slider } from '../../ui/inputs';
import { Notice } from '../../ui/Notice';
import { ChainStatus } from '../../widgets/counting/ChainFigure';
import { useChain } from '../../widgets/counting/chain';
import { TextNotice } from '../../widgets/counting/LongText';
import { CosinesInPython, chainOf } from '../../widgets/counting/python';
import { useTextLink } from '../../widgets/counting/useTextLink';
import { Simulator } from '../../widgets/frame/Simulator';
import { InPython } from '../../widgets/python/InPython';
import { CosineScene, SvdScene } from './PairScenes';
import { RowScene } from './RowScene';
import { settings } from './settings';
import { planSteps, type Step } from './steps';
import { askRow, type Trace } from './trace';

/** The simulator ends on a map, so its vectors have two numbers. */
const K = 2;

function Code({ trace: { input, pairs, row }, stage }: { trace: Trace; stage: Step['stage'] }) {
  if (stage !== 'cosines' && stage !== 'svd')
    return <InPython of="show_row" with={{ ...chainOf(input), word: row.word }} />;
  return (
    <>
      {stage === 'svd' && <InPython of="show_plane" with={{ ...chainOf(input), weighted: true }} />}
      <CosinesInPython input={input} rows={pairs} />
    </>
  );
}

export function Gato() {
  const { gato: t, corpus } = useText();
  const { hosted } = useHost();
  const link = useTextLink();
  const [{ text, window, word, pairs, step: wanted, from, to }, update] = useSettings(settings);
  const work = useChain({ text, window, k: K }, (...chain) => askRow(...chain, word, pairs), [word, pairs]);
  const trace = work.value;

  const plan = trace ? planSteps(trace.row, from, to) : [];
  const nameOf = ({ stage, part, done }: Step) => {
    if (done > part + 1) return t.steps.rest;
    const names = {
      windows: t.steps.window(done),
      pmi: t.steps.pmi(trace?.row.cells[part]?.trace.context ?? ''),
      totals: t.steps.totals[part] ?? '',
      cosines: t.steps.cosines[part] ?? '',
    };
    return { ...t.steps, ...names }[stage];
  };
  const number = typeof wanted === 'number' ? wanted : plan.findIndex(({ stage }) => stage === wanted) + 1;
  // A corpus with no figures must still let a slide pass.
  const names = work.error ? [t.steps.intro] : plan.map(nameOf);
  const steps = useSteps(names, number, (step) => update({ step }));
  const step = plan[steps.current - 1];

  // Another row has another number of steps, so stay at the stage rather than at the number.
  const change = (values: { word?: string; window?: number }) =>
    update({ ...values, guess: undefined, step: steps.current > 1 ? step?.stage : undefined });
  const pick = (word: string) => change({ word });

  const controls = (
    <>
      <Select
        label={t.word}
        options={trace?.outline.words.map((word) => ({ value: word, label: word })) ?? []}
        value={trace?.row.word ?? ''}
        onChange={pick}
      />
      <Slider
        label={corpus.window}
        min={1}
        max={MAX_WINDOW}
        value={window}
        onChange={(window) => change({ window })}
      />
      {!hosted && (
        <Tucked>
          <Button icon="edit" href={link('corpus', window)}>
            {t.edit}
          </Button>
        </Tucked>
      )}
    </>
  );
  return (
    <Simulator title={t.title} steps={steps} controls={controls} class="gato" continuous>
      <TextNotice />
      <ChainStatus of={work} text={text} />
      {trace?.unknown && (
        <Notice kind="warning" onClose={() => update({ word: undefined })}>
          {t.unknown(trace.unknown, trace.row.word)}
        </Notice>
      )}

      {trace && step && <Code trace={trace} stage={step.stage} />}
      {trace &&
        step &&
        (step.stage === 'svd' ? (
          <SvdScene trace={trace} onPick={pick} />
        ) : step.stage === 'cosines' ? (
          <CosineScene trace={trace} weighted={step.part > 0} />
        ) : (
          <RowScene trace={trace} step={step} onPick={pick} />
        ))}
    </Simulator>
  );
}
