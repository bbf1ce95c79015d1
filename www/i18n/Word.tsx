import type { ComponentChildren } from 'preact';
import { type Tone, toneColour } from './tone';

interface WordProps {
  tone?: Tone;
  /** As a token in a sentence, rather than a word in a caption. */
  boxed?: boolean;
  children: ComponentChildren;
}

export function Word({ tone = 'ink', boxed, children }: WordProps) {
  return (
    <span class={boxed ? 'word boxed' : 'word'} data-tone={tone} style={{ '--tone': toneColour(tone) }}>
      {children}
    </span>
  );
}
