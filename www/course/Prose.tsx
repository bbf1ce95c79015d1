import type { Tone } from '../i18n/tone';
import { Word } from '../i18n/Word';

const MARKS = /(\*[^*]+\*|\{\w+:[^}]+\})/;
const TONES: Tone[] = ['centre', 'context', 'negative'];

/** `*gato*` is a word being talked about; `{centre:gato}`, `{context:…}` and `{negative:…}` wear their colours. */
export function Marked({ text, boxed }: { text: string; boxed?: boolean }) {
  const draw = (part: string, index: number) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('*')) return <i key={index}>{part.slice(1, -1)}</i>;
    const [name, words] = part.slice(1, -1).split(':');
    return (
      <Word key={index} tone={TONES.find((tone) => tone === name)} boxed={boxed}>
        {words}
      </Word>
    );
  };
  return <>{text.split(MARKS).map(draw)}</>;
}

export const unmarked = (text: string) => text.replace(/\*|\{\w+:|\}/g, '').replace(/\s+/g, ' ');

/** A blank line starts a paragraph. */
export function Prose({ text }: { text: string }) {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
  return (
    <>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>
          <Marked text={paragraph} />
        </p>
      ))}
    </>
  );
}
