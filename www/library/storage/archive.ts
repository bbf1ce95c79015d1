// The library as one file: a zip of `library.json` and the contents of each item that has any.

import { bytesAt } from '../../engine/blobs';
import { EngineError } from '../../engine/errors';
import { unlessBlocked } from './browser';
import { catalog, changeItem, contentsOf, newItem, opened, putItem } from './catalog';
import { contentsSize, hasContents, type Item, isItem, isItemId, isRecord } from './items';

const FORMAT = 'tiquira-library';
const FILE_VERSION = 1;
const INDEX = 'library.json';

/** An item can't be larger than this, since the page would not have taken its text or its vectors. */
const MAX_ITEM_BYTES = 1_000_000_000;

const pathOf = ({ id }: Item) => `contents/${id}`;

/** `unreadable` are the items that are left out, because the browser has lost their contents. */
export async function packItems(items: readonly Item[], answers?: unknown) {
  const files: Record<string, Blob> = {};
  const unreadable: Item[] = [];
  for (const item of items.filter(hasContents)) {
    try {
      const contents = await contentsOf(item.id);
      await bytesAt(contents, 0, 1);
      files[pathOf(item)] = contents;
    } catch {
      unreadable.push(item);
    }
  }
  const packed = items.filter((item) => !unreadable.includes(item));
  const index = new Blob([JSON.stringify({ format: FORMAT, version: FILE_VERSION, items: packed, answers })]);
  const zip = await (await import('../../engine/zip')).zipOf({ [INDEX]: index, ...files });
  // As a zip, Safari would unpack it on arrival.
  return { file: new Blob([zip], { type: 'application/octet-stream' }), unreadable };
}

const textOf = (item: Item) => ('text' in item ? item.text : undefined);

/** Adds to the library, and replaces nothing: a text that differs from the one here comes in beside it. */
async function takeIn(
  item: Item,
  read: () => Promise<Blob | undefined>,
): Promise<'added' | 'known' | 'unreadable'> {
  const here = catalog.get().find(({ id }) => id === item.id);
  const twin = catalog
    .get()
    .find(
      (other) =>
        other.kind === item.kind &&
        textOf(other) === textOf(item) &&
        (other === here || (here && textOf(item))),
    );
  if (twin?.removed) changeItem(twin.id, { removed: undefined });
  if (twin) return twin.removed ? 'added' : 'known';
  const contents = hasContents(item) ? await (await read())?.arrayBuffer() : undefined;
  if (hasContents(item) && contents?.byteLength !== contentsSize(item)) return 'unreadable';
  const isFree = isItemId(item.id) && (!here || here.kind === 'damaged');
  const { id, title } = isFree ? item : newItem(item.title, item.bytes);
  await putItem({ ...item, id, title, removed: undefined }, contents);
  return 'added';
}

export async function unpackItems(file: File) {
  const refusal = (kind: 'notLibrary' | 'newerLibrary') =>
    new EngineError({ kind, file: file.name }, `${file.name}: ${kind}`);
  if (file.size < 2 || (await bytesAt(file, 0, 2)).getUint16(0) !== 0x504b) throw refusal('notLibrary');
  const member = await (await import('../../engine/zip')).checkedMembers(file, MAX_ITEM_BYTES);
  const json = await (await member(INDEX))?.text();
  const index = unlessBlocked((): unknown => JSON.parse(json ?? ''));
  if (!isRecord(index) || index.format !== FORMAT) throw refusal('notLibrary');
  if (index.version !== FILE_VERSION) throw refusal('newerLibrary');
  await opened;
  const counts = { added: 0, known: 0, unreadable: 0 };
  for (const item of [index.items].flat())
    counts[
      isItem(item) ? await takeIn(item, () => member(pathOf(item)).catch(() => undefined)) : 'unreadable'
    ]++;
  return { ...counts, answers: index.answers };
}
