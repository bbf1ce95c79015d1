import type { NoiseDraw } from '../../generated/engine';
import { useText } from '../../i18n';
import { fixed, percent, significant, whole } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Slider } from '../../ui/inputs';
import { Frac, Num, Sup } from '../../ui/math';
import { Panel, Scroll } from '../../ui/Panel';
import { NoiseFormula } from './formulas';
import { Operand, Worked } from './numbers';
import { NegativesSlider } from './RunControls';
import { RunStatus, Scene } from './Scene';
import { useChoices } from './settings';
import type { StepOf } from './steps';
import { useTrace } from './useTrace';

interface FigureProps {
  noise: NoiseDraw;
  words: readonly string[];
}

function Distribution({
  noise,
  words,
  exponent,
  marksDraws,
}: FigureProps & { exponent: number; marksDraws: boolean }) {
  const t = useText().word2vec.noise;
  const longest = Math.max(...noise.shares, ...noise.probabilities);
  const row = (word: string, at: number) => {
    const [count = 0, share = 0, probability = 0] = [
      noise.counts[at],
      noise.shares[at],
      noise.probabilities[at],
    ];
    const isTrue = marksDraws && at === noise.pair[1];
    const isDrawn = marksDraws && !isTrue && noise.draws.includes(at);
    return (
      <li
        key={word}
        class={classes(marksDraws && !isDrawn && 'passed')}
        style={{ '--share': probability / longest, '--mark': share / longest }}
      >
        <span>{isTrue || isDrawn ? <Word tone={isTrue ? 'context' : 'negative'}>{word}</Word> : word}</span>
        <span class="muted">{whole(count)}×</span>
        <span>
          <Worked
            value={probability}
            format={(value) => percent(value, 1)}
            about={t.about(word, count, share)}
          >
            <Frac
              over={
                <Sup power={<mn>{significant(exponent)}</mn>}>
                  <Num value={count} />
                </Sup>
              }
              under={<Operand value={noise.totalWeight} />}
            />
          </Worked>
        </span>
        <span class="w2v-chance" />
      </li>
    );
  };
  return (
    <Panel class="grow" title={t.distribution} actions={<span class="w2v-key muted">{t.shareMark}</span>}>
      <Scroll label={t.distribution} class="grow">
        <ol class="w2v-noise w2v-two-columns" style={{ '--rows': Math.ceil(words.length / 2) }}>
          {words.map(row)}
        </ol>
      </Scroll>
    </Panel>
  );
}

/** With a word that takes nearly all of the noise, there can be hundreds. */
const MOST_THROWN_BACK = 5;

function Draws({ noise: { pair, draws }, words }: FigureProps) {
  const t = useText().word2vec.noise;
  const [centre, target] = pair;
  let thrownBack = 0;
  const shown = draws.filter((word) => word !== target || ++thrownBack <= MOST_THROWN_BACK);
  return (
    <Panel class="w2v-draws">
      <span class="muted">{t.truePair}</span>
      <span class="row">
        <Word boxed tone="centre">
          {words[centre]}
        </Word>
        <Word boxed tone="context">
          {words[target]}
        </Word>
      </span>
      <span class="muted">{t.negatives}</span>
      <ol class="row" key={draws.join()} aria-label={t.negatives}>
        {shown.map((word, at) => (
          <li key={at} class="appear" style={{ '--order': at }}>
            {word === target ? (
              <span class="muted">
                <s>{words[word]}</s> {t.thrownBack}
              </span>
            ) : (
              <Word boxed tone="negative">
                {words[word]}
              </Word>
            )}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** Only the counts matter here, so the run is as short as it can be. */
const UNTRAINED = { epochs: 1, dimensions: 2, rate: 0.01 };

/** Part 3: where the negatives come from. */
export function Noise({ phase }: { phase: StepOf<'noise'> }) {
  const t = useText().word2vec.noise;
  const [{ exponent, draw }, update] = useChoices();
  const work = useTrace(UNTRAINED, (handle) => handle.noiseDraw(draw), [draw]);
  if (!work.value) return <RunStatus of={work} />;

  const { trace: noise, run, settings } = work.value;
  const figure = { noise, words: run.words };
  const [centre = '', target = ''] = noise.pair.map((word) => run.words[word]);
  const story = (
    <>
      {phase === 'noise'
        ? t.story(run.words[0] ?? '', noise.shares[0] ?? 0, noise.probabilities[0] ?? 0)
        : t.drawStory(centre, target, settings.negative)}
      {phase === 'noise' && (
        <div class="w2v-formulas">
          <NoiseFormula exponent={significant(settings.exponent)} />
        </div>
      )}
      <Slider
        label={t.exponent}
        min={0}
        max={1}
        step={0.05}
        format={fixed}
        value={exponent}
        onChange={(exponent) => update({ exponent })}
      />
      {phase === 'draw' && (
        <>
          <NegativesSlider />
          <Button icon="shuffle" onClick={() => update({ draw: draw + 1 })}>
            {t.drawAgain}
          </Button>
        </>
      )}
    </>
  );
  return (
    <Scene title={t.title[phase]} story={story}>
      {phase === 'draw' && <Draws {...figure} />}
      <Distribution {...figure} exponent={settings.exponent} marksDraws={phase === 'draw'} />
    </Scene>
  );
}
