import { useMemo } from 'preact/hooks';
import type { RunSettings, RunSnapshot, RunSummary } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { useHost } from '../../state/host';
import { markInHistory } from '../../state/location';
import { Button } from '../../ui/Button';
import { Switch } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Tucked } from '../../ui/drawer';
import { Frac, Op } from '../../ui/math';
import { prefersStill } from '../../ui/motion';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Predict } from '../../ui/Predict';
import { byTopic } from '../../widgets/counting/topics';
import { Chart } from '../../widgets/figure/Chart';
import { WordMap } from '../../widgets/map/WordMap';
import { Excerpt } from './Excerpt';
import { Operand, Worked } from './numbers';
import { Player } from './Player';
import { RunInPython } from './python';
import { RunStatus, Scene } from './Scene';
import { AUTOMATIC, useChoices } from './settings';
import { type StepOf, stepNumber } from './steps';
import { type Traced, useTrace } from './useTrace';
import './training.css';

const pairName = (words: readonly number[], run: RunSummary) =>
  words.map((word) => run.words[word]).join('–');

export function Divergence({ run, settings }: { run: RunSummary; settings: RunSettings }) {
  const t = useLaterText().word2vec.training;
  const [, update] = useChoices();
  return (
    <Notice kind="warning">
      <div class="stack">
        {t.diverged(settings.rate, run.updates, run.losses[0] ?? 0, run.losses.at(-1) ?? 0)}
        <Button onClick={() => update({ rate: undefined, at: undefined })}>{t.restoreRate}</Button>
      </div>
    </Notice>
  );
}

function LossCurve({ run, updates }: { run: RunSummary; updates: number }) {
  const t = useLaterText().word2vec.training;
  const epochs = run.losses.map((_, epoch) => Math.min(epoch * run.updatesPerEpoch, run.updates));
  const x = epochs.filter((end) => end <= updates).map((end) => end / run.updatesPerEpoch);
  const y = run.losses.slice(0, x.length);
  const latest = y.at(-1) ?? 0;
  return (
    <Chart
      kind="line"
      label={t.lossCurve}
      x={{ title: t.epoch, min: 0, max: run.updates / run.updatesPerEpoch }}
      y={{ title: t.loss, min: 0 }}
      series={[{ x, y }]}
      markers={[{ x: x.at(-1), y: latest, label: fixed(latest) }]}
    />
  );
}

function Cosines({ now, run }: { now: RunSnapshot; run: RunSummary }) {
  const t = useLaterText().word2vec.training;
  return (
    <ol class="w2v-cosines" aria-label={t.cosines}>
      {now.pairs.map(({ words, dot, lengths, cosine }, at) => (
        <li key={at} style={{ '--share': Math.abs(cosine) }}>
          <span>{pairName(words, run)}</span>
          <span class={cosine < 0 ? 'ranking-bar below-zero' : 'ranking-bar'} />
          <span>
            <Worked value={cosine} about={t.cosineIs}>
              <Frac
                over={<Operand value={dot} />}
                under={
                  <>
                    <Operand value={lengths[0]} />
                    <Op>×</Op>
                    <Operand value={lengths[1]} />
                  </>
                }
              />
            </Worked>
          </span>
        </li>
      ))}
    </ol>
  );
}

function MovingMap({ now, end, run }: { now: RunSnapshot; end: RunSnapshot; run: RunSummary }) {
  const t = useLaterText().word2vec.training;
  const watched = now.pairs.flatMap(({ words }) => words.map((word) => run.words[word] ?? ''));
  const { groups, ...drawing } = useMemo(() => byTopic(run.words, now.points), [now, t]);
  // Until the words have gathered, a group has no place to be named.
  const named = now.updates === run.updates ? groups : undefined;
  return (
    <WordMap
      plain
      live
      fills
      label={t.map}
      {...drawing}
      groups={named}
      pinned={watched}
      include={end.points}
    />
  );
}

