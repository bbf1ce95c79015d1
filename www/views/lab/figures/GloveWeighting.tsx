import { resolveSettings } from '../../../engine/corpus';
import { engine } from '../../../engine/pool';
import { useLaterText } from '../../../i18n';
import { fixed, whole } from '../../../i18n/format';
import { integer, useSettings } from '../../../state/settings';
import { Slider } from '../../../ui/inputs';
import { Call, Formula, Frac, Id, Num, Op, Parens, Sup } from '../../../ui/math';
import { Status } from '../../../ui/Progress';
import { useAsync } from '../../../ui/useAsync';
import { Chart } from '../../../widgets/figure/Chart';
import { InPython } from '../../../widgets/python/InPython';

const MAX_COUNT = 200;
const COUNTS = Float32Array.from({ length: MAX_COUNT + 1 }, (_, count) => count);

const settings = { saturation: integer(1, MAX_COUNT, 100), count: integer(0, MAX_COUNT, 20) };

/** How much a pair weighs in GloVe's loss, by its count. */
export function GloveWeighting() {
  const t = useLaterText().lab.weighting;
  const [{ saturation, count }, update] = useSettings(settings);
  const work = useAsync(async () => {
    const inLab = (await resolveSettings({ method: 'glove' })).saturation;
    return { inLab, weights: await engine().gloveWeights(COUNTS, saturation) };
  }, [saturation]);
  const weight = work.value?.weights[count];
  return (
    <div class="stack grow">
      <div class="row">
        <Slider
          label={t.count}
          min={0}
          max={MAX_COUNT}
          value={count}
          onChange={(count) => update({ count })}
        />
        <Slider
          label={t.saturation}
          min={1}
          max={MAX_COUNT}
          value={saturation}
          onChange={(saturation) => update({ saturation })}
        />
        {weight !== undefined && (
          <Formula>
            <Call name="f">
              <Num value={count} tone="centre" />
            </Call>
            <Op>=</Op>
            <Id>min</Id>
            <Op>(</Op>
            <Num value={1} />
            <Op>{t.comma}</Op>
            <Sup power={<Id>¾</Id>}>
              <Parens>
                <Frac over={<Num value={count} tone="centre" />} under={<Num value={saturation} />} />
              </Parens>
            </Sup>
            <Op>)</Op>
            <Op>=</Op>
            <Num value={weight} digits={2} />
          </Formula>
        )}
      </div>

      <InPython of="show_glove_weights" with={{ counts: [count], saturation }} />
      <Status of={work} />
      {work.value && weight !== undefined && (
        <>
          <Chart
            label={t.title}
            kind="line"
            series={[{ x: COUNTS, y: work.value.weights }]}
            x={{ title: t.count }}
            y={{ title: t.weight, min: 0, max: 1.1 }}
            markers={[{ x: count, y: weight, label: `f(${whole(count)}) = ${fixed(weight)}` }]}
          />
          <p>{t.reading(saturation, work.value.inLab)}</p>
        </>
      )}
    </div>
  );
}
