// How much of the user's files the page takes. The interface and docs/files.md state these.

/** Three times all of text8, unpacked. */
export const MAX_TEXT_BYTES = 300_000_000;

export const MAX_ZIP_FILES = 20_000;

/** Words × dimensions: 600 MB, or less where the browser reports under 4 GB. Saving a space copies it twice. */
export function maxNumbers(): number {
  const { deviceMemory = 4 } = navigator as { deviceMemory?: number };
  return Math.min(4, deviceMemory) * 37_500_000;
}
