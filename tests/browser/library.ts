// Reading and working the library and the screens that feed it.

import type { Page } from '@playwright/test';
import { choose, dialogOf, type Upload } from './files';
import { expect, navigate, settled } from './support';

export const editorOf = (page: Page) => page.locator('.chain-editor textarea');
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export const GATO = 'One vector, step by step';

export async function goTo(page: Page, name: string) {
  const link = page.locator('.site-header nav a', { hasText: new RegExp(`^${name}$`) });
  if (!(await link.isVisible())) await link.locator('xpath=../../button').click();
  await link.click();
  await settled(page);
}

export async function namesIn(page: Page, section: string): Promise<(string | null)[]> {
  await navigate(page, '#/library');
  const rows = page.getByRole('region', { name: section }).getByRole('listitem');
  return rows.evaluateAll((rows) => rows.map(({ ariaLabel }) => ariaLabel));
}

/** In the workbench. */
export async function useText(page: Page, text: string | Upload[]) {
  await button(page, 'Your own text').click();
  if (typeof text === 'string') await dialogOf(page).getByRole('textbox').fill(text);
  else await choose(page, ...text);
  await button(page, 'Use this text').click();
  await expect(dialogOf(page)).toHaveCount(0);
  await settled(page);
}

export async function trainAll(page: Page) {
  await page.getByRole('button', { name: /^(Train|Load)( \d| \(|$)/ }).click();
  await expect(button(page, 'Nothing left to train')).toBeVisible({ timeout: 150_000 });
  await settled(page);
}

export async function saved(page: Page, name: string | RegExp): Promise<string> {
  const saving = page.waitForEvent('download');
  await button(page, name).click();
  return (await saving).path();
}

export function putRecords(page: Page, records: Record<string, unknown>) {
  return page.evaluate(async (records) => {
    const opening = indexedDB.open('tiquira');
    await new Promise((opened) => opening.addEventListener('success', opened));
    const writing = opening.result.transaction('shelf', 'readwrite');
    for (const [key, value] of Object.entries(records)) writing.objectStore('shelf').put(value, key);
    await new Promise((written) => writing.addEventListener('complete', written));
  }, records);
}
