import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TrainSettings } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { errorMessage } from '../../../i18n/error-message';
import { bytesToFetch, type LabCorpus } from '../../../library/texts/corpora';
import { corpusName } from '../../../library/vectors/names';
import {
  type Changes,
  FORMS,
  PRESETS,
  type Preset,
  recipeFor,
  type Setting,
  settingsOf,
  spell,
  usualSettings,
} from '../../../library/vectors/recipes';
import { Button } from '../../../ui/Button';
import { Select, Switch } from '../../../ui/choices';
import { Dialog } from '../../../ui/Dialog';
import { NumberField } from '../../../ui/inputs';
import { Notice } from '../../../ui/Notice';
import { Folded } from '../../../ui/Panel';
import { useAsync } from '../../../ui/useAsync';
import { DocumentsField } from '../figures/DocumentsField';

type Numeric = Exclude<Setting, 'documents' | 'distanceWeighting' | 'shrinkWindow'>;

const integers = (min: number, max: number) => ({ min, max, integer: true });

/** What the form offers, which is within what the engine takes. */
const RANGES: Record<Numeric, { min: number; max: number; integer?: boolean }> = {
  dimensions: integers(1, 1000),
  window: integers(1, 100),
  epochs: integers(1, 10_000),
  minCount: integers(1, 10_000),
  negative: integers(1, 100),
  seed: integers(0, 999_999),
  shortestNgram: integers(1, 12),
  longestNgram: integers(1, 12),
  buckets: integers(1, 2_000_000),
  sample: { min: 0, max: 1 },
  learningRate: { min: 0.0001, max: 10 },
  noiseExponent: { min: 0, max: 2 },
  smoothing: { min: 0, max: 1 },
  singularExponent: { min: 0, max: 1 },
  saturation: { min: 1, max: 10_000 },
};

const BLANK: { preset: Preset; typed: Changes } = { preset: 'skipgram', typed: {} };

/** What the form held when it was closed without training. */
const unsent = { ...BLANK };

interface ModelFormProps {
  corpus: LabCorpus;
  onTrain(token: string): void;
  onClose(): void;
}

export function ModelForm({ corpus, onTrain, onClose }: ModelFormProps) {
  const t = useLaterText().lab;
  const form = useRef<HTMLFormElement>(null);
  const [preset, setPreset] = useState<Preset>(unsent.preset);
  const [typed, setTyped] = useState<Changes>(unsent.typed);
  useLayoutEffect(() => void Object.assign(unsent, { preset, typed }), [preset, typed]);
  const usual = useAsync(() => usualSettings(preset, corpus), [preset]).value;
  const changed = settingsOf(preset).filter((name) => name in typed && typed[name] !== usual?.[name]);
  const spec = { preset, changes: Object.fromEntries(changed.map((name) => [name, typed[name]])) };
  const check = useAsync(() => recipeFor(spec, corpus), [spell(spec)]);
  const download = bytesToFetch(corpus);

  const submit = (event: Event) => {
    event.preventDefault();
    const invalid = form.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (invalid || check.error) return invalid?.focus();
    Object.assign(unsent, BLANK);
    onTrain(spell(spec));
    onClose();
  };
  const fields = (names: Setting[]) =>
    usual &&
    names.map((name) => (
      <SettingField
        key={name}
        name={name}
        of={{ ...usual, ...typed }}
        onChange={(change) => setTyped({ ...typed, ...change })}
      />
    ));
  return (
    <Dialog title={t.bench.addModel} onClose={onClose}>
      <form ref={form} class="stack" onSubmit={submit}>
        <Select<Preset>
          label={t.bench.method}
          options={PRESETS.map((value) => ({ value, label: t.methods[value].name }))}
          value={preset}
          onChange={setPreset}
        />
        <p class="muted">{t.methods[preset].about}</p>
        <div class="lab-form">{fields(FORMS[preset].main)}</div>
        <Folded>
          <div class="lab-form grow">{fields(FORMS[preset].folded)}</div>
        </Folded>
        {check.error !== undefined && <Notice kind="error">{errorMessage(check.error)}</Notice>}
        <div class="row spread">
          <span class="muted">{corpusName(corpus)}</span>
          <Button type="submit" kind="primary" icon="play">
            {t.bench.train(1)} {download > 0 && t.downloads(download)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

interface SettingFieldProps {
  name: Setting;
  of: TrainSettings;
  onChange(change: Changes): void;
}

function SettingField({ name, of: settings, onChange }: SettingFieldProps) {
  const label = useLaterText().lab.settings[name];
  const set = (value: Changes[Setting]) => onChange({ [name]: value });
  if (name === 'documents') return <DocumentsField value={settings[name]} onChange={set} />;
  if (name === 'distanceWeighting' || name === 'shrinkWindow')
    return <Switch label={label} value={settings[name]} onChange={set} />;
  return <NumberField label={label} {...RANGES[name]} value={settings[name]} onChange={set} />;
}
