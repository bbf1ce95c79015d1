import { choice, flag, integer, longText, text, type Values } from '../../state/settings';
import { zoomField } from '../../widgets/map/useZoom';
import { analogySettings } from '../../widgets/vectors/question';
import { editable } from '../../widgets/vectors/words';

export const MAX_WORDS = 5000;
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
  method: choice(['pca', 'tsne', '3d'], 'pca'),
  /** 0 leaves it to the list and the engine. */
  perplexity: integer(0, MAX_PERPLEXITY, 0),
  seed: integer(0, MAX_SEED, 0),
};

export const viewSettings = {
  zoom: zoomField,
  /** How the 3-D view is turned about its upright axis, and how high it is seen from, in degrees. */
  turn: integer(-180, 180, -20),
  tilt: integer(0, 90, 25),
};

export const panelSettings = {
  panel: choice(PANELS, 'neighbours'),
  word: text(''),
  other: text(''),
  ...analogySettings,
  /** Any other expression than a − b + c. */
  sum: text(''),
  exclude: flag(true),
  relation: choice(RELATIONS, 'capitals'),
  pairs: editable(),
  alone: flag(true),
};

export const caseSettings = { case: choice(CASES, 'map') };

export type ListSettings = Values<typeof listSettings>;
export type PanelSettings = Values<typeof panelSettings>;
