import type { ComponentChildren, ComponentType } from 'preact';
import { getText, type LaterText, useLaterText } from '../../../i18n';
import { corpusKey, corpusSettings, defaultLabCorpus, useCorpus } from '../../../library/texts/corpora';
import { useHost } from '../../../state/host';
import { integer, useSettings } from '../../../state/settings';
import { useSteps } from '../../../state/steps';
import { Tucked } from '../../../ui/drawer';
import { offerWayBack } from '../../../ui/undo';
import { Simulator } from '../../../widgets/frame/Simulator';
import { LanguageChoice, type VectorsLanguage } from '../../../widgets/vectors/VectorsSwitch';
import { CorpusControls, MissingCorpus } from '../CorpusControls';
import { OnRequest } from '../figures/OnRequest';
import { RuleStage, TestStage } from './AnalogyStages';
import { AdvancedClosing, BasicClosing } from './ClosingStages';
import { CountStage, TextStage } from './CountingStages';
import { FastTextStage } from './FastTextStage';
import { MapNeighboursStage, MapStage } from './MapStages';
import { CbowStage, PpmiStage, RawCountsStage, Word2vecStage } from './NeighbourStages';
import { PretrainedStage } from './PretrainedStage';
import { guessSettings, type StageProps } from './Stage';

interface Entry {
  name: keyof LaterText['labGuide']['stages'];
  kind: 'experiment' | 'simulation' | 'closing';
  View: ComponentType<StageProps>;
}

const STAGES: readonly [Entry, ...Entry[]] = [
  { name: 'text', kind: 'experiment', View: TextStage },
  { name: 'counts', kind: 'experiment', View: CountStage },
  { name: 'ppmi', kind: 'experiment', View: PpmiStage },
  { name: 'raw', kind: 'simulation', View: RawCountsStage },
  { name: 'word2vec', kind: 'experiment', View: Word2vecStage },
  { name: 'cbow', kind: 'simulation', View: CbowStage },
  { name: 'pretrained', kind: 'experiment', View: PretrainedStage },
  { name: 'basic', kind: 'closing', View: BasicClosing },
  { name: 'test', kind: 'experiment', View: TestStage },
  { name: 'rule', kind: 'simulation', View: RuleStage },
  { name: 'fasttext', kind: 'experiment', View: FastTextStage },
  { name: 'map', kind: 'experiment', View: MapStage },
  { name: 'kept', kind: 'simulation', View: MapNeighboursStage },
  { name: 'advanced', kind: 'closing', View: AdvancedClosing },
];

const settings = { ...guessSettings, step: integer(1, 2 * STAGES.length, 1) };
const withCorpus = { ...settings, ...corpusSettings };

const experimentsIn = (stages: readonly Entry[]) => stages.filter(({ kind }) => kind === 'experiment').length;

/** Both of the lesson's labs, as one sequence. */
export function Guide({ switcher }: { switcher: ComponentChildren }) {
  const { labGuide: t, lab } = useLaterText();
  const { hosted } = useHost();
  const [{ step, guesses }, update] = useSettings(withCorpus);
  const { corpus, missing } = useCorpus({ packsOnly: true });
  const names = STAGES.flatMap(({ name, kind }) => [
    t.stages[name].short,
    kind === 'closing' ? t.answers : t.results,
  ]);
  const steps = useSteps(names, step, (step) => update({ step }));
  const at = Math.floor((steps.current - 1) / 2);
  const { name, kind, View } = STAGES[at] ?? STAGES[0];

  const heading = <h2>{t.stages[name].title}</h2>;
  const position = t.kickers[kind](experimentsIn(STAGES.slice(0, at + 1)), experimentsIn(STAGES));
  const chooseLanguage = (language: VectorsLanguage) => {
    if (guesses.length > 0) offerWayBack(getText().ui.undo.replaced);
    update({ guesses: undefined, corpus: defaultLabCorpus(language).id, words: undefined });
  };
  const tucked = (
    <Tucked>
      {switcher}
      <CorpusControls
        corpus={corpus}
        answered={guesses.length > 0}
        onChange={() => update({ guesses: undefined })}
      />
    </Tucked>
  );
  return (
    <Simulator
      title={lab.title}
      controls={!hosted && <LanguageChoice value={corpus.language} onChange={chooseLanguage} />}
      lead={t.lead}
      steps={steps}
      position={position}
      resets={(name) => name in settings}
    >
      {tucked}
      <MissingCorpus name={missing} />
      <div class="stack grow">
        <OnRequest key={corpusKey(corpus)} corpus={corpus}>
          <View key={name} corpus={corpus} heading={heading} revealed={steps.current % 2 === 0} />
        </OnRequest>
      </div>
    </Simulator>
  );
}
