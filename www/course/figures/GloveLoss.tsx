import { Call, Formula, Id, Op, Parens, Sub, Sum, Sup } from '../../ui/math';
import { GloveWeighting } from '../../views/lab/figures/GloveWeighting';
import { Exhibit } from './Exhibit';

const PAIR = (
  <>
    <Id tone="centre">w</Id>
    <Op>,</Op>
    <Id tone="context">c</Id>
  </>
);

const COUNT = <Call name="n">{PAIR}</Call>;

/** What GloVe minimises, over the curve of its weight f. */
export function GloveLoss() {
  return (
    <Exhibit class="glove-loss">
      <Formula block>
        <Id>L</Id>
        <Op>=</Op>
        <Sum over={PAIR}>
          <Call name="f">{COUNT}</Call>
          <Sup power={<mn>2</mn>}>
            <Parens marks="[]">
              <Id tone="centre">w</Id>
              <Op>·</Op>
              <Id tone="context">w′</Id>
              <Op>+</Op>
              <Sub index={<Id tone="centre">w</Id>}>
                <Id>b</Id>
              </Sub>
              <Op>+</Op>
              <Sub index={<Id tone="context">c</Id>}>
                <Id>b′</Id>
              </Sub>
              <Op>−</Op>
              <Call name="ln">{COUNT}</Call>
            </Parens>
          </Sup>
        </Sum>
      </Formula>
      <GloveWeighting />
    </Exhibit>
  );
}
