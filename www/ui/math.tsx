import { type ComponentChildren, isValidElement, toChildArray } from 'preact';
import { fixed } from '../i18n/format';
import { type Tone, toneColour } from '../i18n/tone';

interface Part {
  tone?: Tone;
  children: ComponentChildren;
}

const tint = (tone?: Tone) => (tone === undefined ? undefined : { color: toneColour(tone) });

/** MathML does not wrap: for a phone, cut a long formula into several, inside a `.row`. */
export function Formula({ block, children }: { block?: boolean; children: ComponentChildren }) {
  return block ? (
    <div class="formula">
      <math display="block">{children}</math>
    </div>
  ) : (
    <math displaystyle>{children}</math>
  );
}

/** A variable or a function's name. */
export const Id = ({ tone, children }: Part) => <mi style={tint(tone)}>{children}</mi>;

export const Op = ({ children }: Part) => <mo>{children}</mo>;

/** A word of the corpus, or any plain text. */
export const Term = ({ tone, children }: Part) => <mtext style={tint(tone)}>{children}</mtext>;

export const Row = ({ tone, children }: Part) => <mrow style={tint(tone)}>{children}</mrow>;

/** A number in the reader's language. A whole number shows no decimals unless `digits` asks for them. */
export function Num({ value, digits, tone }: { value: number; digits?: number; tone?: Tone }) {
  return <mn style={tint(tone)}>{fixed(value, digits ?? (Number.isInteger(value) ? 0 : 2))}</mn>;
}

export function Frac({ over, under }: { over: ComponentChildren; under: ComponentChildren }) {
  return (
    <mfrac>
      <mrow>{over}</mrow>
      <mrow>{under}</mrow>
    </mfrac>
  );
}

export function Sub({ index, children }: Part & { index: ComponentChildren }) {
  return (
    <msub>
      <mrow>{children}</mrow>
      <mrow>{index}</mrow>
    </msub>
  );
}

export function Sup({ power, children }: Part & { power: ComponentChildren }) {
  return (
    <msup>
      <mrow>{children}</mrow>
      <mrow>{power}</mrow>
    </msup>
  );
}

export function Parens({ children }: Part) {
  // Around mere words, stretching picks a wider glyph that leaves gaps.
  const isTall = toChildArray(children).some(
    (child) => isValidElement(child) && (child.type === Frac || child.type === Sum),
  );
  const stretch: object = { stretchy: String(isTall) };
  return (
    <mrow>
      <mo {...stretch}>(</mo>
      {children}
      <mo {...stretch}>)</mo>
    </mrow>
  );
}

/** A function applied to its children, such as PMI(…) or, with a base, log₂(…). */
export function Call({ name, base, children }: Part & { name: string; base?: number }) {
  const id = <mi>{name}</mi>;
  return (
    <mrow>
      {base ? <Sub index={<mn>{base}</mn>}>{id}</Sub> : id}
      <Parens>{children}</Parens>
    </mrow>
  );
}

export function Sum({ over, children }: Part & { over: ComponentChildren }) {
  return (
    <mrow>
      <munder>
        <mo>∑</mo>
        <mrow>{over}</mrow>
      </munder>
      {children}
    </mrow>
  );
}
