import type { ComponentChildren } from 'preact';
import { useText } from '../../i18n';
import { fixed } from '../../i18n/format';
import { type Tone, toneColour } from '../../i18n/tone';
import { classes } from '../../ui/classes';
import { useFlip } from '../../ui/motion';

export interface Ranked {
  word: string;
  cosine: number;
  tone?: Tone;
  /** A remark after the word. */
  note?: ComponentChildren;
}

interface RankingProps {
  label: string;
  items: readonly Ranked[];
  tone?: Tone;
  /** The value that fills a bar. */
  max?: number;
  format?(value: number): string;
  selected?: string;
  onSelect?(word: string): void;
}

/** Words with a bar and a number each, which slide when their order changes. */
export function Ranking({
  label,
  items,
  tone = 'context',
  max = 1,
  format = fixed,
  selected,
  onSelect,
}: RankingProps) {
  useText();
  const ref = useFlip<HTMLOListElement>(items.map(({ word }) => word).join(' '));
  const Row = onSelect ? 'button' : 'div';
  return (
    <ol class="ranking" aria-label={label} ref={ref}>
      {items.map(({ word, cosine, note, tone: own }) => (
        <li key={word} data-flip={word} style={{ '--tone': toneColour(own ?? tone) }}>
          <Row
            class="ranking-row"
            aria-current={word === selected}
            onClick={onSelect && (() => onSelect(word))}
          >
            <span>
              <span class="ranking-word">{word}</span> {note && <span class="muted">{note}</span>}
            </span>
            <span
              class={classes('ranking-bar', cosine < 0 && 'below-zero')}
              style={{ width: `${Math.min(1, Math.abs(cosine) / max || 0) * 100}%` }}
            />
            <span class="ranking-value">{format(cosine)}</span>
          </Row>
        </li>
      ))}
    </ol>
  );
}
