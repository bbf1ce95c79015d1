import type { ComponentChildren } from 'preact';
import { useLaterText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { integer, useSettings } from '../../state/settings';
import { Slider } from '../../ui/inputs';
import { Status } from '../../ui/Progress';
import { InPython } from '../../widgets/python/InPython';
import { Source } from '../../widgets/vectors/Source';
import { analogyText } from '../../widgets/vectors/search';
import { MissingWords } from '../../widgets/vectors/Unknown';
import { colourLimit, VectorStrip } from '../../widgets/vectors/VectorStrip';
import { type AnalogyProps, useTrace } from './useTrace';

const settings = { column: integer(1, 100_000, 1) };

/** a − b + c as a sum written out, with one column read as numbers. */
export function Arithmetic(props: AnalogyProps) {
  const t = useLaterText().analogies;
  const [{ column: chosen }, update] = useSettings(settings);
  const work = useTrace(props);
  if (!work.value) return <Status of={work} />;
  const { inputs, answers, trace, missing } = work.value;
  const wanted = answers.excluding[0]?.word;
  const answer = trace.candidates.find(({ word }) => word === wanted);
  const size = trace.sum.length;
  const column = Math.min(chosen, size);
  const limit = colourLimit(...trace.inputs, trace.sum);

  const choose = ({ clientX, currentTarget }: MouseEvent & { currentTarget: HTMLElement }) => {
    const { x, width } = currentTarget.getBoundingClientRect();
    update({ column: Math.max(1, Math.ceil(((clientX - x) / width) * size)) });
  };
  const row = (name: ComponentChildren, label: string, values: number[]) => (
    <>
      <span>{name}</span>
      <div class="arithmetic-strip" onPointerDown={choose}>
        <VectorStrip label={label} values={values} limit={limit} />
      </div>
      <span>{fixed(values[column - 1] ?? 0, 3)}</span>
    </>
  );
  return (
    <div class="stack">
      <div class="strips arithmetic" style={{ '--column': column - 1, '--size': size }}>
        {row(inputs[0], inputs[0], trace.inputs[0])}
        {row(`− ${inputs[1]}`, inputs[1], trace.inputs[1])}
        {row(`+ ${inputs[2]}`, inputs[2], trace.inputs[2])}
        <hr />
        {row(<b>=</b>, analogyText(inputs), trace.sum)}
        {answer && row(<Word tone="accent">≈ {answer.word}</Word>, answer.word, answer.vector)}
      </div>
      <div class="row figure-controls">
        <Slider
          label={t.arithmetic.column}
          min={1}
          max={size}
          value={column}
          onChange={(column) => update({ column })}
        />
      </div>
      {answer && <p class="takeaway">{t.arithmetic.finding(size, answer.word, answer.score)}</p>}

      {answer && (
        <InPython
          of="show_column"
          vectors={props.vectors}
          with={{ a: inputs[0], b: inputs[1], c: inputs[2], answer: answer.word, column }}
        />
      )}
      <MissingWords vectors={props.vectors} words={missing.filter((word) => word === wanted)} />
      <Source vectors={props.vectors} searched={answers.searched} />
    </div>
  );
}
