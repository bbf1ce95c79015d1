import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CountWindow } from '../../generated/engine';
import { classes } from '../../ui/classes';
import { flyFrom, prefersStill } from '../../ui/motion';
import { RowTable } from './RowTable';
import { type Lit, litWords, Sentences, tokensIn } from './Sentences';
import { Story } from './Story';
import { type Focus, focusOf, type Step } from './steps';
import type { Trace } from './trace';
import { useUntil } from './useUntil';

function contextsOf({ first, centre, last }: CountWindow): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at).filter((place) => place !== centre);
}

/** The sentences that the focused number comes from; without one, those of the word. */
function litFor({ row, outline }: Trace, focus?: Focus, window?: CountWindow): readonly Lit[] {
  if (focus?.line === 'rowTotal') return row.rowEvidence;
  if (focus?.line === 'total') return row.totalEvidence.map((one) => ({ ...one, centres: [], contexts: [] }));
  const cell = focus && 'cell' in focus ? row.cells[focus.cell] : undefined;
  if (cell && focus?.line === 'column') return cell.columnEvidence.map((one) => ({ ...one, centres: [] }));
  if (cell) return cell.trace.evidence;
  const own = litWords(outline.sentences, [row.word]);
  return own.map((one) =>
    one.sentence === window?.sentence
      ? { ...one, centres: [window.centre], contexts: contextsOf(window) }
      : one,
  );
}

/** A copy of each token in the window travels to its cell, over the panels that would clip it. */
function sendTokens(scene: HTMLElement, window: CountWindow) {
  const tokens = tokensIn(scene, window.sentence);
  for (const token of contextsOf(window).flatMap((place) => tokens[place] ?? [])) {
    const cell = scene.querySelector(`[data-flip="${CSS.escape(`count ${token.textContent}`)}"]`);
    if (!cell) continue;
    const [{ x, y, width, height }, origin] = [cell.getBoundingClientRect(), scene.getBoundingClientRect()];
    if (x + width > origin.right) continue;
    const copy = token.cloneNode(true) as HTMLElement;
    copy.classList.add('gato-traveller');
    copy.ariaHidden = 'true';
    copy.style.left = `${x - origin.x + width / 2}px`;
    copy.style.top = `${y - origin.y + height / 2}px`;
    copy.onanimationend = () => copy.remove();
    scene.append(copy);
    flyFrom(token, copy);
  }
}

interface RowSceneProps {
  trace: Trace;
  step: Step;
  onPick(word: string): void;
}

/** The sentences, the row that they fill and the story of the step. */
export function RowScene({ trace, step, onPick }: RowSceneProps) {
  const scene = useRef<HTMLDivElement>(null);
  const [tapped, setTapped] = useUntil<Focus>([trace, step.stage, step.part]);
  const focus = tapped ?? focusOf(step);
  const window = step.stage === 'windows' ? trace.row.windows[step.done - 1] : undefined;
  useLayoutEffect(() => {
    if (scene.current && window && !prefersStill()) sendTokens(scene.current, window);
  }, [window]);
  const toggle = (target: Focus) =>
    setTapped(JSON.stringify(target) === JSON.stringify(tapped) ? undefined : target);
  return (
    <Story trace={trace} step={step} focus={focus} contexts={window ? contextsOf(window) : []}>
      {(working) => (
        <div ref={scene} class={classes('columns grow gato-scene', step.stage === 'intro' && 'gato-picking')}>
          <Sentences
            sentences={trace.outline.sentences}
            lit={litFor(trace, focus, window)}
            window={window}
            onPick={step.stage === 'intro' ? onPick : undefined}
          />
          <div class="stack">
            <RowTable row={trace.row} step={step} focus={focus} onFocus={toggle} />
            {working}
          </div>
        </div>
      )}
    </Story>
  );
}
