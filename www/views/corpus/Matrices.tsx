import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { engine } from '../../engine/pool';
import type { CellTrace, ChainInput, ChainMatrix, ChainOutline } from '../../generated/engine';
import { useText } from '../../i18n';
import { exampleOf, type Pair } from '../../library/texts/examples';
import { MAX_TEXT_LENGTH } from '../../library/texts/setting';
import { useMirrored } from '../../state/mirrored';
import { integer, useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Tucked } from '../../ui/drawer';
import { Panel, Scroll } from '../../ui/Panel';
import { ChainFigure } from '../../widgets/counting/ChainFigure';
import { chainSettings, chooseCell, type Traced } from '../../widgets/counting/chain';
import { CountFormula, PmiFormula, PpmiFormula } from '../../widgets/counting/formulas';
import { chainOf } from '../../widgets/counting/python';
import { EvidenceList, placesOf } from '../../widgets/counting/Sentence';
import { HeatMap } from '../../widgets/figure/HeatMap';
import { InPython } from '../../widgets/python/InPython';

const settings = { ...chainSettings, sentence: integer(1, MAX_TEXT_LENGTH, 1) };

const STACKING_MS = 450;

/** A second decimal would not be legible on a projector. The chosen cell shows it beside the matrix. */
const decimals = (matrix: ChainMatrix) => (matrix === 'bag' || matrix === 'counts' ? 0 : 1);

interface MatrixLayoutProps {
  matrix: ChainMatrix;
  outline: ChainOutline;
  values: Float32Array;
  /** The names of the rows, where they are not the words. */
  rows?: readonly string[];
  selected: readonly [row: number, column: number];
  /** The words whose rows are outlined. */
  outlined?: readonly string[];
  onSelect(row: number, column: string): void;
  /** What the panel beside the matrix says. */
  children: ComponentChildren;
}

function MatrixLayout({ matrix, outline: { words }, rows = words, onSelect, ...rest }: MatrixLayoutProps) {
  const t = useText().corpus;
  return (
    <div class="columns grow chain-matrix">
      <Panel>
        <HeatMap
          label={t.matrices[matrix]}
          rows={rows}
          columns={words}
          values={rest.values}
          digits={decimals(matrix)}
          showsZeros={matrix === 'pmi'}
          selected={rest.selected}
          highlighted={rest.outlined?.flatMap((word) =>
            words.map((_, column) => [rows.indexOf(word), column] as const),
          )}
          onSelect={([row, column]) => onSelect(row, words[column] ?? '')}
        />
      </Panel>
      <Panel title={t.matrices[matrix]}>
        <Scroll label={t.chosenCell} class="stack grow chain-story">
          {rest.children}
        </Scroll>
      </Panel>
    </div>
  );
}

/** A words × contexts matrix whose chosen cell is kept in the settings. */
export function WordMatrix(
  props: Pick<MatrixLayoutProps, 'matrix' | 'outline' | 'values' | 'rows' | 'outlined' | 'children'> & {
    cell: Pair;
  },
) {
  const [, update] = useSettings(chainSettings);
  const { words } = props.outline;
  const { rows = words } = props;
  return (
    <MatrixLayout
      {...props}
      selected={[rows.indexOf(props.cell[0]), words.indexOf(props.cell[1])]}
      onSelect={(row, context) => update({ word: rows[row], context })}
    />
  );
}

type Counted = 'counts' | 'pmi' | 'ppmi';

function CellStory({
  matrix,
  trace,
  outline,
  input,
  isBrief,
}: Traced<{ matrix: Counted; trace: CellTrace; isBrief?: boolean }>) {
  const t = useText().corpus;
  return (
    <>
      {matrix === 'counts' ? (
        <InPython of="show_counts" with={chainOf(input)} />
      ) : (
        <InPython
          of="show_pmi"
          with={{ ...chainOf(input), positive: matrix === 'ppmi', word: trace.word, context: trace.context }}
        />
      )}
      {!isBrief && <p>{t.about[matrix](outline, input.window)}</p>}
      {outline.alone.length > 0 && <p class="muted">{t.alone(outline.alone)}</p>}
      {!isBrief && <hr />}
      {matrix === 'counts' ? <CountFormula trace={trace} /> : <PmiFormula trace={trace} />}
      {matrix === 'ppmi' && <PpmiFormula trace={trace} />}
      {matrix === 'pmi' && trace.cell.count > 0 && <p class="muted">{t.operands(trace)}</p>}
      {trace.cell.count > 0 ? (
        <EvidenceList sentences={outline.sentences} evidence={trace.evidence} />
      ) : (
        <p>{t.neverMet(trace.word, trace.context)}</p>
      )}
    </>
  );
}

