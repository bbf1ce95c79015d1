import { useText } from '../../i18n';
import { examples } from '../../library/texts/examples';
import { corpusText, MAX_TEXT_LENGTH, MAX_WINDOW } from '../../library/texts/setting';
import { linkTo } from '../../state/location';
import { useSettings } from '../../state/settings';
import { Select } from '../../ui/choices';
import { Slider, TextField } from '../../ui/inputs';
import { Panel } from '../../ui/Panel';
import { chainSettings, useChain } from '../../widgets/counting/chain';

/** The slider for k reaches at least this far, so that even a tiny corpus can be asked for too much. */
const LEAST_MAX_K = 10;

interface EditorProps {
  /** A text too long for the link, which stays in the field until it is cut or sent to the lab. */
  overflow?: string;
  onOverflow(text?: string): void;
}

export function Editor({ overflow, onOverflow }: EditorProps) {
  const { corpus: t, ui } = useText();
  const [settings, update] = useSettings(chainSettings);
  const { text, window, k } = settings;
  const outline = useChain(settings, async () => ({}), []).value?.outline;
  const shown = overflow ?? text;

  const edit = (text: string) => {
    onOverflow(text.length > MAX_TEXT_LENGTH ? text : undefined);
    if (text.length <= MAX_TEXT_LENGTH) update({ text });
  };
  const choose = (name: string) => {
    onOverflow(undefined);
    const text = examples.find((example) => example.name === name)?.text;
    update({ text, word: undefined, context: undefined, pairs: undefined });
  };
  const carried = { text: text === corpusText.fallback ? undefined : text, window };
  return (
    <Panel class="chain-editor">
      <Select
        hideLabel
        label={t.example}
        value={examples.find((example) => example.text === shown)?.name ?? 'own'}
        options={[
          ...examples.map(({ name }) => ({ value: name, label: t.examples[name] })),
          { value: 'own', label: t.examples.own, disabled: true },
        ]}
        onChange={choose}
      />
      <TextField
        hideLabel
        class="grow"
        label={t.textLabel}
        placeholder={t.textLabel}
        rows={5}
        value={shown}
        onChange={edit}
      />
      <p class="muted chain-summary">{outline && overflow === undefined && t.summary(outline)}</p>
      <Slider
        label={t.window}
        min={1}
        max={MAX_WINDOW}
        value={window}
        onChange={(window) => update({ window })}
      />
      <Slider
        label={t.k}
        min={1}
        max={Math.max(LEAST_MAX_K, outline?.words.length ?? 0, k)}
        value={k}
        onChange={(k) => update({ k })}
      />
      <p class="row chain-onward no-print">
        <span class="muted">{t.takeTo}</span>
        <a href={linkTo('gato', carried)}>{ui.pages.gato}</a>
        <a href={linkTo('word2vec', carried)}>{ui.pages.word2vec}</a>
      </p>
    </Panel>
  );
}
