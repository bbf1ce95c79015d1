import type { ComponentChildren } from 'preact';
import { useText } from '../../i18n';
import { choice, useSettings } from '../../state/settings';
import { useSteps } from '../../state/steps';
import { Segmented, Select } from '../../ui/choices';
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

const settings = { stage: choice(STAGES, 'bag') };

/** One stage's figure without the editor, for a slide. It reads the same settings as the whole screen. */
export function CorpusFigure({ stage }: { stage: CorpusStage }) {
  return <div class="stack grow chain-figure">{FIGURES[stage]()}</div>;
}

export function Corpus() {
  const t = useText().corpus;
  const [{ stage: wanted }, update] = useSettings(settings);
  const isTooLong = useLongText() !== undefined;
  const names = STAGES.map((stage) => t.stages[stage]);
  const steps = useSteps(names, STAGES.indexOf(wanted) + 1, (step) => update({ stage: STAGES[step - 1] }));
  const stage = STAGES[steps.current - 1] ?? wanted;
  // Tabs on a wide screen, a list on a phone.
  const picker = {
    label: t.stage,
    options: STAGES.slice(steps.first - 1, steps.last).map((value) => ({ value, label: t.stages[value] })),
    value: stage,
    onChange: (stage: CorpusStage) => update({ stage }),
  };
  return (
    <Simulator title={t.title} lead={t.lead} steps={steps}>
      <div class="columns grow chain-screen">
        <Editor />
        <div class="stack" data-step-start>
          {picker.options.length > 1 && (
            <div class="chain-stages no-print">
              <Segmented {...picker} hideLabel />
              <Select {...picker} />
            </div>
          )}
          <TextNotice />
          {!isTooLong && <CorpusFigure stage={stage} />}
        </div>
      </div>
    </Simulator>
  );
}
