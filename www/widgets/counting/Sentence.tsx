import type { Evidence } from '../../generated/engine';
import { useText } from '../../i18n';
import { whole } from '../../i18n/format';
import { Word } from '../../i18n/Word';

export type Marks = Pick<Evidence, 'centres' | 'contexts'>;

export const placesOf = (tokens: readonly string[], words: readonly string[]) =>
  tokens.flatMap((token, place) => (words.includes(token) ? place : []));

interface SentenceProps {
  tokens: readonly string[];
  marks?: Marks;
  /** A shortcut for the pointer: the view also has a list of words for the keyboard. */
  onPick?(word: string): void;
}

export function Sentence({ tokens, marks, onPick }: SentenceProps) {
  const toneAt = (place: number) =>
    marks?.centres.includes(place) ? 'centre' : marks?.contexts.includes(place) ? 'context' : undefined;
  return (
    <span class="chain-sentence">
      {tokens.map((token, place) => {
        const word = (
          <Word boxed tone={toneAt(place)}>
            {token}
          </Word>
        );
        return onPick ? (
          <button key={place} type="button" tabIndex={-1} onClick={() => onPick(token)}>
            {word}
          </button>
        ) : (
          word
        );
      })}
    </span>
  );
}

const MAX_SENTENCES = 12;
/** Of a long sentence, only so many words are shown, from a little before its first mark. */
const MAX_WORDS = 24;
const LEAD_IN = 2;

function Excerpt({ tokens, evidence }: { tokens: readonly string[]; evidence: Evidence }) {
  const firstMark = Math.min(...evidence.centres, ...evidence.contexts);
  const start = tokens.length > MAX_WORDS ? Math.max(0, firstMark - LEAD_IN) : 0;
  const shift = (places: number[]) => places.map((place) => place - start);
  const shown = tokens.slice(start, start + MAX_WORDS);
  return (
    <Sentence
      tokens={start + MAX_WORDS < tokens.length ? [...shown, '…'] : shown}
      marks={{ centres: shift(evidence.centres), contexts: shift(evidence.contexts) }}
    />
  );
}

/** The sentences that filled a cell, each with what it added. */
export function EvidenceList({ sentences, evidence }: { sentences: string[][]; evidence: Evidence[] }) {
  const t = useText().corpus;
  return (
    <ul class="chain-evidence">
      {evidence.slice(0, MAX_SENTENCES).map((one) => (
        <li key={one.sentence}>
          <Excerpt tokens={sentences[one.sentence] ?? []} evidence={one} />
          <span class="chain-tally">+{whole(one.pairs)}</span>
        </li>
      ))}
      {evidence.length > MAX_SENTENCES && (
        <li class="muted">{t.moreSentences(evidence.length - MAX_SENTENCES)}</li>
      )}
    </ul>
  );
}
