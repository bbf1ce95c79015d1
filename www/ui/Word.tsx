import type { ComponentChildren } from 'preact';
import { classes } from './classes';
import { type Tone, toneColour } from './tone';

interface WordProps {
  tone?: Tone;
  /** As a token in a sentence, rather than a word in a caption. */
  boxed?: boolean;
  children: ComponentChildren;
}

export function Word({ tone = 'ink', boxed, children }: WordProps) {
  return (
    <span class={classes('word', boxed && 'boxed')} data-tone={tone} style={{ '--tone': toneColour(tone) }}>
      {children}
    </span>
  );
}
