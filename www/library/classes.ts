// The classes that a teacher has marked: what was handed in, and their own marks of the written answers.

import { unlessBlocked } from './storage/browser';
import { contentsOf, findItem, listItems, newItem, putItem } from './storage/catalog';
import { type ClassItem, dateOf, type Item, isRecord } from './storage/items';
import { asRecordOf } from './storage/saved';

/** Of the marks and of the hand-ins. */
const FORMAT_VERSION = 1;

export interface Mark {
  /** As it was typed. */
  score: string;
  comment: string;
  /** Stands for the answer that was marked, which a later file may change. */
  of: number;
}

/** Each by its student and its question. */
export type Marks = Record<string, Mark | undefined>;

const isClass = (item?: Item): item is ClassItem => item?.kind === 'class';

export const findClass = (id?: string) => [findItem(id)].find(isClass);

export const latestClass = () =>
  listItems()
    .filter(isClass)
    .sort((a, b) => dateOf(b) - dateOf(a))[0];

export const newClass = (title: string): ClassItem => ({
  ...newItem(title, 0),
  kind: 'class',
  text: '',
  handInBytes: 0,
});

export function marksOf({ text }: ClassItem): Marks {
  const isMark = (mark: unknown) =>
    isRecord(mark) && typeof mark.score === 'string' && typeof mark.comment === 'string';
  return asRecordOf<Mark>(isMark)(unlessBlocked(() => JSON.parse(text).marks));
}

export function setMark(id: string, key: string, mark: Mark): void {
  const item = findClass(id);
  if (!item) return;
  const text = JSON.stringify({ version: FORMAT_VERSION, marks: { ...marksOf(item), [key]: mark } });
  void putItem({ ...item, text, bytes: text.length + item.handInBytes, changed: Date.now() });
}

export async function handInsOf<Contents>(item: ClassItem): Promise<Contents | undefined> {
  return item.handInBytes ? JSON.parse(await (await contentsOf(item.id)).text()) : undefined;
}

export async function setHandIns(item: ClassItem, handIns: object): Promise<void> {
  const contents = new TextEncoder().encode(JSON.stringify({ ...handIns, version: FORMAT_VERSION }));
  const now = findClass(item.id) ?? item;
  await putItem(
    { ...now, handInBytes: contents.length, bytes: now.text.length + contents.length, changed: Date.now() },
    contents,
  );
}
