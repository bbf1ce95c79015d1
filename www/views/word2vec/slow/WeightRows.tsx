import { useLaterText } from '../../../i18n';
import { signed, significant } from '../../../i18n/format';
import { Word } from '../../../i18n/Word';
import { Op } from '../../../ui/math';
import { Scroll } from '../../../ui/Panel';
import { colourLimit, VectorStrip } from '../../../widgets/vectors/VectorStrip';
import { Minus } from '../formulas';
import { Enclosed, Operand, Vector, Worked } from '../numbers';
import { inViewFirst } from '../rowOrder';
import type { Cast, Output } from './cast';

/** Never rounded to zero, which would lose the sign that parts it from the term before. */
const asTerm = (step: number) => `${step > 0 ? '+' : ''}${significant(step, 2)}`;
const asFactor = (step: number) => signed(step, 3);

function StepSize({ output, rate, format }: { output: Output; rate: number; format(step: number): string }) {
  return (
    <Worked value={output.step} format={format} about={useLaterText().word2vec.slow.about.step}>
      <Minus />
      <Operand value={rate} />
      <Op>×</Op>
      <Enclosed value={output.error} />
    </Worked>
  );
}

/** All of W′ or of W. The rows that the update changes are in colour, and the rest are grey. */
export function WeightRows({ update, phase }: { update: Cast; phase: 'outputs' | 'inputs' }) {
  const t = useLaterText().word2vec.slow;
  const [table, changed] =
    phase === 'outputs' ? [update.output, update.outputs] : [update.input, update.inputs];
  const limit = colourLimit(...changed.map(({ row }) => row.vector.after));
  const title = t.changes[phase](changed.length, table.length);
  const row = ([word, values]: [number, number[]]) => {
    const name = update.words[word] ?? '';
    const label = phase === 'outputs' ? t.outputOf(name) : t.inputOf(name);
    const actor = changed.find(({ row }) => row.word === word);
    const output = phase === 'outputs' && update.outputs.find((output) => output === actor);
    return actor ? (
      <li key={word} class="changed">
        <Word tone={actor.tone}>{actor.label}</Word>
        <Vector label={label} values={actor.row.vector.after} move={actor.row.vector} limit={limit} />
        <span class="nowrap">
          {output ? (
            <>
              <StepSize output={output} rate={update.rate} format={asFactor} />h
            </>
          ) : (
            `+${actor.row.times > 1 ? actor.row.times : ''}Δ`
          )}
        </span>
      </li>
    ) : (
      <li key={word} class="muted">
        <span>{name}</span>
        <VectorStrip label={label} values={values} limit={limit} />
      </li>
    );
  };
  return (
    <>
      <h3 class="panel-title">{title}</h3>
      <Scroll label={title} class="grow">
        <ol class="w2v-rows w2v-two-columns" style={{ '--rows': Math.ceil(table.length / 2) }}>
          {inViewFirst(
            table,
            changed.map(({ row }) => row.word),
          ).map(row)}
        </ol>
      </Scroll>
      {phase === 'inputs' && (
        <p class="w2v-blend">
          <span>Δ =</span>
          {update.outputs.map((output) => (
            <span key={output.name}>
              <StepSize output={output} rate={update.rate} format={asTerm} />
              <Word tone={output.tone}>{output.name}′</Word>
            </span>
          ))}
        </p>
      )}
    </>
  );
}
