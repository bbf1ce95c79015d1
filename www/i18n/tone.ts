/** A colour by its meaning. A number is one of the group colours, which repeat after eight. */
export type Tone =
  | 'centre'
  | 'context'
  | 'negative'
  | 'accent'
  | 'ink'
  | 'muted'
  | 'edge'
  | 'good'
  | 'bad'
  | 'above'
  | 'below'
  | number;

const GROUP_COLOURS = 8;

export const toneToken = (tone: Tone) =>
  typeof tone === 'number' ? `--group-${tone % GROUP_COLOURS}` : `--${tone}`;

export const toneColour = (tone: Tone) => `var(${toneToken(tone)})`;
