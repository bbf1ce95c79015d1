import type { ComponentChildren } from 'preact';
import { engine } from '../../engine/pool';
import { useCourseText } from '../../i18n';
import { fixed, whole } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { defaultLabCorpus } from '../../library/texts/corpora';
import { usualSettings } from '../../library/vectors/recipes';
import type { LoadOptions } from '../../state/cache';
import { Call, Formula, Id, Op, Sub, Sum, Sup } from '../../ui/math';
import { Panel } from '../../ui/Panel';
import { countMatrix } from '../../widgets/experiments/counting';
import { Chart } from '../../widgets/figure/Chart';
import { InPython } from '../../widgets/python/InPython';
import { Exhibit, from, useLinkedSteps } from './Exhibit';
import { experiment, useExperiment } from './useExperiment';

const CENTRE = 'film';
const CONTEXTS = ['oxygen', 'music', 'director', 'of'];
/** As in the paper. */
const SATURATION = 100;

async function load(options: Required<LoadOptions>) {
  const corpus = defaultLabCorpus();
  const { counts } = await countMatrix(corpus, await usualSettings('ppmi-svd', corpus), options);
  const seen = await Promise.all(CONTEXTS.map(async (word) => (await counts.cell(CENTRE, word)).count));
  const x = Float32Array.from({ length: Math.max(2 * SATURATION, ...seen) + 20 }, (_, count) => count);
  const y = await engine().gloveWeights(x, SATURATION);
  const pairs = seen.map((count, at) => ({ word: CONTEXTS[at] ?? '', count, weight: y[count] ?? 0 }));
  return { corpus, curve: { x, y }, pairs };
}

const W = <Id tone="centre">w</Id>;
const C = <Id tone="context">c</Id>;
const PAIR = (
  <>
    {W}
    <Op>,</Op>
    {C}
  </>
);
const COUNT = (
  <Sub index={PAIR}>
    <Id>n</Id>
  </Sub>
);

function Part({ name, shown, children }: { name: string; shown: string; children: ComponentChildren }) {
  return (
    <span class="glove-part">
      <Formula>
        {/* Gives every part the same height, so that their rules line up. */}
        <mspace height="1em" depth="0.45em" />
        {children}
      </Formula>
      <small class={shown}>{name}</small>
    </span>
  );
}

/** What GloVe minimises, a part at a time, and the weight that a few real pairs get. */
export function GloveLoss() {
  const t = useCourseText().gloveLoss;
  const steps = useLinkedSteps(t.steps);
  const work = useExperiment(GloveLoss.prepare);
  const { corpus, curve, pairs = [] } = work.value ?? {};
  return (
    <Exhibit class="glove-loss" steps={steps} work={work} caption={t.captions(SATURATION)[steps.current - 1]}>
      <div class="glove-formula">
        <Formula>
          <Id>L</Id>
          <Op>=</Op>
          <Sum over={PAIR}>{null}</Sum>
        </Formula>
        <Part name={t.parts.weight} shown={from(3, steps)}>
          <Call name="f">{COUNT}</Call>
        </Part>
        <Part name={t.parts.guess} shown={from(2, steps)}>
          <mtext>(</mtext>
          {W}
          <Op>·</Op>
          <Id tone="context">w′</Id>
          <Op>+</Op>
          <Sub index={W}>
            <Id>b</Id>
          </Sub>
          <Op>+</Op>
          <Sub index={C}>
            <Id>b′</Id>
          </Sub>
        </Part>
        <Formula>
          <Op>−</Op>
        </Formula>
        <Part name={t.parts.target} shown={from(1, steps)}>
          <Id>ln&thinsp;</Id>
          {COUNT}
          <Sup power={<mn>2</mn>}>
            <mtext>)</mtext>
          </Sup>
        </Part>
      </div>
      {corpus && curve && (
        <>
          <InPython
            of="show_glove_weights"
            with={{ counts: pairs.map(({ count }) => count), saturation: SATURATION }}
          />
          <div>
            <table class="table">
              <thead>
                <tr>
                  <th scope="col">
                    <Word tone="centre">{CENTRE}</Word> +
                  </th>
                  <th scope="col">n</th>
                  <th scope="col">f(n)</th>
                </tr>
              </thead>
              <tbody>
                {pairs.map(({ word, count, weight }) => (
                  <tr key={word}>
                    <th scope="row">
                      <Word tone="context">{word}</Word>
                    </th>
                    <td>{whole(count)}</td>
                    <td class={from(3, steps)}>{fixed(weight)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            <p class="exhibit-source">{corpus.title}</p>
          </div>
          <Panel class={from(3, steps)}>
            <Chart
              label={t.weight}
              kind="line"
              series={[curve]}
              x={{ title: t.count }}
              y={{ title: t.weight, min: 0, max: 1.25 }}
              markers={pairs
                .filter(({ count }) => count > 0)
                .map(({ word, count, weight }) => ({ x: count, y: weight, label: word }))}
            />
          </Panel>
        </>
      )}
    </Exhibit>
  );
}

GloveLoss.prepare = experiment('glove-loss', load);
