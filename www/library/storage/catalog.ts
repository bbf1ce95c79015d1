// Everything in the library. A change shows at once, and is then stored and told to the other tabs.

import { EngineError } from '../../engine/errors';
import { createStore, useStore } from '../../state/store';
import { askToKeep, reportRefusal, unlessBlocked } from './browser';
import {
  type Contents,
  eraseItem,
  moveLabText,
  readContents,
  readItem,
  readItems,
  writeItem,
} from './database';
import { dateOf, type Item, isItem, isText, VERSION } from './items';

export const DAYS_IN_BIN = 30;
const DAY_MS = 86_400_000;
const JOURNAL = 'tiquira.unsaved.v1/';

/** Oldest first, with those in the bin. */
export const catalog = createStore<readonly Item[]>([]);

/** What has yet to be stored. It stays usable in this tab even if the browser refuses it. */
const unsaved = new Map<string, { item: Item; contents?: Contents }>();

// Firefox refuses a channel when cookies are blocked. Nothing is stored then, so there is nothing to tell.
const otherTabs = unlessBlocked(() => new BroadcastChannel('tiquira-library'));

otherTabs?.addEventListener('message', async ({ data: id }: MessageEvent<string>) => {
  const item = await readItem(id);
  if (!unsaved.has(id)) list(id, item);
});

function list(id: string, item?: Item): void {
  const others = catalog.get().filter((other) => other.id !== id);
  catalog.set(item ? [...others, item].sort((a, b) => a.created - b.created) : others);
}

/** Lists what another tab has just stored, ahead of its message. */
export async function takeInNew(): Promise<void> {
  for (const item of await readItems().catch(() => []))
    if (!catalog.get().some(({ id }) => id === item.id)) list(item.id, item);
}

export const listItems = () => catalog.get().filter(({ removed }) => !removed);
export const findItem = (id?: string) => listItems().find((item) => item.id === id);
export const findInBin = (id?: string) => catalog.get().find((item) => item.id === id && item.removed);

/** The component renders again when the library changes. */
export function useItems(): Item[] {
  useStore(catalog);
  return listItems();
}

/** Resolves to whether the browser has stored it. */
export async function putItem(item: Item, contents = unsaved.get(item.id)?.contents): Promise<boolean> {
  const record = { item, contents };
  unsaved.set(item.id, record);
  list(item.id, item);
  void askToKeep();
  try {
    await writeItem(item, contents);
  } catch (error) {
    reportRefusal(error);
    return false;
  }
  if (unsaved.get(item.id) === record) unsaved.delete(item.id);
  unlessBlocked(() => localStorage.removeItem(JOURNAL + item.id));
  otherTabs?.postMessage(item.id);
  return true;
}

/** What a new item starts with. Its title gets a number if another has the same. */
export function newItem(wanted: string, bytes: number) {
  const id = `my-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;
  return { version: VERSION, id, title: freeTitle(wanted), bytes, created: Date.now() } as const;
}

export function freeTitle(wanted: string, forId?: string): string {
  const taken = new Set(listItems().map(({ id, title, name }) => id !== forId && (name ?? title)));
  let title = wanted;
  for (let number = 2; taken.has(title); number++) title = `${wanted} (${number})`;
  return title;
}

export function changeItem(id: string, change: Partial<Item>): void {
  const item = catalog.get().find((other) => other.id === id);
  if (item) void putItem({ ...item, ...change, version: VERSION } as Item);
}

/** For good. The room that this frees goes to whatever could not be stored. */
export async function eraseItems(ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    unsaved.delete(id);
    list(id);
    unlessBlocked(() => localStorage.removeItem(JOURNAL + id));
    await eraseItem(id).then(() => otherTabs?.postMessage(id), reportRefusal);
  }
  await Promise.all([...unsaved.values()].map(({ item }) => putItem(item)));
}

export const missingItem = (id: string, what: 'vectors' | 'text' | 'list') =>
  new EngineError({ kind: 'missingItem', what }, `this browser's library has no "${id}"`);

export async function contentsOf(id: string): Promise<Blob> {
  const contents = unsaved.get(id)?.contents ?? (await readContents(id));
  if (!contents) throw missingItem(id, isText(findItem(id)) ? 'text' : 'vectors');
  return new Blob([contents]);
}

// A closing page can't wait for IndexedDB, so the last keystrokes go to localStorage for the next one to store.
function writeJournal(): void {
  for (const { item, contents } of unsaved.values())
    if (!contents) unlessBlocked(() => localStorage.setItem(JOURNAL + item.id, JSON.stringify(item)));
}
addEventListener('pagehide', writeJournal);
document.addEventListener('visibilitychange', writeJournal);

function readJournal(): Item[] {
  const keys = unlessBlocked(() => Object.keys(localStorage).filter((key) => key.startsWith(JOURNAL))) ?? [];
  return keys.map((key) => unlessBlocked((): unknown => JSON.parse(localStorage[key]))).filter(isItem);
}

async function open(): Promise<void> {
  // A blocked store is reported when something is saved.
  const stored = await readItems().catch(() => []);
  catalog.set(
    [...stored.filter(({ id }) => !unsaved.has(id)), ...catalog.get()].sort((a, b) => a.created - b.created),
  );
  for (const item of readJournal()) {
    const known = stored.find(({ id }) => id === item.id);
    void putItem(known && dateOf(known) > dateOf(item) ? known : item);
  }
  await moveLabText(putItem).catch(() => undefined);
  const expired = catalog
    .get()
    .filter(({ removed }) => removed && Date.now() - removed > DAYS_IN_BIN * DAY_MS);
  if (expired.length > 0) await eraseItems(expired.map(({ id }) => id));
}

/** Resolves once the catalog lists what is stored. */
export const opened = open();

/** Keeps what could not be read where the user can get at it. Resolves to whether it has been stored. */
export async function setAside(title: string, text: string): Promise<boolean> {
  await opened;
  const known = catalog.get().find((item) => item.kind === 'damaged' && item.text === text);
  return putItem(known ?? { ...newItem(title, text.length), kind: 'damaged', text });
}
