// The user's files, as the tests hand them to the page.

import { readFileSync } from 'node:fs';
import type { JSHandle, Page } from '@playwright/test';
import type {} from '../../www/app/api';
import type { OpenOptions } from '../../www/engine/open';
import { reference, settled } from './support';

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export const upload = (name: string, contents: Buffer | string): Upload => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: typeof contents === 'string' ? Buffer.from(contents) : contents,
});

export const sample = (name: string) =>
  upload(name, readFileSync(new URL(`../files/${name}`, import.meta.url)));

export function zipped(...files: Upload[]): Upload {
  const members = Object.fromEntries(files.map(({ name, buffer }) => [name, buffer.toString('base64')]));
  return upload('archive.zip', Buffer.from(reference<string>('make_zip.py', members), 'base64'));
}

/** The same files, as File objects in the page. */
export function inPage(page: Page, files: Upload[]): Promise<JSHandle<File[]>> {
  return page.evaluateHandle(
    (files) =>
      files.map(
        ({ name, data }) => new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name),
      ),
    files.map(({ name, buffer }) => ({ name, data: buffer.toString('base64') })),
  );
}

/** A header that promises a million words of 300 dimensions, then rows enough to bear it out, cheaply. */
export function hugeVectors(page: Page): Promise<JSHandle<File[]>> {
  return page.evaluateHandle(() => {
    const values = ' 0.5'.repeat(300);
    const rows = new Blob([Array.from({ length: 2000 }, (_, row) => `w${row}${values}\n`).join('')]);
    return [new File(['1000000 300\n', ...Array(500).fill(rows)], 'huge.vec')];
  });
}

export const dialogOf = (page: Page) => page.getByRole('dialog');

/** Picks files in the dialog that is open. */
export async function choose(page: Page, ...files: Upload[]) {
  await dialogOf(page).locator('input[type=file]').setInputFiles(files);
  await settled(page);
}

export type Row = [word: string, vector: number[]];

/** The space that the page API opens from these files. */
export async function read(page: Page, files: Upload[], options: Omit<OpenOptions, 'signal'> = {}) {
  return (await inPage(page, files)).evaluate(async (files, options) => {
    const space = await window.tiquira.open(...files, options);
    const row = async (word: string): Promise<Row> => [word, [...(await space.vector(word))]];
    const rows = await Promise.all((await space.words()).map(row));
    await space.free();
    return { rows, notices: space.notices };
  }, options);
}

/** What the page API counts in these files. */
export async function counted(page: Page, files: Upload[], options = {}) {
  return (await inPage(page, files)).evaluate(async (files, options) => {
    const counts = await window.tiquira.count(files, { window: 2, minCount: 1, ...options });
    return { ...(await counts.summary()), vocabulary: await counts.words(), notices: counts.notices };
  }, options);
}

export const more = (name: string) => ({ ...sample(`more/${name}`), name });
