// The library in IndexedDB: each item under one key, and its contents, if it has any, under another.

import { createStore, delMany, get, getMany, keys, setMany } from 'idb-keyval';
import { nameOf } from '../../engine/blobs';
import { unlessBlocked } from './browser';
import { type Item, isItem, type TextItem, type TextSurvey, VERSION } from './items';

export type Contents = ArrayBuffer | Uint8Array<ArrayBuffer> | Blob;

const ITEM = 'entry/';
const CONTENTS = 'vectors/';
const store = createStore('tiquira', 'shelf');

export const sizeOf = (contents?: Contents) =>
  contents instanceof Blob ? contents.size : (contents?.byteLength ?? 0);

export const readContents = (id: string) => get<Contents>(CONTENTS + id, store);

/** In one transaction, so that a failure leaves all as it was. */
export function writeItem(item: Item, contents?: Contents): Promise<void> {
  const records: [string, unknown][] = [
    [ITEM + item.id, (item.kind === 'damaged' && !item.removed && item.stored) || item],
  ];
  return setMany(contents ? [...records, [CONTENTS + item.id, contents]] : records, store);
}

export const eraseItem = (id: string) => delMany([ITEM + id, CONTENTS + id], store);

/** What is not an item stays as it is stored, and is listed as damaged. */
export async function readItem(id: string): Promise<Item | undefined> {
  const stored = await get<unknown>(ITEM + id, store);
  if (isItem(stored) && stored.id === id)
    return { ...stored, bytes: stored.bytes ?? sizeOf(await readContents(id)) };
  if (stored === undefined) return undefined;
  const text = unlessBlocked(() => JSON.stringify(stored)) ?? '';
  return { version: VERSION, id, kind: 'damaged', title: '', text, stored, bytes: text.length, created: 0 };
}

export async function readItems(): Promise<Item[]> {
  const ids = (await keys(store)).flatMap((key) =>
    String(key).startsWith(ITEM) ? String(key).slice(ITEM.length) : [],
  );
  return (await Promise.all(ids.map(readItem))).filter((item) => item !== undefined);
}

export const describeFiles = (files: Blob[]) =>
  files.map((file) => ({ name: nameOf(file), type: file.type, size: file.size }));

/** The lab's one text, which had a database of its own. */
interface LabText extends TextSurvey, Pick<TextItem, 'id' | 'title' | 'reading'> {
  source: string | Blob | (Blob | { name: string; type: string; bytes: ArrayBuffer })[];
}

/** Hands the lab's text to `adopt`, and deletes it there once that has stored it. */
export async function moveLabText(
  adopt: (item: TextItem, contents?: Contents) => Promise<boolean>,
): Promise<void> {
  const [lab, names] = [createStore('tiquira-lab', 'corpora'), ['corpus.v2', 'corpus.v1']];
  const stored = (await getMany<LabText | undefined>(names, lab)).find(Boolean);
  if (!stored) return;
  // Its words are counted again, since they are no longer cut in quite the same way.
  const { id, title, reading, source } = stored;
  const files = [source].flat().map((file) => {
    if (typeof file === 'string') return new Blob([file]);
    return file instanceof Blob ? file : new File([file.bytes], file.name, file);
  });
  const whole = new Blob(files);
  const created = Number.parseInt(id.replace('own-', ''), 36) || Date.now();
  const item = {
    version: VERSION,
    kind: 'text',
    id,
    title,
    reading,
    created,
    bytes: whole.size,
  } as const;
  const moving =
    typeof source === 'string'
      ? adopt({ ...item, text: source })
      : adopt({ ...item, files: describeFiles(files) }, await whole.arrayBuffer().catch(() => whole));
  if (await moving) await delMany(names, lab);
}
