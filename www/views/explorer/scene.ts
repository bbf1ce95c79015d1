// What each card on the map asks of it.

import type { ComponentChildren } from 'preact';
import type { Vectors } from '../../library/vectors/load';
import type { Drawn } from '../../widgets/map/useMap';
import type { MapLink } from '../../widgets/map/WordMap';
import { spell } from '../../widgets/vectors/words';
import type { Listed } from './lists';
import type { PanelSettings } from './settings';

export interface Scene {
  /** The listed words, and any others that the panel is about. */
  words: readonly string[];
  selected?: string;
  /** When given, all other words fade. */
  spotlight?: readonly string[];
  /** Rings the words whose nearest neighbour the map loses. */
  marksLost?: boolean;
  /** The key to what is drawn. */
  note?: string;
  links(map: Drawn): MapLink[];
  panel(map?: Drawn): ComponentChildren;
}

export type Stage = (vectors: Vectors, listed: Listed, settings: PanelSettings) => Promise<Scene>;

export const including = (listed: Listed, more: readonly string[]) => [
  ...new Set([...listed.words, ...more]),
];

/** The chosen word as the space spells it, or undefined if it lacks it. */
export async function chosenWord(vectors: Vectors, { list, words }: Listed, typed: string) {
  if (typed) return (await spell(vectors.space, [typed]))[0];
  const favourites = ['king', vectors.pack ? 'rei' : 'pai'];
  return favourites.find((word) => list !== 'around' && words.includes(word)) ?? words[0];
}
