// The steps about the row's order: the prediction, the cut at zero and the answer.

import type { RowTrace } from '../../generated/engine';
import { useText } from '../../i18n';
import { fixed, whole } from '../../i18n/format';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Id } from '../../ui/math';
import { Scroll } from '../../ui/Panel';
import { Predict } from '../../ui/Predict';
import { AtLeastZero, Equation, PpmiFormula } from '../../widgets/counting/formulas';
import { Ranking } from '../../widgets/vectors/Ranking';
import { settings } from './settings';
import type { Step } from './steps';
import type { Trace } from './trace';

/** The guess that no context falls. No word is spelled like this. */
const NONE = '-';
const MAX_OPTIONS = 8;

/** The one pair of the eleven sentences whose PMI is negative at a small window. */
const NEGATIVE_EXAMPLE = { word: 'cachorro', window: 3 };

export function Prediction({ row, revealed }: { row: RowTrace; revealed: boolean }) {
  const t = useText().gato;
  const [{ guess }, update] = useSettings(settings);
  const { cells, fallen, firstToLast } = row;
  const contexts = cells
    .map(({ trace }) => trace.context)
    .filter((context, at) => at < MAX_OPTIONS || context === fallen[0]);
  const options = contexts.map((value) => ({ value, label: value }));
  return (
    <Predict
      question={firstToLast ? t.firstToLast : t.whichFalls}
      options={firstToLast ? options : [...options, { value: NONE, label: t.none }]}
      guess={guess}
      onGuess={(guess) => update({ guess })}
      answer={fallen.length ? fallen : NONE}
      revealed={revealed}
    />
  );
}

export function Outcome({ row: { cells, fallen }, revealed }: { row: RowTrace; revealed: boolean }) {
  const t = useText().gato;
  const faller = cells.find(({ trace }) => trace.context === fallen[0]);
  if (!revealed) return <p>{t.beforePrediction}</p>;
  return <p>{faller ? t.fell(faller.trace, faller.overtakenBy, fallen.slice(1)) : t.noneFell}</p>;
}

const negativeIn = ({ cells }: RowTrace) =>
  cells.map(({ trace }) => trace).filter(({ cell }) => cell.pmi < 0);

export function CutWords({ trace: { row, outline } }: { trace: Trace }) {
  const contexts = negativeIn(row).map(({ context }) => context);
  return <p>{useText().gato.cut(contexts, outline.words.length - row.cells.length)}</p>;
}

export function Cut({ trace: { row, input } }: { trace: Trace }) {
  const t = useText().gato;
  const [, update] = useSettings(settings);
  const [first] = negativeIn(row);
  if (first) return <PpmiFormula trace={first} />;
  return (
    <div class="row spread">
      <Equation>
        <Id>PPMI</Id>
        <AtLeastZero>
          <Id>PMI</Id>
        </AtLeastZero>
      </Equation>
      {input.text === settings.text.fallback && (
        <Button
          class="no-print"
          onClick={() => update({ ...NEGATIVE_EXAMPLE, step: 'cut', guess: undefined })}
        >
          {t.seeNegative(NEGATIVE_EXAMPLE.word, NEGATIVE_EXAMPLE.window)}
        </Button>
      )}
    </div>
  );
}

/** The row as bars: by count, then by PPMI in the same order, then sorted again. */
export function Order({ row, step: { stage } }: { row: RowTrace; step: Step }) {
  const t = useText().gato;
  const line = stage === 'predict' ? 'count' : 'ppmi';
  const cells = stage === 'sort' ? row.byPpmi.flatMap((at) => row.cells[at] ?? []) : row.cells;
  const items = cells.map(({ trace: { context, cell } }) => ({
    word: context,
    cosine: cell[line],
    tone: stage === 'sort' && row.fallen.includes(context) ? ('context' as const) : ('above' as const),
  }));
  return (
    <Scroll label={t.lines[line]} class="gato-order">
      <p class="panel-title">{t.lines[line]}</p>
      <Ranking
        label={t.lines[line]}
        items={items}
        max={Math.max(...items.map(({ cosine }) => cosine)) || 1}
        format={line === 'count' ? whole : fixed}
      />
    </Scroll>
  );
}
