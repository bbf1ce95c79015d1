// Negative sampling a line at a time, beside the numbers of one real update.

import type { ComponentChildren } from 'preact';
import { useCourseText } from '../../i18n';
import { fixed, whole } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { Presets } from '../../state/host';
import { Call, Formula, Id, Op, Row, Sub } from '../../ui/math';
import { InputFormula, LossFormula, Minus, OutputFormula, ScoreFormula } from '../../views/word2vec/formulas';
import { Meeting } from '../../views/word2vec/Meeting';
import { UpdateInPython } from '../../views/word2vec/python';
import { EPOCHS } from '../../views/word2vec/settings';
import { type Cast, cast, type Output } from '../../views/word2vec/slow/cast';
import { useTrace } from '../../views/word2vec/useTrace';
import { Exhibit, from, useLinkedSteps } from './Exhibit';

interface Column {
  name: string;
  /** The step at which each kind of row gets its number. Without one, it never does. */
  steps: { true?: number; false: number };
  value(output: Output): number;
  total?(update: Cast): number;
  isWrong?: boolean;
}

interface DerivationProps {
  names: readonly string[];
  lines: readonly ComponentChildren[];
  columns: readonly Column[];
  /** Takes the whole figure at a last step, after the lines. */
  ending?: ComponentChildren;
}

function Derivation({ names, lines, columns, ending }: DerivationProps) {
  const t = useCourseText().derivation;
  const steps = useLinkedSteps(names);
  // The simulator picks its epochs by the step, and these steps are not the simulator's.
  const work = useTrace({ cbow: false, epochs: EPOCHS.alike }, (run) => run.slowUpdate(undefined), []);
  const update = work.value && cast(work.value);
  const cell = (column: Column, output: Output) => {
    const step = column.steps[`${output.isTrue}`];
    const value = fixed(column.value(output));
    return step && <span class={from(step, steps)}>{column.isWrong ? <s>{value}</s> : value}</span>;
  };
  const shown = (column: Column) => from(column.steps.true ?? column.steps.false, steps);
  if (steps.current > lines.length) {
    return (
      <Exhibit class="hosting hosted" steps={steps}>
        {ending}
      </Exhibit>
    );
  }
  return (
    <Exhibit class="derivation" steps={steps} work={work}>
      <ol>
        {lines.map((line, index) => (
          <li key={index} class={from(index + 1, steps)} aria-current={index + 1 === steps.current}>
            <span class="muted">{names[index]}</span>
            <div class="row">{line}</div>
          </li>
        ))}
      </ol>
      {update && (
        <div class="panel">
          <UpdateInPython of={update} />
          <table class="table">
            <thead>
              <tr>
                <th scope="col">
                  <Word tone="centre">{update.inputs[0]?.name}</Word> {t.with}
                </th>
                {columns.map((column) => (
                  <th key={column.name} scope="col">
                    <span class={shown(column)}>{column.name}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {update.outputs.map((output) => (
                <tr key={output.name}>
                  <th scope="row">
                    <Word tone={output.tone} boxed>
                      {output.label}
                    </Word>
                  </th>
                  {columns.map((column) => (
                    <td key={column.name}>{cell(column, output)}</td>
                  ))}
                </tr>
              ))}
              {columns.map(
                (column) =>
                  column.total && (
                    <tr key={column.name} class={shown(column)}>
                      <th scope="row">{t.total}</th>
                      <td colSpan={columns.length}>
                        <b>{fixed(column.total(update))}</b>
                      </td>
                    </tr>
                  ),
              )}
            </tbody>
          </table>
          <p class="exhibit-source">{t.source(whole(update.number), work.value?.settings.seed ?? 0)}</p>
        </div>
      )}
    </Exhibit>
  );
}

const indexed = (name: string) => (
  <Sub index={<Id>k</Id>}>
    <Id>{name}</Id>
  </Sub>
);

const sigmoid = (of: ComponentChildren, isNegated = false) => (
  <Call name="σ">
    {isNegated && <Minus />}
    {of}
  </Call>
);

const chanceOf = (answer: number) => (
  <Call name="P">
    <Id>D</Id>
    <Op>=</Op>
    <mn>{answer}</mn>
  </Call>
);

const [EQUALS, MINUS, ONE] = [<Op>=</Op>, <Op>−</Op>, <mn>1</mn>];
const TRUE = <Row tone="context">{sigmoid(<Id>s</Id>)}</Row>;
const FALSE = <Row tone="negative">{sigmoid(indexed('s'))}</Row>;
const REJECTED = <Row tone="negative">{sigmoid(indexed('s'), true)}</Row>;
const PRODUCT = (
  <munder>
    <Op>∏</Op>
    <Id>k</Id>
  </munder>
);

const formula = (...parts: ComponentChildren[]) => <Formula>{parts}</Formula>;

const SCORE: Column = { name: 's', steps: { true: 1, false: 1 }, value: ({ before }) => before.score };

export function Loss() {
  const t = useCourseText().derivation;
  const lines = [
    [formula(chanceOf(1), EQUALS, TRUE), <ScoreFormula key="score" />],
    formula(chanceOf(0), EQUALS, ONE, MINUS, FALSE, EQUALS, REJECTED),
    formula(TRUE, <Op>·</Op>, PRODUCT, REJECTED),
    <LossFormula key="loss" target="context" />,
  ];
  const columns: Column[] = [
    SCORE,
    {
      name: t.chance,
      steps: { true: 1, false: 2 },
      value: ({ isTrue, before }) => (isTrue ? before.yes : before.no),
    },
    { name: 'L', steps: { true: 4, false: 4 }, value: ({ loss }) => loss, total: ({ loss }) => loss },
  ];
  return <Derivation names={t.loss} lines={lines} columns={columns} />;
}

export function Gradients() {
  const t = useCourseText().derivation;
  const slope = (of: ComponentChildren) => [<Id>∂</Id>, <Id>L</Id>, <Op>/</Op>, <Id>∂</Id>, of];
  const lines = [
    formula(<Id>δ</Id>, EQUALS, slope(<Id>s</Id>), EQUALS, TRUE, MINUS, ONE),
    formula(indexed('δ'), EQUALS, slope(indexed('s')), EQUALS, FALSE),
    formula(indexed('δ'), <Op>≠</Op>, REJECTED),
    [<OutputFormula key="output" />, <InputFormula key="input" />],
  ];
  const columns: Column[] = [
    SCORE,
    {
      name: 'δ',
      steps: { true: 1, false: 2 },
      value: ({ isTrue, error, before }) => (isTrue ? error : before.yes),
    },
    { name: t.measured, steps: { false: 3 }, value: ({ measuredSlope }) => measuredSlope },
    { name: 'σ(−s)', steps: { false: 3 }, value: ({ before }) => before.no, isWrong: true },
  ];
  const ending = (
    <Presets values={{ epochs: EPOCHS.settled }}>
      <Meeting />
    </Presets>
  );
  return <Derivation names={t.gradients} lines={lines} columns={columns} ending={ending} />;
}
