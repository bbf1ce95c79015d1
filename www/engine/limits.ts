// How much of the user's files the page takes. The interface and docs/files.md state these.

export const MAX_ZIP_FILES = 20_000;

/** An iPad calls itself a Macintosh. */
export const isIos = () =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

const isHandheld = () => isIos() || /Android|Mobi/.test(navigator.userAgent);

/** Gigabytes that a tab can count on, up to four. Only Chromium tells, and a phone ends a tab at about one. */
function gigabytes(): number {
  const { deviceMemory = isHandheld() ? 1 : 4 } = navigator as { deviceMemory?: number };
  return Math.min(4, deviceMemory);
}

/** Words × dimensions: 600 MB on a computer. Saving a space copies it twice. */
export const maxNumbers = () => gigabytes() * 37_500_000;

/** Three times all of text8 on a computer, and never less than once. */
export const maxTextBytes = () => Math.max(100_000_000, gigabytes() * 75_000_000);
