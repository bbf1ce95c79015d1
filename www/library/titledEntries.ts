import { type ShelfEntry, shelf } from './shelf';

/** The shelf's entries. A model's title follows the reader's language, not the one that it was trained under. */
export async function titledEntries(): Promise<ShelfEntry[]> {
  const entries = await shelf.list();
  if (!entries.some(({ kind }) => kind === 'trained')) return entries;
  const { entryName } = await import('./models/models');
  return entries.map((entry) => ({
    ...entry,
    get title() {
      return entryName(entry);
    },
  }));
}
