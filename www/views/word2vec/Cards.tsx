import { useLaterText } from '../../i18n';
import { Word } from '../../i18n/Word';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Tucked } from '../../ui/drawer';
import { Panel, Scroll } from '../../ui/Panel';
import { InPython } from '../../widgets/python/InPython';
import { Verdict } from '../../widgets/vectors/Verdict';
import { useDraw } from './Noise';
import { NegativesSlider } from './RunControls';
import { RunStatus, Scene } from './Scene';
import { useChoices } from './settings';

/** The model's own exercise, as a game: which of these pairs came from the text? */
export function Cards({ revealed = false }: { revealed?: boolean }) {
  const t = useLaterText().word2vec.noise;
  const [{ calls, text, exponent, negative }, update] = useChoices();
  const work = useDraw();
  if (!work.value) return <RunStatus of={work} />;

  const { trace: noise, run } = work.value;
  const [centre = '', target = ''] = noise.pair.map((word) => run.words[word]);
  const dealt = noise.draws.filter((word) => word !== noise.pair[1]);
  const thrownBack = noise.draws.length - dealt.length;
  dealt.splice((noise.seed + 1) % (dealt.length + 1), 0, noise.pair[1]);
  const cards = dealt.map((word, at) => ({
    word: run.words[word] ?? '',
    isTrue: word === noise.pair[1],
    isCompanion: noise.companions[word],
    call: calls[at],
  }));
  const next = revealed ? undefined : cards[calls.length];
  const isRight = ({ call, isTrue }: (typeof cards)[number]) => (call === 't') === isTrue;
  const called = cards.filter(({ call }) => call);
  const lookalikes = [
    ...new Set(cards.flatMap(({ word, isTrue, isCompanion }) => (isCompanion && !isTrue ? word : []))),
  ];

  const story = next
    ? t.rules(cards.length - 1)
    : t.drawStory(centre, target, cards.length - 1, lookalikes, thrownBack);
  return (
    <Scene title={t.title.draw} story={story}>
      <InPython of="show_draw" with={{ text, exponent, word: centre, context: target, negative }} />
      <Panel class="grow w2v-game">
        <div class="w2v-turn" aria-live="polite">
          {next ? (
            <>
              <p key={calls.length} class="w2v-card appear">
                <Word tone="centre">{centre}</Word> + <b>{next.word}</b>
              </p>
              <fieldset class="row no-print" aria-label={t.question}>
                <Button icon="check" onClick={() => update({ calls: `${calls}t` })}>
                  {t.true}
                </Button>
                <Button icon="close" onClick={() => update({ calls: `${calls}f` })}>
                  {t.false}
                </Button>
              </fieldset>
            </>
          ) : (
            <>
              <p>{called.length ? t.score(called.filter(isRight).length, called.length) : t.oneIsTrue}</p>
              <Button
                class="no-print"
                icon="shuffle"
                onClick={() => update({ draw: noise.seed + 1, calls: undefined })}
              >
                {t.drawAgain}
              </Button>
            </>
          )}
        </div>
        <Scroll label={t.cards}>
          <ol class="w2v-draws">
            {cards.map((card, at) => {
              const isOpen = revealed || card.call;
              return (
                <li
                  key={at}
                  class={classes('w2v-card', !isOpen && 'face-down')}
                  data-true={isOpen ? card.isTrue : undefined}
                >
                  <Word tone="centre">{centre}</Word>
                  <Word tone={!isOpen ? 'ink' : card.isTrue ? 'context' : 'negative'}>{card.word}</Word>
                  <span class="muted">
                    {card.call && <Verdict isRight={isRight(card)} />}{' '}
                    {isOpen ? t.origins[Number(card.isTrue)] : '?'}
                  </span>
                </li>
              );
            })}
          </ol>
        </Scroll>
      </Panel>
      <Tucked>
        <NegativesSlider />
      </Tucked>
    </Scene>
  );
}
