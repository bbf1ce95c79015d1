import { choice, flag, integer, longText, text, type Values } from '../../state/settings';
import { analogySettings } from '../../widgets/vectors/AnalogyFields';
import { editable } from '../../widgets/vectors/words';

export const MAX_WORDS = 2000;
export const MAX_PERPLEXITY = 100;
export const MAX_SEED = 9999;

export const LISTS = ['themes', 'lab', 'commonest', 'around', 'none'] as const;
export const PANELS = ['neighbours', 'analogy', 'offsets', 'lost'] as const;
export const RELATIONS = ['capitals', 'gender', 'past', 'comparatives', 'languages'] as const;
export const CASES = ['map', 'similar', 'senses', 'order', 'maps'] as const;

export const listSettings = {
  list: choice(LISTS, 'themes'),
  size: integer(2, MAX_WORDS, 100),
  around: text(''),
  /** Unlimited in length, since a longer list is cut at MAX_WORDS with a message. */
  add: longText('', Number.POSITIVE_INFINITY),
  drop: longText(''),
};

export const mapSettings = {
  method: choice(['pca', 'tsne'], 'pca'),
  /** 0 leaves it to the list and the engine. */
  perplexity: integer(0, MAX_PERPLEXITY, 0),
  seed: integer(0, MAX_SEED, 0),
};

export const panelSettings = {
  panel: choice(PANELS, 'neighbours'),
  word: text(''),
  other: text(''),
  ...analogySettings,
  exclude: flag(true),
  relation: choice(RELATIONS, 'capitals'),
  pairs: editable(),
  alone: flag(true),
};

export const caseSettings = { case: choice(CASES, 'map') };

export type ListSettings = Values<typeof listSettings>;
export type PanelSettings = Values<typeof panelSettings>;
