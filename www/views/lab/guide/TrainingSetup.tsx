import { useLaterText } from '../../../i18n';
import { catalog } from '../../../library/storage/catalog';
import { examplesFor, type LabCorpus } from '../../../library/texts/corpora';
import { entryOf, modelFor, nameOf } from '../../../library/vectors/models';
import { describeRecipe } from '../../../library/vectors/names';
import { trainingOf } from '../../../library/vectors/training';
import { useStore } from '../../../state/store';
import { useAsync } from '../../../ui/useAsync';
import { usualFrequencies } from '../../../widgets/experiments/frequencies';
import { LossChart } from '../figures/LossChart';
import { FrequencyBars } from '../figures/WordFrequencies';

/** The model that a stage trains: its settings, then its loss or, if it has none, the probes' counts. */
export function TrainingSetup({ token, corpus }: { token: string; corpus: LabCorpus }) {
  const { labGuide: t, lab } = useLaterText();
  useStore(catalog);
  const model = useAsync(() => modelFor(token, corpus), [token]).value;
  const frequencies = useAsync((signal) => usualFrequencies(corpus, { signal }), []).value;
  if (model?.kind !== 'recipe') return null;
  const { recipe } = model;
  const training = trainingOf(entryOf(model));
  const hasLoss = !recipe.settings.method.endsWith('svd');
  return (
    <>
      <h3>{nameOf(model)}</h3>
      <p>{lab.methods[recipe.spec.preset].about}</p>
      <p class="muted">
        {describeRecipe(recipe)}
        {training && <>. {lab.run.finished(training.seconds, training.wordsPerSecond)}</>}
      </p>
      {hasLoss && <LossChart of={[model]} />}
      {!hasLoss && frequencies && (
        <div class="stack lab-probes">
          <h3 class="panel-title">{t.probeCounts}</h3>
          <FrequencyBars of={frequencies} words={examplesFor(corpus).probes} label={t.probeCounts} />
        </div>
      )}
    </>
  );
}
