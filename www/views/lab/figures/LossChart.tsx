import { useLaterText } from '../../../i18n';
import { percent } from '../../../i18n/format';
import { catalog } from '../../../library/storage/catalog';
import { entryOf, identity, type Model, nameOf } from '../../../library/vectors/models';
import { runs } from '../../../library/vectors/runs';
import { trainingOf } from '../../../library/vectors/training';
import { useStore } from '../../../state/store';
import { Chart } from '../../../widgets/figure/Chart';

/** The curve is ragged, so it is compared in fifths. */
const STRETCHES = 5;
const NOTICEABLE = 1.02;

function endsHigher(losses: readonly number[]): boolean {
  const length = Math.floor(losses.length / STRETCHES);
  const sums = Array.from({ length: STRETCHES }, (_, at) =>
    losses.slice(at * length, (at + 1) * length).reduce((sum, loss) => sum + loss, 0),
  );
  return length > STRETCHES && (sums.at(-1) ?? 0) > NOTICEABLE * Math.min(...sums);
}

/** The loss of each model that has one, drawn as it trains. */
export function LossChart({ of: models, height }: { of: readonly Model[]; height?: number }) {
  const t = useLaterText().lab.run;
  const running = useStore(runs);
  useStore(catalog);
  const series = models.flatMap((model) => {
    const curve = (trainingOf(entryOf(model)) ?? running.get(identity(model)))?.curve;
    return curve?.losses.length ? [{ name: nameOf(model), x: curve.fractions, y: curve.losses }] : [];
  });
  if (series.length === 0) return null;
  return (
    <>
      <Chart
        label={t.lossChart}
        height={height}
        kind="line"
        series={series}
        x={{ title: t.done, min: 0, max: 1, format: percent }}
        y={{ title: t.loss }}
      />
      {series.some(({ y }) => endsHigher(y)) && <p class="muted">{t.rising}</p>}
      {series.length > 1 && <p class="muted">{t.ownLosses}</p>}
    </>
  );
}
