import { useText } from '../../i18n';
import { keepTyped, typedItems } from '../../library/storage/typed';
import { examples } from '../../library/texts/examples';
import { MAX_TEXT_LENGTH, MAX_WINDOW, textSettings } from '../../library/texts/setting';
import { useSettings } from '../../state/settings';
import { Select } from '../../ui/choices';
import { Tucked } from '../../ui/drawer';
import { Slider, TextField } from '../../ui/inputs';
import { chainSettings, useChain } from '../../widgets/counting/chain';
import { useLongText } from '../../widgets/counting/LongText';
import { useTextLink } from '../../widgets/counting/useTextLink';

/** The slider for k reaches at least this far, so that even a tiny corpus can be asked for too much. */
const LEAST_MAX_K = 10;

export function Editor({ hasRank }: { hasRank: boolean }) {
  const { corpus: t, ui } = useText();
  const [settings, update] = useSettings(chainSettings);
  const { text, window, k } = settings;
  const outline = useChain(settings, async () => ({}), []).value?.outline;
  const [, updateText] = useSettings(textSettings);
  const link = useTextLink();
  const long = useLongText();
  const shown = long ?? text;
  const texts = [
    ...examples.map(({ name, text }) => ({ value: name, label: t.examples[name], text })),
    ...typedItems('text').map((item) => ({
      value: item.id,
      label: item.name ?? item.title,
      text: item.text,
    })),
  ];
  const chosen = texts.find(({ text }) => text === shown)?.value;
  const show = (text: string, before?: string) =>
    updateText(
      text.length > MAX_TEXT_LENGTH
        ? { text: undefined, corpus: keepTyped('text', before, text) }
        : { text, corpus: undefined },
    );
  const choose = (name: string) => {
    show(texts.find(({ value }) => value === name)?.text ?? shown);
    update({ word: undefined, context: undefined, pairs: undefined });
  };

  const windowSlider = (
    <Slider
      label={t.window}
      min={1}
      max={MAX_WINDOW}
      value={window}
      onChange={(window) => update({ window })}
    />
  );
  const most = Math.max(LEAST_MAX_K, outline?.words.length ?? 0, k);
  return (
    <div class="stack chain-editor">
      <TextField
        hideLabel
        class="grow"
        label={t.textLabel}
        placeholder={t.textLabel}
        rows={3}
        value={shown}
        onChange={(text) => show(text, shown)}
      />
      <p class="muted chain-summary">{outline && long === undefined && t.summary(outline)}</p>
      {hasRank ? (
        <Slider label={t.k} min={1} max={most} value={k} onChange={(k) => update({ k })} />
      ) : (
        windowSlider
      )}
      <Tucked>
        <Select
          label={t.example}
          value={chosen ?? ''}
          options={chosen ? texts : [...texts, { value: '', label: t.examples.own, disabled: true }]}
          onChange={choose}
        />
        {hasRank && windowSlider}
        <p class="row chain-onward">
          <span class="muted">{t.takeTo}</span>
          <a href={link('gato', window)}>{ui.pages.gato}</a>
          <a href={link('word2vec', window)}>{ui.pages.word2vec}</a>
        </p>
      </Tucked>
    </div>
  );
}
