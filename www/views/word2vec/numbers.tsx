// Numbers and vectors that explain themselves when tapped.

import type { ComponentChildren } from 'preact';
import type { VectorMove } from '../../generated/engine';
import { useLaterText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { Explain } from '../../ui/Explain';
import { Formula, Num, Op, Parens, Sup } from '../../ui/math';
import { DataTable } from '../../widgets/figure/Figure';
import { VectorStrip } from '../../widgets/vectors/VectorStrip';

/** Enough digits for a calculator to give the two that a result shows. */
const OPERAND_DIGITS = 4;

const MOST_DIGITS = 10;

/** A small operand gets more decimals, since its logarithm may be taken. */
export function Operand({ value }: { value: number }) {
  const zeros = value ? Math.max(0, -2 - Math.floor(Math.log10(Math.abs(value)))) : 0;
  return <Num value={value} digits={Math.min(OPERAND_DIGITS + zeros, MOST_DIGITS)} />;
}

/** An operand that follows a sign. */
export const Enclosed = ({ value }: { value: number }) =>
  value < 0 ? (
    <Parens>
      <Operand value={value} />
    </Parens>
  ) : (
    <Operand value={value} />
  );

export const Exp = ({ children }: { children: ComponentChildren }) => (
  <Sup power={children}>
    <mi>e</mi>
  </Sup>
);

interface WorkedProps {
  value: number;
  format?(value: number): string;
  /** A line above the formula. */
  about?: ComponentChildren;
  /** The formula, with its operands. */
  children: ComponentChildren;
}

export function Worked({ value, format = fixed, about, children }: WorkedProps) {
  return (
    <Explain value={format(value)}>
      {about && <span class="w2v-about">{about}</span>}
      <Formula>
        {children}
        <Op>=</Op>
        <Operand value={value} />
      </Formula>
    </Explain>
  );
}

const operand = (value: number) => {
  const text = fixed(value, OPERAND_DIGITS);
  return text.startsWith('−') ? `(${text})` : text;
};

interface SumProps {
  value: number;
  about: ComponentChildren;
  /** Each term's factors. */
  terms: readonly (readonly number[])[];
  /** What the sum is divided by. */
  over?: number;
}

/** A sum too long for MathML, which doesn't wrap. */
export function WorkedSum({ value, about, terms, over }: SumProps) {
  const sum = terms.map((factors) => factors.map(operand).join('\u00a0×\u00a0')).join(' +\u00a0');
  return (
    <Explain value={fixed(value)}>
      <span class="w2v-about">{about}</span>
      {over ? `[${sum}] / ${over}` : sum} <b class="nowrap">= {fixed(value, OPERAND_DIGITS)}</b>
    </Explain>
  );
}

/** The terms of a dot product. */
export const paired = (a: readonly number[], b: readonly number[]) =>
  a.map((value, at) => [value, b[at] ?? 0]);

interface VectorProps {
  label: string;
  values: readonly number[];
  limit: number;
  /** Lists the old numbers and their change too. */
  move?: VectorMove;
}

export function Vector({ label, values, limit, move }: VectorProps) {
  const t = useLaterText().word2vec.vector;
  const columns = move ? [move.before, move.change, move.after] : [values];
  const cells = [
    [t.dimension, ...(move ? [t.before, t.change, t.after] : [t.value])],
    ...values.map((_, at) => [at + 1, ...columns.map((column) => column[at] ?? 0)]),
  ];
  return (
    <span class="w2v-vector">
      <Explain value={<VectorStrip label={label} values={values} limit={limit} />}>
        <span class="w2v-about">{label}</span>
        <DataTable label={label} cells={cells} />
      </Explain>
    </span>
  );
}
