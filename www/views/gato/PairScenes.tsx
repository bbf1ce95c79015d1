// The last steps, which compare the row with others: by counts, by PPMI and after the SVD.

import { useText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { Word } from '../../i18n/Word';
import { corpusText } from '../../library/texts/setting';
import { Explain } from '../../ui/Explain';
import { Caption, Panel, Scroll } from '../../ui/Panel';
import { isLesson } from '../../widgets/counting/chain';
import {
  type Choice,
  CosineTable,
  MEASURES,
  type MeasureName,
  PairVectors,
} from '../../widgets/counting/comparison';
import { CosineFormula, SumOfProducts } from '../../widgets/counting/formulas';
import { PlaneMap } from '../../widgets/counting/PlaneMap';
import { VectorStrip } from '../../widgets/vectors/VectorStrip';
import type { Trace } from './trace';
import { useUntil } from './useUntil';

const TERMS_SHOWN = 14;

/** Remarks that hold only for the eleven sentences and their pairs. */
function Moral({ trace: { input, pairs }, measure }: { trace: Trace; measure: Exclude<MeasureName, 'bag'> }) {
  const t = useText().gato;
  const cosineWith = (other: string) =>
    pairs.find(({ pair }) => pair[0] === 'gato' && pair[1] === other)?.comparison?.[measure].cosine;
  const [alike, unlike] = [cosineWith('cachorro'), cosineWith('carro')];
  if (input.text !== corpusText.fallback || alike == null || unlike == null) return null;
  if (measure === 'svd' && input.window === 1) return <p>{t.narrowWindow(unlike)}</p>;
  return isLesson(input) ? <p>{t.morals[measure](alike, unlike)}</p> : null;
}

export function CosineScene({ trace, weighted }: { trace: Trace; weighted: boolean }) {
  const { gato: t, corpus } = useText();
  const { pairs, outline } = trace;
  const measure = weighted ? 'ppmi' : 'counts';
  const [tapped, setTapped] = useUntil<Choice>([trace, weighted]);
  const choice: Choice = tapped ?? {
    row: Math.max(
      0,
      pairs.findIndex(({ pair }) => pair.includes(trace.row.word)),
    ),
    measure,
  };
  const compared = pairs[choice.row];
  return (
    <>
      <div class="stack grow gato-comparing">
        {compared && (
          <Panel title={corpus.vectors[choice.measure]} class="grow chain-pair">
            <PairVectors compared={compared} measure={choice.measure} words={outline.words} />
          </Panel>
        )}
        <Panel class="gato-cosines">
          <Scroll label={corpus.cosineTable}>
            <CosineTable
              rows={pairs}
              measures={weighted ? ['counts', 'ppmi'] : ['counts']}
              choice={choice}
              onChoose={setTapped}
            />
          </Scroll>
        </Panel>
      </div>
      <Caption class="gato-story">
        <p>{t.cosines[measure]}</p>
        <Moral trace={trace} measure={measure} />
      </Caption>
    </>
  );
}

export function SvdScene({ trace, onPick }: { trace: Trace; onPick(word: string): void }) {
  const { gato: t, corpus } = useText();
  const { pairs, plane, row } = trace;
  const [choice, setChoice] = useUntil<Choice>([trace]);
  const coordinate = (axis: 0 | 1) => {
    const value = plane.points[plane.words.indexOf(row.word)]?.[axis] ?? 0;
    const terms = row.cells.map(({ trace }): [number, number] => [
      trace.cell.ppmi,
      plane.weights[plane.words.indexOf(trace.context)]?.[axis] ?? 0,
    ]);
    return (
      <Explain value={fixed(value)}>
        <p>{t.coordinate(row.word, axis + 1)}</p>
        <SumOfProducts terms={terms} value={value} shown={TERMS_SHOWN} />
      </Explain>
    );
  };
  const compared = choice && pairs[choice.row];
  return (
    <>
      <div class="columns grow gato-end">
        <Panel>
          <PlaneMap label={corpus.maps.ppmi} plane={plane} selected={row.word} onSelect={onPick} />
        </Panel>
        <Panel>
          <Scroll label={t.explanation} class="stack grow gato-ending">
            <p class="muted">{t.svd(plane.words.length)}</p>
            <VectorStrip label={t.rowLabel(row.word)} values={trace.ppmiRow} />
            <div class="gato-vector">
              <Word tone="centre">{row.word}</Word> → ({coordinate(0)}
              {corpus.betweenNumbers} {coordinate(1)})
            </div>
            <CosineTable rows={pairs} measures={MEASURES} choice={choice} onChoose={setChoice} />
          </Scroll>
        </Panel>
      </div>
      <Caption class="gato-story">
        {choice && compared?.comparison ? (
          <CosineFormula pair={compared.pair} measure={compared.comparison[choice.measure]} />
        ) : (
          <Moral trace={trace} measure="svd" />
        )}
      </Caption>
    </>
  );
}
