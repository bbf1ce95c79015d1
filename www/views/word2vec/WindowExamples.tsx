import { engine } from '../../engine/pool';
import type { SentenceExamples, WindowExample } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { Word } from '../../i18n/Word';
import { MAX_WINDOW } from '../../library/texts/setting';
import { useHost } from '../../state/host';
import { classes } from '../../ui/classes';
import { Tucked } from '../../ui/drawer';
import { Slider, TextField } from '../../ui/inputs';
import { Panel, Scroll } from '../../ui/Panel';
import { useAsync } from '../../ui/useAsync';
import { InPython } from '../../widgets/python/InPython';
import { Token } from './Excerpt';
import { Scene } from './Scene';
import { useChoices } from './settings';
import type { StepOf } from './steps';

type Model = StepOf<'window'>;

function Example({ words, example, model }: { words: string[]; example: WindowExample; model: Model }) {
  const centre = <Word tone="centre">{words[example.centre]}</Word>;
  const contexts = <Word tone="context">{example.contexts.map((at) => words[at]).join(', ')}</Word>;
  const [input, target] = model === 'cbow' ? [contexts, centre] : [centre, contexts];
  return (
    <span class="w2v-example">
      {input} → {target}
    </span>
  );
}

function Slide({ made, model }: { made: SentenceExamples; model: Model }) {
  const t = useLaterText().word2vec.window;
  const [{ centre }, update] = useChoices();
  const { words } = made;
  const chosen = made.cbow[Math.min(centre, words.length) - 1];
  if (!chosen) return null;
  const opens = Math.min(chosen.centre, ...chosen.contexts);
  const closes = Math.max(chosen.centre, ...chosen.contexts);
  return (
    <Panel class="grow">
      <fieldset class="w2v-sentence" aria-label={t.chooseCentre}>
        {words.map((word, at) => (
          <button
            key={at}
            type="button"
            class={classes(
              at >= opens && at <= closes && 'inside',
              at === opens && 'opens',
              at === closes && 'closes',
            )}
            aria-pressed={at === chosen.centre}
            onClick={() => update({ centre: at + 1 })}
          >
            <Token word={word} at={at} example={chosen} />
          </button>
        ))}
      </fieldset>
      <h3 class="panel-title">{t.count[model](made[model].length)}</h3>
      <Scroll label={t.examples} class="grow">
        <ol class="w2v-examples">
          {words.map((_, at) => (
            <li key={at} class={classes(at === chosen.centre && 'chosen')}>
              <span class="row">
                {made[model]
                  .filter((example) => example.centre === at)
                  .map((example, index) => (
                    <Example key={index} words={words} example={example} model={model} />
                  ))}
              </span>
            </li>
          ))}
        </ol>
      </Scroll>
    </Panel>
  );
}

/** Part 1: the window turns a sentence into examples. */
export function WindowExamples({ model }: { model: Model }) {
  const { window: t, settings } = useLaterText().word2vec;
  const [{ sentence, window }, update] = useChoices();
  const made = useAsync(() => engine().sentenceExamples(sentence, window), [sentence, window]);
  const { hosted } = useHost();
  const field = (
    <TextField
      label={t.sentence}
      size={32}
      maxLength={120}
      value={sentence}
      error={made.error ? errorMessage(made.error) : undefined}
      onChange={(sentence) => update({ sentence })}
    />
  );
  return (
    <Scene title={t.title[model]} story={t.story[model]}>
      {made.value && <InPython of={`show_${model}`} with={{ sentence, window }} />}
      {made.value && <Slide made={made.value} model={model} />}
      <div class="row w2v-controls no-print">
        {hosted ? <Tucked>{field}</Tucked> : field}
        <Slider
          label={settings.window}
          min={1}
          max={MAX_WINDOW}
          value={window}
          onChange={(window) => update({ window })}
        />
      </div>
    </Scene>
  );
}
