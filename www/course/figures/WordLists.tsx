import type { ComponentChildren } from 'preact';
import { useLaterText } from '../../i18n';
import { Word } from '../../i18n/Word';

interface WordListsProps {
  headings: readonly string[];
  /** A list is undefined where that model has no vector for the word. */
  rows: readonly { word: string; note?: string; lists: (ComponentChildren | undefined)[] }[];
}

/** The neighbours of a few words by two models, side by side. */
export function WordLists({ headings, rows }: WordListsProps) {
  const { noVector } = useLaterText().lab;
  return (
    <ul class="word-lists">
      {rows.map(({ word, note, lists }) => (
        <li key={word}>
          <p>
            <Word tone="centre">{word}</Word> {note && <small>{note}</small>}
          </p>
          {lists.map((list, at) => (
            <div key={headings[at]} class="row">
              <strong>{headings[at]}</strong>
              {list ?? <i class="muted">{noVector}</i>}
            </div>
          ))}
        </li>
      ))}
    </ul>
  );
}
