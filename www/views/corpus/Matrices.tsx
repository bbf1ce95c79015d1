import type { ComponentChildren } from 'preact';
import { engine } from '../../engine/pool';
import type { CellTrace, ChainInput, ChainMatrix, ChainOutline } from '../../generated/engine';
import { useText } from '../../i18n';
import type { Pair } from '../../library/texts/examples';
import { MAX_TEXT_LENGTH } from '../../library/texts/setting';
import { integer, useSettings } from '../../state/settings';
import { Panel, Scroll } from '../../ui/Panel';
import { ChainFigure } from '../../widgets/counting/ChainFigure';
import { chainSettings, chooseCell, type Traced } from '../../widgets/counting/chain';
import { CountFormula, PmiFormula, PpmiFormula } from '../../widgets/counting/formulas';
import { EvidenceList, placesOf } from '../../widgets/counting/Sentence';
import { HeatMap } from '../../widgets/figure/HeatMap';

const settings = { ...chainSettings, sentence: integer(1, MAX_TEXT_LENGTH, 1) };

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
  props: Pick<MatrixLayoutProps, 'matrix' | 'outline' | 'values' | 'outlined' | 'children'> & { cell: Pair },
) {
  const [, update] = useSettings(chainSettings);
  const { words } = props.outline;
  return (
    <MatrixLayout
      {...props}
      selected={[words.indexOf(props.cell[0]), words.indexOf(props.cell[1])]}
      onSelect={(row, context) => update({ word: words[row], context })}
    />
  );
}

type Counted = 'counts' | 'pmi' | 'ppmi';

function CellStory({ matrix, trace, outline, input }: Traced<{ matrix: Counted; trace: CellTrace }>) {
  const t = useText().corpus;
  return (
    <>
      <p>{t.about[matrix](outline, input.window)}</p>
      {outline.alone.length > 0 && <p class="muted">{t.alone(outline.alone)}</p>}
      <hr />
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

/** The counts, their PMI or their PPMI, beside the story of the chosen cell. */
export function CountMatrix({ matrix }: { matrix: Counted }) {
  const [{ word, context }] = useSettings(chainSettings);
  const ask = async (input: ChainInput, outline: ChainOutline) => {
    const cell = chooseCell(outline, [word, context]);
    const [values, trace] = await Promise.all([
      engine().chainMatrix(input, matrix),
      engine().chainCell(input, ...cell),
    ]);
    return { matrix, cell, values, trace };
  };
  return (
    <ChainFigure ask={ask} inputs={[matrix, word, context]}>
      {(answer) => (
        <WordMatrix {...answer}>
          <CellStory {...answer} />
        </WordMatrix>
      )}
    </ChainFigure>
  );
}

function Bag({ outline, values, word, row }: Traced<{ values: Float32Array; word: string; row: number }>) {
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
