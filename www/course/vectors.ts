// Which pretrained vectors a course is about, and its words for them.

import { defaultVectors, vectorsPack } from '../engine/packs';
import { isItemId } from '../library/storage/items';
import { place } from '../state/location';

/** Those that the course chose, if this site has them. */
export const usualVectors = (chosen?: string) => vectorsPack(chosen)?.name ?? defaultVectors();

/** The same, unless the reader has switched to others. */
export function vectorsFor(chosen?: string): string {
  const { space = '' } = place.get().query;
  return vectorsPack(space) || isItemId(space) ? space : usualVectors(chosen);
}

/** The site's own, for what can't be done on the reader's. */
export const packFor = (chosen?: string) => vectorsPack(vectorsFor(chosen))?.name ?? usualVectors(chosen);

export const languageOf = (vectors: string) => vectorsPack(vectors)?.language ?? 'en';

/** `rei|king` is the first on Portuguese vectors, and the second on English ones. */
export function wordFor(written: string, vectors: string): string {
  const [portuguese = written, english = written, more] = written.split('|');
  return more !== undefined || english === written
    ? written
    : languageOf(vectors) === 'pt'
      ? portuguese
      : english;
}

/** With each such pair settled. On the reader's own vectors, a figure chooses its words itself. */
export function settingsFor(given: Record<string, string>, vectors: string): Record<string, string> {
  const entries = Object.entries(given).flatMap(([name, value]) => {
    const word = ['text', 'sentence'].includes(name) ? value : wordFor(value, vectors);
    return word !== value && isItemId(vectors) ? [] : [[name, word]];
  });
  return Object.fromEntries(entries);
}

/** Whether `vectors=NAMES` holds: each is a pack, `english` for either English one, or `own` for the reader's. */
export function isAmong(vectors: string, names: string): boolean {
  const pack = vectorsPack(vectors);
  const its = pack ? [pack.name, pack.language === 'en' && 'english'] : ['own'];
  return names.split(/[\s,]+/).some((name) => its.includes(name));
}
