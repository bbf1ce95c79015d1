import type { PairComparison } from '../../generated/engine';
import { useText } from '../../i18n';
import { fixed, whole } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import type { Pair } from '../../library/texts/examples';
import { classes } from '../../ui/classes';
import { Tappable } from '../../ui/Explain';
import { Scroll } from '../../ui/Panel';
import type { ComparedPair } from './chain';
import { CosineFormula } from './formulas';

export type MeasureName = keyof PairComparison;

export const MEASURES = ['bag', 'counts', 'ppmi', 'svd'] as const;

/** A cell of the cosine table. */
export interface Choice {
  row: number;
  measure: MeasureName;
}

export const pairName = (pair: Pair) => pair.join(' – ');

/** The style that tints a `.chain-shade` by a share from 0 to 1. */
export const shade = (share: number) => ({ '--share': String(Math.max(0, share || 0)) });

interface CosineTableProps {
  rows: readonly ComparedPair[];
  measures: readonly MeasureName[];
  /** In place of the measures' usual names. */
  headings?: Partial<Record<MeasureName, string>>;
  choice?: Choice;
  onChoose?(choice: Choice): void;
}

export function CosineTable({ rows, measures, headings, choice, onChoose }: CosineTableProps) {
  const t = useText().corpus;
  if (!rows.length) return <p class="muted">{t.noPairs}</p>;
  const cell = (comparison: PairComparison, row: number, measure: MeasureName) => {
    const cosine = comparison[measure].cosine ?? Number.NaN;
    const isChosen = choice?.row === row && choice.measure === measure;
    return (
      <td key={measure} class="chain-shade" style={shade(cosine)}>
        {onChoose ? (
          <Tappable selected={isChosen} onSelect={() => onChoose({ row, measure })}>
            {fixed(cosine)}
          </Tappable>
        ) : (
          fixed(cosine)
        )}
      </td>
    );
  };
  return (
    <table class="table chain-cosines">
      <thead>
        <tr>
          <th scope="col">{t.cosine}</th>
          {measures.map((measure) => (
            <th key={measure} scope="col">
              {headings?.[measure] ?? t.measures[measure]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ pair, comparison }, row) => (
          <tr key={row}>
            <th scope="row">{pairName(pair)}</th>
            {comparison ? (
              measures.map((measure) => cell(comparison, row, measure))
            ) : (
              <td colSpan={measures.length} class="muted">
                {t.pairMissing}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PairVectorsProps {
  compared: ComparedPair;
  measure: MeasureName;
  /** The corpus's words, which name the columns. */
  words: readonly string[];
}

/** Two words' vectors, one above the other, and the cosine that comes of them. */
export function PairVectors({ compared: { pair, comparison }, measure, words }: PairVectorsProps) {
  const t = useText().corpus;
  if (!comparison) return <p class="muted">{t.pairMissing}</p>;
  const { axes, vectors } = comparison[measure];
  const nameOf = (axis: number) =>
    measure === 'bag' ? t.sentence(axis + 1) : measure === 'svd' ? t.dimension(axis + 1) : words[axis];
  const isShared = (at: number) => vectors.every((vector) => vector[at]);
  const isWhole = measure === 'bag' || measure === 'counts';
  return (
    <>
      <Scroll label={t.vectors[measure]} class="chain-vectors">
        <table class="table">
          <thead>
            <tr>
              <td />
              {axes.map((axis, at) => (
                <th key={axis} scope="col" class={classes(isShared(at) && 'chain-shared')}>
                  {nameOf(axis)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {vectors.map((vector, row) => (
              <tr key={row}>
                <th scope="row">
                  <Word tone="centre">{pair[row]}</Word>
                </th>
                {vector.map((value, at) => (
                  <td key={at} class={classes(isShared(at) && 'chain-shared')}>
                    {value === 0 ? '' : isWhole ? whole(value) : fixed(value)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      <CosineFormula pair={pair} measure={comparison[measure]} />
    </>
  );
}
