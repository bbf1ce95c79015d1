import type { ExampleExcerpt, WindowExample } from '../../generated/engine';
import type { Tone } from '../../i18n/tone';
import { Word } from '../../i18n/Word';

/** Which words ask and which answer: skip-gram goes from the centre to a context, and CBOW the other way. */
export const roles = (cbow: boolean): { input: Tone; target: Tone } =>
  cbow ? { input: 'context', target: 'centre' } : { input: 'centre', target: 'context' };

export function Token({ word, at, example }: { word: string; at: number; example: WindowExample }) {
  const tone = at === example.centre ? 'centre' : example.contexts.includes(at) ? 'context' : undefined;
  return tone ? (
    <Word boxed tone={tone}>
      {word}
    </Word>
  ) : (
    <span class="w2v-outside">{word}</span>
  );
}

/** An example in its sentence. */
export function Excerpt({ words, example }: ExampleExcerpt) {
  return (
    <span class="w2v-excerpt">
      {words.map((word, at) => (
        <Token key={at} word={word} at={at} example={example} />
      ))}
    </span>
  );
}
