import { readFileSync } from 'node:fs';
import type { JSHandle, Page } from '@playwright/test';
import { choose, dialogOf, hugeVectors, inPage, sample, upload, zipped } from './files';
import { expect, expectAccessible, expectCleanText, expectFitsPhone, test } from './support';

const pickerOf = (page: Page) => page.getByRole('button', { name: /^Vectors:/, includeHidden: true });

async function drop(page: Page, files: JSHandle<File[]>) {
  const dataTransfer = await files.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    return transfer;
  });
  await dialogOf(page).dispatchEvent('drop', { dataTransfer });
}

test.beforeEach(async ({ page, open }) => {
  await open('#/explorer');
  await pickerOf(page).click();
  await dialogOf(page).getByRole('radio', { name: 'Open a file' }).check();
});

test('each sample file gives its result', async ({ page }) => {
  const four = /4 words × 3 dimensions/;
  const results: [string, RegExp][] = [
    ['vectors-header.txt', four],
    ['vectors-no-header.txt', four],
    ['vectors-windows.vec', four],
    ['vectors-spreadsheet.csv', four],
    ['vectors.bin', four],
    ['projector-tensors.tsv', /has vectors but no words/],
    ['projector-metadata.tsv', four],
    ['vectors-wrong-count.txt', /promised 6 rows, but the file has 4/],
    ['vectors-repeats.txt', /line 5 \(“gato”\).*line 6 \(“vazio”\).*line 7 \(“ruim”\)/],
    ['vectors-cut-off.txt', /looks cut off.*line 5/],
    ['vectors-error-page.txt', /is a web page/],
  ];
  for (const [name, result] of results) {
    await choose(page, sample(name));
    await expect(dialogOf(page)).toContainText(name.replace(/\.\w+$/, ''));
    await expect(dialogOf(page), name).toContainText(result);
    await expectCleanText(page);
  }
  await expectAccessible(page);
  await expectFitsPhone(page);
  await page.reload();
  await expect(pickerOf(page)).toContainText('vectors-repeats');
});

test('the list of vectors fits a phone', async ({ page }) => {
  await dialogOf(page).getByRole('radio', { name: 'Choose' }).check();
  await expectFitsPhone(page);
  expect(await dialogOf(page).evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
});

test('odd tokens stay text on the map and in a CSV', async ({ page }) => {
  await drop(page, await inPage(page, [sample('vectors-odd-tokens.txt')]));
  await expect(pickerOf(page)).toContainText('8 words');
  await expect(page.locator('text[data-word="<b>x</b>"]')).toHaveText('<b>x</b>');
  await dialogOf(page).getByRole('radio', { name: 'Save as a file' }).check();
  await dialogOf(page).getByLabel('Format').selectOption('csv');
  const saved = page.waitForEvent('download');
  await dialogOf(page).getByRole('button', { name: 'Export vectors' }).click();
  expect((await saved).suggestedFilename()).toBe('vectors-odd-tokens.csv');
  expect(readFileSync(await (await saved).path(), 'utf8')).toContain(`\n"'=1+1",1,1,0\n`);
});

test('one tap picks a member of a zip, and another its encoding', async ({ page }) => {
  const western = upload(
    'excel.csv',
    Buffer.from(sample('vectors-spreadsheet.csv').buffer.toString(), 'latin1'),
  );
  await choose(page, zipped(sample('vectors-odd-tokens.txt'), western));
  await dialogOf(page).getByRole('button', { name: 'excel.csv' }).click();
  await dialogOf(page).getByRole('button', { name: 'Windows (Western)' }).click();
  await expect(page.locator('text[data-word="cão"]')).toBeAttached();
});

test('a file too big for memory opens in part, and earlier work stays', async ({ page }) => {
  await dialogOf(page).getByRole('textbox').fill('gato 0,9 0,1\ncão 0,8 0,2\ncarro 0 1');
  await dialogOf(page).getByRole('button', { name: 'Open these vectors' }).click();
  await expect(pickerOf(page)).toContainText('3 words');

  // A tiny device, so that the part that fits is quick to read.
  await page.evaluate(() => Object.defineProperty(navigator, 'deviceMemory', { value: 1 / 125 }));
  await drop(page, await hugeVectors(page));
  await expect(dialogOf(page)).toContainText('too big for memory');
  await expect(pickerOf(page)).toContainText('3 words');
  await dialogOf(page).getByRole('button', { name: 'Open the first 1,000 words' }).click();
  await expect(dialogOf(page)).toContainText('reading stopped after 1,000 words');
  await expect(pickerOf(page)).toContainText('huge');
});

test('a full store is reported, and the vectors still work', async ({ page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await choose(page, sample('vectors-header.txt'));
  await expect(dialogOf(page)).toContainText('storage is full');
  await expect(page.locator('text[data-word="gato"]')).toBeAttached();
});
