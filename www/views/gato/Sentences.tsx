import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CountWindow } from '../../generated/engine';
import { useText } from '../../i18n';
import { whole } from '../../i18n/format';
import { classes } from '../../ui/classes';
import { Panel, Scroll } from '../../ui/Panel';
import { useSize } from '../../ui/useSize';
import { type Marks, placesOf, Sentence } from '../../widgets/counting/Sentence';
import { reveal } from './reveal';

/** A sentence that a step draws attention to, and how many pairs it adds. */
export interface Lit extends Marks {
  sentence: number;
  pairs?: number;
}

export function litWords(sentences: readonly string[][], words: readonly string[]): Lit[] {
  return sentences
    .map((tokens, sentence) => ({ sentence, centres: placesOf(tokens, words), contexts: [] }))
    .filter(({ centres }) => centres.length);
}

export const tokensIn = (root: Element | null, sentence: number) => [
  ...(root?.querySelectorAll<HTMLElement>(`[data-sentence="${sentence}"] .word`) ?? []),
];

function frameStyle(list: HTMLElement, { sentence, first, last }: CountWindow) {
  const origin = list.getBoundingClientRect();
  const boxes = tokensIn(list, sentence)
    .slice(first, last + 1)
    .map((token) => token.getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  // A preview shows its slide smaller than it is laid out.
  const px = (length: number) => `${(length * list.offsetWidth) / origin.width}px`;
  return {
    // Around a window that wraps, a frame would also take in words that it does not count.
    visibility: boxes.every(({ y, height }) => y - top < height / 2) ? 'visible' : 'hidden',
    left: px(left - origin.x),
    top: px(top - origin.y),
    width: px(Math.max(...boxes.map(({ right }) => right)) - left),
    height: px(Math.max(...boxes.map(({ bottom }) => bottom)) - top),
  };
}

interface SentencesProps {
  sentences: readonly string[][];
  lit: readonly Lit[];
  /** Where the window stands. */
  window?: CountWindow;
  /** While a word can be picked, no sentence steps back. */
  onPick?(word: string): void;
}

export function Sentences({ sentences, lit, window, onPick }: SentencesProps) {
  const t = useText().gato;
  const [list] = useSize();
  const frame = useRef<HTMLDivElement>(null);
  const bySentence = new Map(lit.map((one) => [one.sentence, one]));
  useLayoutEffect(() => {
    if (list.current && frame.current && window) {
      Object.assign(frame.current.style, frameStyle(list.current, window));
    }
  });
  const sentence = window?.sentence ?? lit[0]?.sentence ?? 0;
  const place = window?.centre ?? lit[0]?.centres[0] ?? 0;
  useLayoutEffect(() => reveal(tokensIn(list.current, sentence)[place]), [sentence, place]);
  return (
    <Panel class="gato-sentences">
      <Scroll label={t.sentences} class="grow">
        <div ref={list} class="gato-lines" style={{ '--lines': String(sentences.length) }}>
          {sentences.map((tokens, at) => {
            const marks = bySentence.get(at);
            return (
              <p key={at} data-sentence={at} class={classes(!marks && !onPick && 'gato-aside')}>
                <Sentence tokens={tokens} marks={marks} onPick={onPick} />
                <span class="chain-tally">{marks?.pairs !== undefined && `+${whole(marks.pairs)}`}</span>
              </p>
            );
          })}
          {window && <div ref={frame} class="gato-window" />}
        </div>
      </Scroll>
    </Panel>
  );
}
