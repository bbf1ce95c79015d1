import type { ComponentChildren } from 'preact';
import { useText } from '../../i18n';
import { useHost } from '../../state/host';
import { choice, useSettings } from '../../state/settings';
import { useSteps } from '../../state/steps';
import { Select } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Tucked } from '../../ui/drawer';
import { TextNotice, useLongText } from '../../widgets/counting/LongText';
import { Simulator } from '../../widgets/frame/Simulator';
import { Bridge, Cosines } from './Cosines';
import { Editor } from './Editor';
import { BagMatrix, CountMatrix } from './Matrices';
import { Reconstruction } from './Reconstruction';
import { SingularValues } from './SingularValues';
import { SvdMaps } from './SvdMaps';
import { type CorpusStage, STAGES } from './stages';

const FIGURES: Record<CorpusStage, () => ComponentChildren> = {
  bag: () => <BagMatrix />,
  counts: () => <CountMatrix matrix="counts" />,
  bridge: () => <Bridge />,
  pmi: () => <CountMatrix matrix="pmi" />,
  ppmi: () => <CountMatrix matrix="ppmi" />,
  spectrum: () => <SingularValues />,
  rebuilt: () => <Reconstruction />,
  maps: () => <SvdMaps />,
  cosines: () => <Cosines />,
};

/** The stages that depend on k. */
const RANKED: readonly CorpusStage[] = ['spectrum', 'rebuilt', 'cosines'];

const settings = { stage: choice(STAGES, 'bag') };

/** One stage's figure without the editor, for a slide. It reads the same settings as the whole screen. */
export function CorpusFigure({ stage }: { stage: CorpusStage }) {
  return <div class="stack grow chain-figure">{FIGURES[stage]()}</div>;
}

export function Corpus() {
  const t = useText().corpus;
  const [{ stage: wanted }, update] = useSettings(settings);
  const { hosted } = useHost();
  const isTooLong = useLongText() !== undefined;
  const names = STAGES.map((stage) => t.stages[stage]);
  const steps = useSteps(names, STAGES.indexOf(wanted) + 1, (step) => update({ stage: STAGES[step - 1] }));
  const stage = STAGES[steps.current - 1] ?? wanted;
  const picker = (
    <Select
      hideLabel
      label={t.stage}
      options={STAGES.slice(steps.first - 1, steps.last).map((value, at) => ({
        value,
        label: `${at + 1}. ${t.stages[value]}`,
      }))}
      value={stage}
      onChange={(stage) => update({ stage })}
    />
  );
  const editor = <Editor hasRank={RANKED.includes(stage)} />;
  return (
    <Simulator
      title={t.title}
      lead={t.lead}
      steps={steps}
      controls={steps.last > steps.first && picker}
      class="chain"
    >
      <div class={classes('columns grow', !hosted && 'chain-screen')}>
        {hosted ? <Tucked>{editor}</Tucked> : editor}
        <div class="stack" data-step-start>
          <TextNotice />
          {!isTooLong && <CorpusFigure stage={stage} />}
        </div>
      </div>
    </Simulator>
  );
}
