import { useLaterText } from '../../../i18n';
import type { LabCorpus } from '../../../library/texts/corpora';
import { usualSettings } from '../../../library/vectors/recipes';
import { integer, useSettings } from '../../../state/settings';
import { NumberField } from '../../../ui/inputs';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { countMatrix } from '../../../widgets/experiments/counting';
import { frequenciesOf } from '../../../widgets/experiments/frequencies';
import { FrequenciesInPython } from '../../../widgets/experiments/python';
import { Sparsity } from '../figures/Sparsity';
import { WordFrequencies } from '../figures/WordFrequencies';
import { LookUp } from './LookUp';

const MAX_WINDOW = 20;
const MAX_MIN_COUNT = 10_000;

/** Zero: the corpus's usual one. */
const settings = {
  window: integer(0, MAX_WINDOW, 0),
  minCount: integer(0, MAX_MIN_COUNT, 0),
};

export function CorpusTab({ corpus }: { corpus: LabCorpus }) {
  const asking = useAsync(() => usualSettings('ppmi-svd', corpus), []);
  const usual = asking.value;
  const [values] = useSettings(settings);
  if (!usual) return <Status of={asking} />;
  return (
    <Survey
      corpus={corpus}
      window={values.window || usual.window}
      minCount={values.minCount || usual.minCount}
    />
  );
}

function Survey({ corpus, window, minCount }: { corpus: LabCorpus; window: number; minCount: number }) {
  const t = useLaterText().lab;
  const [, update] = useSettings(settings);
  const census = useAsync(
    (signal, onProgress) => frequenciesOf(corpus, minCount, { signal, onProgress }),
    [minCount],
  );
  const counting = useAsync(
    (signal) => countMatrix(corpus, { window, minCount }, { signal }),
    [window, minCount],
  );
  const [frequencies, matrix] = [census.value, counting.loading ? undefined : counting.value];
  return (
    <>
      <div class="row">
        <NumberField
          label={t.settings.minCount}
          integer
          min={1}
          max={MAX_MIN_COUNT}
          value={minCount}
          onChange={(minCount) => update({ minCount })}
        />
        <NumberField
          label={t.settings.window}
          integer
          min={1}
          max={MAX_WINDOW}
          value={window}
          onChange={(window) => update({ window })}
        />
      </div>
      <Status of={census} />
      {frequencies && (
        <>
          <p>{t.census.summary(frequencies)}</p>
          <FrequenciesInPython corpus={corpus} minCount={frequencies.minCount} />
          <WordFrequencies of={frequencies} />
          <Status of={counting} label={t.matrix.counting} />
        </>
      )}
      {frequencies && matrix && (
        <div class="columns lab-matrix">
          <Sparsity of={matrix.sample} />
          <div class="stack">
            <p>
              {t.matrix.filled(matrix.summary.nonZero, matrix.cells)}{' '}
              {t.matrix.positive(matrix.summary.positive)}
            </p>
            <p class="muted">{t.matrix.sampled(matrix.sample.words.length, matrix.summary.words)}</p>
            <LookUp {...{ corpus, matrix, frequencies }} />
          </div>
        </div>
      )}
    </>
  );
}