type Answer = Traced<{ matrix: Counted; cell: Pair; values: Float32Array; trace: CellTrace }>;

/** The counts, which can be built again before the reader's eyes, a word's row at a time. */
function Stacking({ only, ...answer }: Answer & { only?: readonly string[] }) {
  const t = useText().corpus;
  const { words } = answer.outline;
  const [shown, setShown] = useMirrored('stacked', 0);
  const isStacking = shown > 0 && shown < words.length;
  useEffect(() => {
    const timer = isStacking ? setTimeout(() => setShown(shown + 1), STACKING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown, isStacking]);
  const rows = isStacking ? words.slice(0, shown) : (only ?? words);
  const rowOf = (word: string) => {
    const start = words.indexOf(word) * words.length;
    return [...answer.values.subarray(start, start + words.length)];
  };
  const values = useMemo(() => Float32Array.from(rows.flatMap(rowOf)), [answer.values, rows.join()]);
  return (
    <WordMatrix {...answer} values={values} rows={rows}>
      <CellStory {...answer} isBrief={rows !== words} />
      <Tucked>
        <Button icon={isStacking ? 'step' : 'play'} onClick={() => setShown(isStacking ? 0 : 1)}>
          {t.stack}
        </Button>
      </Tucked>
    </WordMatrix>
  );
}

/** The counts, their PMI or their PPMI, beside the story of the chosen cell. `rows` shows only so many of the counts. */
export function CountMatrix({ matrix, rows }: { matrix: Counted; rows?: number }) {
  const [{ word, context }] = useSettings(chainSettings);
  const ask = async (input: ChainInput, outline: ChainOutline) => {
    const telling =
      exampleOf(outline.words)
        ?.pairs.flat()
        .filter((one) => outline.words.includes(one)) ?? [];
    const only = rows === undefined ? undefined : [...new Set([...telling, ...outline.words])].slice(0, rows);
    const cell = chooseCell(outline, [!only || only.includes(word) ? word : (only.at(-1) ?? ''), context]);
    const [values, trace] = await Promise.all([
      engine().chainMatrix(input, matrix),
      engine().chainCell(input, ...cell),
    ]);
    return { matrix, cell, values, trace, only };
  };
  return (
    <ChainFigure ask={ask} inputs={[matrix, word, context, rows]}>
      {(answer) =>
        matrix === 'counts' ? (
          <Stacking {...answer} />
        ) : (
          <WordMatrix {...answer}>
            <CellStory {...answer} />
          </WordMatrix>
        )
      }
    </ChainFigure>
  );
}

function Bag({
  input,
  outline,
  values,
  word,
  row,
}: Traced<{ values: Float32Array; word: string; row: number }>) {
  const t = useText().corpus;
  const [, update] = useSettings(settings);
  const { sentences, words } = outline;
  const column = words.indexOf(word);
  const count = values[row * words.length + column] ?? 0;
  const centres = placesOf(sentences[row] ?? [], [word]);
  return (
    <MatrixLayout
      matrix="bag"
      {...{ outline, values }}
      rows={sentences.map((_, at) => t.sentence(at + 1))}
      selected={[row, column]}
      onSelect={(row, word) => update({ sentence: row + 1, word })}
    >
      <InPython of="show_bag" with={{ text: input.text }} />
      <p>{t.about.bag}</p>
      <hr />
      <p>{t.inSentence(word, count, row + 1)}</p>
      <EvidenceList
        sentences={sentences}
        evidence={[{ sentence: row, pairs: count, centres, contexts: [] }]}
      />
    </MatrixLayout>
  );
}

/** Sentences × words. */
export function BagMatrix() {
  const [{ word, sentence }] = useSettings(settings);
  const ask = async (input: ChainInput, outline: ChainOutline) => ({
    values: await engine().chainMatrix(input, 'bag'),
    word: chooseCell(outline, [word, ''])[0],
    row: Math.min(sentence, outline.sentences.length) - 1,
  });
  return (
    <ChainFigure ask={ask} inputs={[word, sentence]}>
      {(answer) => <Bag {...answer} />}
    </ChainFigure>
  );
}
