import type { MeetingPair, RunSummary } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { Select } from '../../ui/choices';
import { Formula, Frac, Num, Op } from '../../ui/math';
import { Panel } from '../../ui/Panel';
import { Chart } from '../../widgets/figure/Chart';
import { LearnedDot, LnOfFraction, MeetingFormula } from './formulas';
import { Operand } from './numbers';
import { Player } from './Player';
import { RunInPython } from './python';
import { RunStatus, Scene } from './Scene';
import { AUTOMATIC, useChoices } from './settings';
import { Divergence } from './Training';
import { useTrace } from './useTrace';

function Counted({ pair, negative }: { pair: MeetingPair; negative: number }) {
  return (
    <Formula>
      <LnOfFraction />
      <Frac
        over={<Num value={pair.count} />}
        under={
          <>
            <Num value={negative} />
            <Op>×</Op>
            <Num value={pair.wordTotal} />
            <Op>×</Op>
            <Operand value={pair.noise} />
          </>
        }
      />
      <Op>=</Op>
      <Num value={pair.shiftedPmi} digits={2} />
    </Formula>
  );
}

/** Part 6: what skip-gram learned, against what counting predicts. */
export function Meeting() {
  const { meeting: t, training } = useLaterText().word2vec;
  const [{ at, point }, update] = useChoices();
  const position = (run: RunSummary) => (at === AUTOMATIC ? run.updates : Math.min(at, run.updates));
  const work = useTrace({ cbow: false }, (handle, run) => handle.meeting(position(run)), [at]);
  if (!work.value) return <RunStatus of={work} />;

  const { trace, run, settings } = work.value;
  const { pairs, correlation, lift } = trace;
  const spell = ({ word, context }: MeetingPair) => [run.words[word] ?? '', run.words[context] ?? ''];
  const chosen = pairs.find((pair) => spell(pair).join(' ') === point.join(' ')) ?? pairs[0];
  if (!chosen) return null;
  const isOver = position(run) === run.updates;
  const story =
    run.diverged && isOver ? (
      <Divergence run={run} settings={settings} />
    ) : (
      <>
        <p>{t.conclusion}</p>
        {t.story}
        <p>{correlation === undefined ? t.noCorrelation : isOver && !run.diverged && t.lift(lift)}</p>
      </>
    );
  return (
    <Scene title={run.diverged && isOver ? training.title.diverged : t.title} story={story}>
      <RunInPython of="show_meeting" settings={settings} />
      <div class="w2v-figures columns grow">
        <Panel>
          <Chart
            diagonal
            kind="scatter"
            label={t.chart}
            x={{ title: t.counted }}
            y={{ title: t.learned }}
            series={[{ x: pairs.map((pair) => pair.shiftedPmi), y: pairs.map((pair) => pair.dot) }]}
            markers={[{ x: chosen.shiftedPmi, y: chosen.dot, label: spell(chosen).join('–') }]}
          />
        </Panel>
        <div class="stack">
          <Panel class="grow w2v-meeting">
            <div class="w2v-formulas">
              <MeetingFormula />
            </div>
            <p class="row spread">
              {t.correlation(pairs.length)}
              <span class="w2v-headline">{correlation === undefined ? '–' : fixed(correlation, 3)}</span>
            </p>
            <Select
              label={t.pair}
              options={pairs.map((pair) => ({ value: spell(pair).join(' '), label: spell(pair).join('–') }))}
              value={spell(chosen).join(' ')}
              onChange={(words) => update({ point: words.split(' ') })}
            />
            <div class="row spread">
              <span class="muted">{t.byCounting}</span>
              <Counted pair={chosen} negative={settings.negative} />
            </div>
            <div class="row spread">
              <span class="muted">{t.byTraining}</span>
              <Formula>
                <LearnedDot />
                <Op>=</Op>
                <Num value={chosen.dot} digits={2} />
              </Formula>
            </div>
          </Panel>
          <p class="muted">{t.source}</p>
        </div>
      </div>
      <Player run={run} at={position(run)} loading={work.loading} />
    </Scene>
  );
}
