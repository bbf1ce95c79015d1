import { type ComponentChildren, toChildArray } from 'preact';
import type { CellTrace, PairMeasure, RebuiltCell } from '../../generated/engine';
import { useText } from '../../i18n';
import { significant } from '../../i18n/format';
import type { Pair } from '../../library/texts/examples';
import { Call, Formula, Frac, Num, Op, Parens, Term } from '../../ui/math';

/** Its children are equal to one another. It breaks between them, since MathML itself does not wrap. */
export function Equation({ children }: { children: ComponentChildren }) {
  return (
    <div class="chain-equation">
      {toChildArray(children).map((side, at) => (
        <Formula key={at}>
          {at > 0 && <Op>=</Op>}
          {side}
        </Formula>
      ))}
    </div>
  );
}

/** With digits enough to give the result on a calculator. */
export const Operand = ({ value }: { value: number }) => <mn>{significant(value)}</mn>;

function Of({ name, trace }: { name: string; trace: CellTrace }) {
  return (
    <Call name={name}>
      <Term tone="centre">{trace.word}</Term>
      <Op>,</Op>
      <Term tone="context">{trace.context}</Term>
    </Call>
  );
}

function Margins({ trace: { cell } }: { trace: CellTrace }) {
  return (
    <>
      <Num tone="centre" value={cell.rowTotal} />
      <Op>×</Op>
      <Num tone="context" value={cell.columnTotal} />
    </>
  );
}

export function CountFormula({ trace }: { trace: CellTrace }) {
  return (
    <Equation>
      <Of name="n" trace={trace} />
      <Num value={trace.cell.count} />
    </Equation>
  );
}

export function ExpectedFormula({ trace }: { trace: CellTrace }) {
  return (
    <Equation>
      <Term>{useText().corpus.expected}</Term>
      <Frac over={<Margins trace={trace} />} under={<Num value={trace.cell.total} />} />
      <Operand value={trace.cell.expected} />
    </Equation>
  );
}

/** `asRatio` also shows it as observed over expected. */
export function PmiFormula({ trace, asRatio }: { trace: CellTrace; asRatio?: boolean }) {
  const { count, total, expected, pmi } = trace.cell;
  const log = (inside: ComponentChildren) => (
    <Call name="log" base={2}>
      {inside}
    </Call>
  );
  const observed = (
    <>
      <Num value={count} />
      <Op>×</Op>
      <Num value={total} />
    </>
  );
  return (
    <Equation>
      <Of name="PMI" trace={trace} />
      {asRatio && log(<Frac over={<Num value={count} />} under={<Operand value={expected} />} />)}
      {log(expected > 0 ? <Frac over={observed} under={<Margins trace={trace} />} /> : <Num value={0} />)}
      <Num value={pmi} digits={2} />
    </Equation>
  );
}

export function AtLeastZero({ children }: { children: ComponentChildren }) {
  return (
    <Call name="max">
      {children}
      <Op>{useText().corpus.betweenNumbers}</Op>
      <Num value={0} />
    </Call>
  );
}

export function PpmiFormula({ trace }: { trace: CellTrace }) {
  return (
    <Equation>
      <Of name="PPMI" trace={trace} />
      <AtLeastZero>
        <Num value={trace.cell.pmi} digits={2} />
      </AtLeastZero>
      <Num value={trace.cell.ppmi} />
    </Equation>
  );
}

/** Each term is a number of the word times a number of a context. Only the first `shown` are written out. */
export function SumOfProducts({ terms, value, shown }: RebuiltCell & { shown: number }) {
  const factor = (number: number, tone: 'centre' | 'context') => {
    const written = <Num value={number} digits={4} tone={tone} />;
    return number < 0 ? <Parens>{written}</Parens> : written;
  };
  return (
    <div class="chain-equation chain-sum">
      {terms.slice(0, shown).map(([coordinate, weight], at) => (
        <Formula key={at}>
          {at > 0 && <Op>+</Op>}
          {factor(coordinate, 'centre')}
          <Op>×</Op>
          {factor(weight, 'context')}
        </Formula>
      ))}
      <Formula>
        {terms.length > shown && (
          <>
            <Op>+</Op>
            <Term>⋯</Term>
          </>
        )}
        {terms.length > 0 && <Op>=</Op>}
        <Num value={value} digits={2} />
      </Formula>
    </div>
  );
}

export function CosineFormula({ pair, measure }: { pair: Pair; measure: PairMeasure }) {
  const t = useText().corpus;
  const { dot, lengths, cosine } = measure;
  if (cosine == null) return <p>{t.noDirection(pair.filter((_, at) => !lengths[at]))}</p>;
  const product = (
    <>
      <Operand value={lengths[0]} />
      <Op>×</Op>
      <Operand value={lengths[1]} />
    </>
  );
  return (
    <Equation>
      <Call name="cos">
        <Term>{pair[0]}</Term>
        <Op>,</Op>
        <Term>{pair[1]}</Term>
      </Call>
      <Frac over={<Term>{t.dotProduct}</Term>} under={<Term>{t.lengths}</Term>} />
      <Frac over={<Num value={dot} digits={Number.isInteger(dot) ? 0 : 3} />} under={product} />
      <Num value={cosine} digits={2} />
    </Equation>
  );
}