function Figures({
  trace: [now, end],
  run,
  numbers,
}: Traced<[now: RunSnapshot, end: RunSnapshot]> & { numbers: boolean }) {
  const t = useLaterText().word2vec.training;
  return (
    <div class={classes('columns grow', numbers && 'w2v-figures')}>
      <Panel class="w2v-training-map">
        <MovingMap now={now} end={end} run={run} />
      </Panel>
      {numbers && (
        <div class="stack">
          <Panel title={t.cosines}>
            <Cosines now={now} run={run} />
          </Panel>
          <Panel class="grow">
            <LossCurve run={run} updates={now.updates} />
          </Panel>
        </div>
      )}
    </div>
  );
}

/** Part 5: the same update, thousands of times. */
export function Training({ phase }: { phase: StepOf<'training'> }) {
  const t = useLaterText().word2vec.training;
  const [{ at, guess, numbers }, update] = useChoices();
  const { hosted } = useHost();
  const position = (run: RunSummary) =>
    at === AUTOMATIC ? (phase === 'train' ? 0 : run.updates) : Math.min(at, run.updates);
  const work = useTrace(
    {},
    (handle, run) => Promise.all([handle.snapshot(position(run)), handle.snapshot(run.updates)]),
    [at, phase],
  );
  const inspect = (number: number) => {
    markInHistory();
    update(({ step }) => ({ step: stepNumber('pairs'), update: number, at: number, paused: step }));
  };
  // Each frame of a playing run renders twice: when it asks for a snapshot, and when it gets it.
  const figures = useMemo(
    () => work.value && <Figures {...work.value} numbers={numbers} />,
    [work.value, numbers],
  );
  if (!work.value) return <RunStatus of={work} />;

  const { trace, run, settings } = work.value;
  const [now, end] = trace;
  const isOver = now.updates === run.updates;
  const stray = end.stray?.map((word) => run.words[word] ?? '');
  const least = Math.min(...end.pairs.map(({ cosine }) => cosine));
  const prediction = !hosted && end.pairs.length > 1 && (
    <Predict
      question={t.question}
      options={end.pairs.map(({ words }, index) => ({ value: index + 1, label: pairName(words, run) }))}
      guess={guess}
      onGuess={(guess) => update({ guess })}
      answer={end.pairs.flatMap(({ cosine }, index) => (cosine === least ? index + 1 : []))}
      revealed={isOver}
    >
      {end.pairs.map(({ words, cosine }) => `${pairName(words, run)} ${fixed(cosine)}`).join(' · ')}
    </Predict>
  );
  const story =
    run.diverged && isOver ? (
      <Divergence run={run} settings={settings} />
    ) : (
      <>
        {phase === 'train' ? t.before(run.updatesPerEpoch) : stray ? t.strayed(stray) : t.after}
        {run.epochs < settings.epochs && <p class="muted">{t.shortened(run.epochs)}</p>}
        {prediction}
      </>
    );
  const title = run.diverged && isOver ? 'diverged' : phase === 'trained' && stray ? 'strayed' : phase;
  return (
    <Scene title={t.title[title]} story={story}>
      <RunInPython
        of="show_training"
        settings={settings}
        pairs={end.pairs.map(({ words }) => words.map((word) => run.words[word] ?? ''))}
      />
      {figures}
      <Player
        run={run}
        at={position(run)}
        loading={work.loading}
        cue={phase === 'trained' && !prefersStill()}
        scrubs={!hosted}
      />
      <Tucked>
        <Switch label={t.numbers} value={numbers} onChange={(numbers) => update({ numbers })} />
        {now.excerpt && <Excerpt {...now.excerpt} />}
        {now.excerpt && !hosted && (
          <Button icon="search" onClick={() => inspect(now.updates)}>
            {t.inspect(now.updates)}
          </Button>
        )}
      </Tucked>
    </Scene>
  );
}
