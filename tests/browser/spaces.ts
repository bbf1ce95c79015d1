// Reading and working the screens that show a space.

import type { Page } from '@playwright/test';
import { drawer, expect, pressTucked, settled } from './support';

/** A ranking's rows, each as "word 0.92". */
export async function ranking(page: Page, name: string): Promise<string[]> {
  await settled(page);
  const list = page.getByRole('list', { name, exact: true });
  await expect(list).toBeVisible();
  return list
    .locator('li')
    .evaluateAll((rows) =>
      rows.map((row) =>
        ['.ranking-word', '.ranking-value'].map((part) => row.querySelector(part)?.textContent).join(' '),
      ),
    );
}

export const top = async (page: Page, name: string, count: number) =>
  (await ranking(page, name)).slice(0, count).join(', ');

/** The explorer's one field. */
export const FIND = 'A word, or a sum of words';

/** Unfolds the rest of the explorer's card. */
export async function unfold(page: Page) {
  await settled(page);
  const folded = page.locator('.explorer-card details:not([open]) summary');
  if (await folded.count()) await folded.click();
}

export const editWords = (page: Page, count: number) =>
  pressTucked(page, `Words and groups: ${count} on the map`);

export async function expectMapped(page: Page, count: number) {
  await expect(await drawer(page)).toContainText(`Words and groups: ${count} on the map`);
  await page.keyboard.press('Escape');
}

export async function enter(page: Page, field: string, word: string) {
  const input = page.getByRole('combobox', { name: field, exact: true });
  await input.fill(word);
  await input.press('Enter');
  await settled(page);
}

/** Opens a vector file through the picker, and returns its id. */
export async function openVectors(page: Page, name: string, content: string | Buffer): Promise<string> {
  await page.getByRole('button', { name: /^Vectors:/ }).click();
  await page.getByRole('radio', { name: 'Open a file' }).check();
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.locator('dialog input[type=file]').setInputFiles(file);
  await expect(page).toHaveURL(/space=my-/);
  await page.getByRole('button', { name: 'Done' }).click();
  await settled(page);
  return /space=([\w-]+)/.exec(page.url())?.[1] ?? '';
}

export const SCREENS = [
  ...['neighbours', 'analogy', 'offsets', 'lost'].map((panel) => `#/explorer?panel=${panel}`),
  '#/explorer?method=tsne',
  '#/explorer?method=3d',
  ...['similar', 'senses', 'order', 'maps&revealed=1'].map((name) => `#/explorer?case=${name}`),
  ...['analogies', 'bias'].flatMap((route) => [1, 2, 3, 4, 5].map((step) => `#/${route}?step=${step}`)),
];
