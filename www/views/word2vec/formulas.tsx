// The lesson's formulas, as notation. The core computes them.

import type { ComponentChildren } from 'preact';
import type { Tone } from '../../i18n/tone';
import { Call, Formula, Frac, Id, Op, Row, Sub, Sum, Sup, Term } from '../../ui/math';
import { Exp } from './numbers';

/** A browser sets "w′" upright, as it does any name of several characters. */
const Name = ({ of, tone }: { of: string; tone?: Tone }) => (
  <Row tone={tone}>
    <Id>{of[0]}</Id>
    {of.length > 1 && <Id>′</Id>}
  </Row>
);

const Indexed = ({ name, index, tone }: { name: string; index: string; tone?: Tone }) => (
  <Row tone={tone}>
    <Sub index={<Id>{index}</Id>}>
      <Name of={name} />
    </Sub>
  </Row>
);

export const Minus = () => (
  <mo lspace="0" rspace="0">
    −
  </mo>
);

export const Ln = ({ children }: { children: ComponentChildren }) => <Call name="ln">{children}</Call>;

export const LnOfFraction = () => (
  <mo lspace="0" rspace="0.25em">
    ln
  </mo>
);

const Sigma = ({ children }: { children: ComponentChildren }) => <Call name="σ">{children}</Call>;

const Equation = ({
  of,
  sign = '=',
  children,
}: {
  of: ComponentChildren;
  sign?: string;
  children: ComponentChildren;
}) => (
  <Formula>
    {of}
    <Op>{sign}</Op>
    {children}
  </Formula>
);

const Derivative = ({ by }: { by: string }) => (
  <Frac
    over={
      <>
        <Id>∂</Id>
        <Id>L</Id>
      </>
    }
    under={
      <>
        <Id>∂</Id>
        <Name of={by} />
      </>
    }
  />
);

const S = <Id>s</Id>;
const H = <Id>h</Id>;
const ERROR = <Id>δ</Id>;

const WeightedOutputs = () => (
  <Sum over={<Id>j</Id>}>
    <Indexed name="δ" index="j" />
    <Indexed name="w′" index="j" />
  </Sum>
);

export const MeanFormula = () => (
  <Equation of={H}>
    <Frac over={<mn>1</mn>} under={<Id>C</Id>} />
    <Sum over={<Id>c</Id>}>
      <Indexed name="x" index="c" tone="context" />
      <Id>W</Id>
    </Sum>
  </Equation>
);

export const SoftmaxFormula = () => (
  <>
    <Equation of={<Id>u</Id>}>
      <Name of="W′" />
      {H}
    </Equation>
    <Equation of={<Indexed name="y" index="j" />}>
      <Frac
        over={
          <Call name="exp">
            <Indexed name="u" index="j" />
          </Call>
        }
        under={
          <Sum over={<Id>k</Id>}>
            <Call name="exp">
              <Indexed name="u" index="k" />
            </Call>
          </Sum>
        }
      />
    </Equation>
  </>
);

const Count = ({ of }: { of: string }) => (
  <Call name="n">
    <Id>{of}</Id>
  </Call>
);

const NOISE = (
  <Call name="P">
    <Id>c</Id>
  </Call>
);

export const NoiseFormula = ({ exponent }: { exponent: string }) => (
  <Equation of={NOISE}>
    <Frac
      over={
        <Sup power={<mn>{exponent}</mn>}>
          <Count of="c" />
        </Sup>
      }
      under={
        <Sum over={<Id>k</Id>}>
          <Sup power={<mn>{exponent}</mn>}>
            <Count of="k" />
          </Sup>
        </Sum>
      }
    />
  </Equation>
);

export const ScoreFormula = () => (
  <Equation of={S}>
    <Name of="w′" />
    <Op>·</Op>
    {H}
  </Equation>
);

/** 1 / (1 + e to the minus `children`) */
export const Squashed = ({ children }: { children: ComponentChildren }) => (
  <Frac
    over={<mn>1</mn>}
    under={
      <>
        <mn>1</mn>
        <Op>+</Op>
        <Exp>
          <Minus />
          {children}
        </Exp>
      </>
    }
  />
);

export const SigmoidFormula = () => (
  <Equation of={<Sigma>{S}</Sigma>}>
    <Squashed>{S}</Squashed>
  </Equation>
);

export const LossFormula = ({ target }: { target: Tone }) => (
  <Equation of={<Id>L</Id>}>
    <Row tone={target}>
      <Minus />
      <Ln>
        <Sigma>{S}</Sigma>
      </Ln>
    </Row>
    <Op>−</Op>
    <Row tone="negative">
      <Sum over={<Id>k</Id>}>
        <Ln>
          <Sigma>
            <Minus />
            <Indexed name="s" index="k" />
          </Sigma>
        </Ln>
      </Sum>
    </Row>
  </Equation>
);

export const GradientFormulas = ({ answer }: { answer: string }) => (
  <>
    <Equation of={ERROR}>
      <Sigma>{S}</Sigma>
      <Op>−</Op>
      <Term>{answer}</Term>
    </Equation>
    <Equation of={<Derivative by="w′" />}>
      {ERROR}
      {H}
    </Equation>
    <Equation of={<Derivative by="h" />}>
      <WeightedOutputs />
    </Equation>
  </>
);

const Descent = ({ row, children }: { row: string; children: ComponentChildren }) => (
  <Equation of={<Name of={row} />} sign="←">
    <Name of={row} />
    <Op>−</Op>
    <Id>α</Id>
    {children}
  </Equation>
);

export const OutputFormula = () => (
  <Descent row="w′">
    {ERROR}
    {H}
  </Descent>
);

export const InputFormula = () => (
  <Descent row="w">
    <WeightedOutputs />
  </Descent>
);

export const LearnedDot = () => (
  <>
    <Name of="w" tone="centre" />
    <Op>·</Op>
    <Name of="w′" tone="context" />
  </>
);

export const MeetingFormula = () => (
  <Equation sign="≈" of={<LearnedDot />}>
    <LnOfFraction />
    <Frac
      over={
        <Call name="n">
          <Id>w</Id>
          <Op>,</Op>
          <Id>c</Id>
        </Call>
      }
      under={
        <>
          <Id>K</Id>
          <Op>·</Op>
          <Count of="w" />
          <Op>·</Op>
          {NOISE}
        </>
      }
    />
  </Equation>
);
