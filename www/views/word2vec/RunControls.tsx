import { useLaterText } from '../../i18n';
import { significant } from '../../i18n/format';
import { MAX_WINDOW } from '../../library/texts/setting';
import { Segmented, Select } from '../../ui/choices';
import { NumberField, Slider } from '../../ui/inputs';
import { RANGES, RATES, useChoices } from './settings';

const MODELS = [
  { value: 'skipgram', label: 'skip-gram' },
  { value: 'cbow', label: 'CBOW' },
] as const;

const LIMITS = { ...RANGES, window: { min: 1, max: MAX_WINDOW } };

/** The settings of the run that the last three parts share. */
export function RunControls({ withModel }: { withModel: boolean }) {
  const t = useLaterText().word2vec.settings;
  const [choices, update] = useChoices();
  const { model, rate } = choices;
  const rates = [...new Set([...RATES, rate])].sort((a, b) => a - b);
  const whole = (name: keyof typeof LIMITS) => (
    <NumberField
      integer
      label={t[name]}
      {...LIMITS[name]}
      value={choices[name]}
      onChange={(value) => update({ [name]: value })}
    />
  );
  return (
    <>
      {withModel && (
        <Segmented
          hideLabel
          label={t.model}
          options={MODELS}
          value={model}
          onChange={(model) => update({ model })}
        />
      )}
      {whole('dimensions')}
      {whole('window')}
      {whole('negative')}
      <Select
        label={t.rate}
        options={rates.map((value) => ({ value, label: significant(value) }))}
        value={rate}
        onChange={(rate) => update({ rate })}
      />
      {whole('epochs')}
      {whole('seed')}
    </>
  );
}

/** Another number of negatives is another deal of the cards, so what was said of the last one goes. */
export function NegativesSlider() {
  const [{ negative }, update] = useChoices();
  return (
    <Slider
      label={useLaterText().word2vec.settings.negative}
      {...RANGES.negative}
      value={negative}
      onChange={(negative) => update({ negative, calls: undefined })}
    />
  );
}
