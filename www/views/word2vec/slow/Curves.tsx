import type { PairVerdict } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { fixed } from '../../../i18n/format';
import { Panel } from '../../../ui/Panel';
import { Chart, type Series } from '../../../widgets/figure/Chart';
import type { Cast } from './cast';

/** Where the update's pairs fall on the sigmoid, or on the two loss curves. */
export function Curves({ update, phase }: { update: Cast; phase: 'sigmoid' | 'loss' }) {
  const t = useLaterText().word2vec.slow;
  const { curve, outputs, tones } = update;
  const x = curve.map(({ score }) => score);
  const height = (verdict: PairVerdict, isTrue: boolean) =>
    phase === 'sigmoid' ? verdict.yes : verdict.losses[isTrue ? 0 : 1];
  const line = (isTrue: boolean) => ({ x, y: curve.map((verdict) => height(verdict, isTrue)) });
  const lines: Series[] =
    phase === 'sigmoid'
      ? [{ ...line(true), tone: 'edge' }]
      : [
          { ...line(true), name: t.ifTrue, tone: tones.target },
          { ...line(false), name: t.ifFalse, tone: 'negative', shape: 'dashed' },
        ];
  const dots = outputs.map(
    ({ before, isTrue, tone }): Series => ({
      x: [before.score],
      y: [height(before, isTrue)],
      tone,
      shape: 'dots',
    }),
  );
  return (
    <Panel>
      <Chart
        kind="line"
        label={t.curves[phase]}
        x={{ title: t.columns.score }}
        y={phase === 'sigmoid' ? { title: t.columns.yes, min: 0, max: 1 } : { title: t.columns.loss, min: 0 }}
        series={[...lines, ...dots]}
        markers={outputs
          .slice(0, 1)
          .map(({ before, name }) => ({ x: before.score, y: height(before, true), label: name }))}
      />
    </Panel>
  );
}

/** Settles σ(+s) against σ(−s) by measuring, on the negative where they differ most. */
export function SignNote({ update }: { update: Cast }) {
  const t = useLaterText().word2vec.slow.sign;
  const distance = ({ before }: Cast['outputs'][number]) => Math.abs(before.score);
  const [negative] = update.outputs.slice(1).sort((a, b) => distance(b) - distance(a));
  if (!negative) return null;
  const { before, measuredSlope, name } = negative;
  const rows = [
    [t.measured, measuredSlope],
    ['σ(+s)', before.yes],
    ['σ(−s)', before.no],
  ] as const;
  return (
    <Panel title={t.title} class="w2v-sign-note">
      {t.text(name, before.score)}
      <table class="table w2v-sign">
        <tbody>
          {rows.map(([label, value], at) => (
            <tr key={label} class={at < 2 ? 'highlight' : undefined}>
              <th scope="row">{label}</th>
              <td>{fixed(value, 3)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t.conclusion}</p>
    </Panel>
  );
}
