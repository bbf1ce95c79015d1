// Texts and lists that are typed into a field become items as they are typed.

import { changeItem, freeTitle, listItems, newItem, putItem } from './catalog';
import { dateOf, type Item, type ListForm, type ListItem, type TextItem } from './items';

export type Form = ListForm | 'text';
export type TypedItem = (TextItem | ListItem) & { text: string };

const TITLE_LENGTH = 32;

/** Its opening words. */
export function titleFor(text: string): string {
  const lines = text
    .trim()
    .slice(0, 4 * TITLE_LENGTH)
    .split(/\s*\n\s*/);
  const letters = [...lines.join(' · ').replace(/\s+/g, ' ')];
  const opening = letters.slice(0, TITLE_LENGTH).join('');
  return letters.length > TITLE_LENGTH ? `${opening.replace(/[ ·]+\S*$/, '')}…` : opening;
}

const formOf = (item: Item) => (item.kind === 'list' ? item.form : item.kind);

/** The latest first. */
export function typedItems(form: Form): TypedItem[] {
  return listItems()
    .filter((item): item is TypedItem => formOf(item) === form && 'text' in item)
    .sort((a, b) => dateOf(b) - dateOf(a));
}

/** How many characters of `before` the change took out. */
function takenOut(before: string, now: string): number {
  const most = Math.min(before.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === now[start]) start++;
  while (start + end < most && before.at(-1 - end) === now.at(-1 - end)) end++;
  return before.length - start - end;
}

export const isKeystroke = (before: string, now: string) =>
  takenOut(before, now) <= 1 && takenOut(now, before) <= 1;

/**
 * Keeps what a field now holds, and returns its item's id. An edit changes the item that the field held before,
 * but replacing most of it, or emptying it, leaves that item as it was.
 */
export function keepTyped(form: Form, before: string | undefined, text: string): string | undefined {
  if (!text.trim()) return undefined;
  const items = typedItems(form);
  const [held, same] = [before, text].map((wanted) => items.find((item) => item.text === wanted));
  const bytes = new Blob([text]).size;
  const isEdit =
    held && (isKeystroke(held.text, text) || (!same && takenOut(held.text, text) <= held.text.length / 2));
  if (isEdit && held.text !== text) {
    // A title that came from a file stays.
    const title = held.title.startsWith(titleFor(held.text))
      ? freeTitle(titleFor(text), held.id)
      : held.title;
    changeItem(held.id, {
      text,
      title,
      bytes,
      changed: Math.max(Date.now(), dateOf(held) + 1),
      survey: undefined,
    });
    return held.id;
  }
  if (same) return same.id;
  const item = { ...newItem(titleFor(text), bytes), text };
  void putItem(form === 'text' ? { ...item, kind: 'text', reading: {} } : { ...item, kind: 'list', form });
  return item.id;
}
