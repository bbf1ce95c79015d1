// The teacher's courses. The one that they last worked on is `mine`.

import { getText } from '../i18n';
import { useStore } from '../state/store';
import { contentsOf, findItem, freeTitle, listItems, newItem, putItem, useItems } from './storage/catalog';
import { current, makeCurrent } from './storage/current';
import { type CourseItem, dateOf, isCourse, VERSION } from './storage/items';
import { asStrings } from './storage/saved';

type Pictures = Record<string, string>;

export function myCourse(): CourseItem | undefined {
  const own = listItems()
    .filter(isCourse)
    .filter(({ isReceived }) => !isReceived);
  return own.find(({ id }) => id === current.get().course) ?? own.sort((a, b) => dateOf(b) - dateOf(a))[0];
}

export async function picturesOf(item: CourseItem): Promise<Pictures> {
  return item.pictureBytes ? asStrings(JSON.parse(await (await contentsOf(item.id)).text())) : {};
}

interface Change {
  text?: string;
  title?: string;
  pictures?: Pictures;
}

/** Resolves once it is stored, or has been refused. */
export function changeCourse(
  item: CourseItem,
  { text = item.text, title, pictures }: Change,
): Promise<boolean> {
  const contents =
    pictures && Object.keys(pictures).length > 0
      ? new TextEncoder().encode(JSON.stringify(pictures))
      : undefined;
  const pictureBytes = contents?.length ?? item.pictureBytes;
  const bytes = new Blob([text]).size + (pictureBytes ?? 0);
  const named = title ? freeTitle(title, item.id) : item.title;
  const changed = Math.max(Date.now(), dateOf(item) + 1);
  return putItem({ ...item, version: VERSION, title: named, text, pictureBytes, bytes, changed }, contents);
}

/** Replaces nothing. Unless it `isReceived`, it becomes the user's own. Gives its id. */
export async function addCourse(
  { text = '', title, pictures = {} }: Change,
  isReceived?: true,
): Promise<string> {
  const isBare = Object.keys(pictures).length === 0;
  const known = listItems()
    .filter(isCourse)
    .find((item) => item.text === text && item.isReceived === isReceived && isBare && !item.pictureBytes);
  const item: CourseItem = known ?? {
    ...newItem(title || getText().ui.library.myCourse, 0),
    kind: 'course',
    text,
    isReceived,
  };
  if (!isReceived) makeCurrent({ course: item.id });
  if (!known) await changeCourse(item, { pictures });
  return item.id;
}

/** The component renders again when it changes, or when another becomes the user's own. */
export function useMyCourse(): CourseItem | undefined {
  useItems();
  useStore(current);
  return myCourse();
}

export const findCourse = (id: string) => [findItem(id)].find(isCourse);

/** At the end of the user's course, which this starts if there is none. */
export async function addToMyCourse(section: string): Promise<void> {
  const item = myCourse();
  if (item) await changeCourse(item, { text: `${item.text.trimEnd()}\n\n${section}\n` });
  else await addCourse({ text: `---\ntitle: ${getText().ui.library.myCourse}\n---\n\n${section}\n` });
}
