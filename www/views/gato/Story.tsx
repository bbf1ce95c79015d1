import type { ComponentChildren } from 'preact';
import type { CellTrace } from '../../generated/engine';
import { useLanguage, useText } from '../../i18n';
import { significant } from '../../i18n/format';
import { examples } from '../../library/texts/examples';
import { useSettings } from '../../state/settings';
import { Button } from '../../ui/Button';
import { Caption, Panel, Scroll } from '../../ui/Panel';
import { ExpectedFormula, PmiFormula, PpmiFormula } from '../../widgets/counting/formulas';
import { MatrixSketch } from './MatrixSketch';
import { Cut, CutWords, Order, Outcome, Prediction } from './reordering';
import { settings } from './settings';
import type { Focus, Step } from './steps';
import type { Trace } from './trace';

function ObservedAndExpected({ trace: { cell } }: { trace: CellTrace }) {
  const { lines } = useText().gato;
  const longest = Math.max(cell.count, cell.expected);
  return (
    <dl class="gato-bars">
      {(['count', 'expected'] as const).map((line) => (
        <div key={line} data-bar={line} style={{ '--length': `${(100 * cell[line]) / longest}%` }}>
          <dt>{lines[line]}</dt>
          <dd>{significant(cell[line])}</dd>
        </div>
      ))}
    </dl>
  );
}

function Intro({ trace: { row, input } }: { trace: Trace }) {
  const t = useText().gato;
  const [, update] = useSettings(settings);
  const isForeign = useLanguage() !== 'pt' && input.text === settings.text.fallback;
  const text = examples.find(({ name }) => name === 'english')?.text;
  return (
    <>
      {t.intro(row.word, row.windows.length)}
      {isForeign && (
        <Button class="no-print" onClick={() => update({ text, word: undefined, pairs: undefined })}>
          {t.inEnglish}
        </Button>
      )}
    </>
  );
}

type Told = [words: ComponentChildren, working?: ComponentChildren, picture?: ComponentChildren];

interface StoryProps {
  trace: Trace;
  step: Step;
  focus?: Focus;
  /** The places in the current window's sentence that it counts. */
  contexts: readonly number[];
  /** Puts the working and its picture in their place in the scene. */
  children(working: ComponentChildren): ComponentChildren;
}

/** What a step, or a tapped number, has to say: its working beside the row, and its words under the scene. */
export function Story({ trace, step, focus, contexts, children }: StoryProps) {
  const t = useText().gato;
  const { row, outline, input } = trace;

  const tellCell = (line: Focus['line'], cell: CellTrace): Told => {
    const sketch = <MatrixSketch trace={trace} column={cell.context} />;
    if (line === 'count') return [<p key="count">{t.count(cell)}</p>, undefined, sketch];
    if (line === 'column') return [<p key="column">{t.columnTotal(cell)}</p>, undefined, sketch];
    const words = <p>{line === 'expected' ? t.expected(cell) : t.pmi(cell)}</p>;
    const working = (
      <>
        {line !== 'ppmi' && <ExpectedFormula trace={cell} />}
        {line !== 'expected' && <PmiFormula trace={cell} asRatio />}
        {line === 'ppmi' && <PpmiFormula trace={cell} />}
      </>
    );
    return [words, working, <ObservedAndExpected key="bars" trace={cell} />];
  };

  const tellWindow = () => {
    const tokens = outline.sentences[row.windows[step.done - 1]?.sentence ?? 0] ?? [];
    const counted = contexts.map((place) => tokens[place] ?? '');
    const others = step.done - step.part - 1;
    const isLast = step.done === row.windows.length;
    return (
      <>
        <p>{t.window(row.word, input.window, counted)}</p>
        {others > 0 && <p>{t.otherWindows(others)}</p>}
        {isLast && <p>{row.cells.length ? t.rowDone(row.cells.length, outline.words.length) : t.alone}</p>}
      </>
    );
  };

  const tell = (): Told => {
    const cell = focus && 'cell' in focus ? row.cells[focus.cell] : undefined;
    if (focus && cell) return tellCell(focus.line, cell.trace);
    const sketch = <MatrixSketch trace={trace} whole={focus?.line === 'total'} />;
    if (focus)
      return [
        <p key="total">
          {focus.line === 'total' ? t.grandTotal(row.total) : t.rowTotal(row.word, row.rowTotal)}
        </p>,
        undefined,
        sketch,
      ];
    if (step.stage === 'intro') return [<Intro key="intro" trace={trace} />];
    if (step.stage === 'windows') return [tellWindow()];
    const order = <Order row={row} step={step} />;
    if (step.stage === 'cut')
      return [<CutWords key="words" trace={trace} />, <Cut key="cut" trace={trace} />, order];
    const isSorted = step.stage === 'sort';
    return [
      <Outcome key="outcome" row={row} revealed={isSorted} />,
      <Prediction key="prediction" row={row} revealed={isSorted} />,
      order,
    ];
  };

  const [words, working, picture] = tell();
  return (
    <>
      {children(
        picture && (
          <Panel class="grow gato-working">
            {working && (
              <Scroll label={t.explanation} class="stack">
                {working}
              </Scroll>
            )}
            {picture}
          </Panel>
        ),
      )}
      <Caption class="gato-story">{words}</Caption>
    </>
  );
}
