// The spaces that the user has trained or opened, kept in the browser so that they survive a reload.

import { createStore, delMany, get, getMany, keys, setMany } from 'idb-keyval';
import { EngineError } from '../engine/errors';
import { inOwnWorker } from '../engine/pool';
import { Space } from '../engine/space';
import type { SpaceShape } from '../generated/engine';

/** Version 1 kept the vectors in a Blob, which Safari's private windows can't store. Version 2 keeps their bytes. */
const VERSION = 2;
const ENTRY = 'entry/';
const VECTORS = 'vectors/';

export interface ShelfEntry<Details = unknown> {
  version: 1 | typeof VERSION;
  id: string;
  kind: 'trained' | 'file';
  title: string;
  created: number;
  shape: SpaceShape;
  /** Plain data that the view which made the space wants back, such as its settings. */
  details: Details;
}

const store = createStore('tiquira', 'shelf');
const otherTabs = openChannel();
const listeners = new Set<() => void>();
/** What this tab has added. It stays usable here even if the browser would not store it. */
const added = new Map<string, ShelfEntry>();
const spaces = new Map<string, Promise<Space>>();

function notify(): void {
  for (const listener of listeners) listener();
}

function forget(id: string): void {
  spaces.get(id)?.then((space) => space.free(), Boolean);
  spaces.delete(id);
  added.delete(id);
}

/** Firefox refuses a channel when cookies are blocked. Nothing is stored then, so there is nothing to tell. */
function openChannel(): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel('tiquira-shelf');
    channel.onmessage = ({ data: removed }: MessageEvent<string | null>) => {
      if (removed) forget(removed);
      notify();
    };
    return channel;
  } catch {
    return undefined;
  }
}

function storeError(cause: unknown): EngineError {
  return cause instanceof Error && cause.name === 'QuotaExceededError'
    ? new EngineError({ kind: 'storeFull' }, "the browser's storage is full")
    : new EngineError({ kind: 'storeBlocked' }, `the browser's storage is blocked (${cause})`);
}

async function storedEntries(): Promise<ShelfEntry[]> {
  const names = (await keys<string>(store)).filter((key) => key.startsWith(ENTRY));
  return (await getMany<ShelfEntry | undefined>(names, store)).filter(
    (entry) => entry?.version === 1 || entry?.version === VERSION,
  ) as ShelfEntry[];
}

export const shelf = {
  /** Oldest first. A blocked store lists only this tab's spaces; saving is what reports it. */
  async list(): Promise<ShelfEntry[]> {
    const stored = await storedEntries().catch(() => []);
    const entries = [...stored.filter((entry) => !added.has(entry.id)), ...added.values()];
    return entries.sort((a, b) => a.created - b.created);
  },

  /**
   * Takes over `space`, which is usable at once. `saved` rejects if the browser would not store it; entry and
   * vectors are written in one transaction, so a failure leaves all that was saved before as it was.
   */
  add<Details>(
    space: Space,
    about: Pick<ShelfEntry<Details>, 'kind' | 'title' | 'details'>,
  ): { entry: ShelfEntry<Details>; saved: Promise<void> } {
    const id = `my-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;
    const entry: ShelfEntry<Details> = {
      version: VERSION,
      id,
      created: Date.now(),
      shape: space.shape,
      ...about,
    };
    added.set(id, entry);
    spaces.set(id, Promise.resolve(space));
    notify();
    const save = async () => {
      const vectors = await space.handle.stored();
      if (!added.has(id)) return;
      try {
        await setMany(
          [
            [ENTRY + id, entry],
            [VECTORS + id, vectors],
          ],
          store,
        );
      } catch (cause) {
        throw storeError(cause);
      }
      otherTabs?.postMessage(null);
    };
    return { entry, saved: save() };
  },

  /** The space is shared by all who ask for it: do not free it. */
  space(id: string): Promise<Space> {
    const load = async () => {
      const vectors = await get<BlobPart>(VECTORS + id, store);
      if (!vectors)
        throw new EngineError({ kind: 'missingModel' }, `this browser has no saved space "${id}"`);
      return Space.of(await inOwnWorker((call) => call.openStored(new Blob([vectors]))));
    };
    const space = spaces.get(id) ?? load();
    spaces.set(id, space);
    space.catch(() => spaces.delete(id));
    return space;
  },

  async remove(id: string): Promise<void> {
    const wasAddedHere = added.has(id);
    forget(id);
    try {
      await delMany([ENTRY + id, VECTORS + id], store);
    } catch (cause) {
      if (!wasAddedHere) throw storeError(cause);
    }
    otherTabs?.postMessage(id);
    notify();
  },

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
