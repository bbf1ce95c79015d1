import type { Page } from '@playwright/test';
import { choose, dialogOf, sample, upload, zipped } from './files';
import { expect, expectAccessible, expectFitsPhone, test } from './support';

const BOOK = `Uma noite destas, vindo da cidade para o Engenho Novo, encontrei no trem
da Central um rapaz aqui do bairro. Cumprimentou-me, sentou-se ao pé de mim,
falou da lua e dos ministros, e acabou recitando-me versos.`;

const sentencesOf = (page: Page) => dialogOf(page).getByRole('listitem');

test.beforeEach(async ({ page, open }) => {
  await open('#/lab?view=bench', 'starter');
  await page.getByRole('button', { name: 'Your own text' }).click();
});

test('each sample corpus is previewed as the clean one', async ({ page }) => {
  const clean = sample('corpus-clean.txt').buffer.toString().split('\n').slice(0, 5);
  for (const name of ['clean', 'notepad', 'utf16', 'decomposed', 'typed']) {
    await choose(page, sample(`corpus-${name}.txt`));
    await expect(dialogOf(page)).toContainText(`corpus-${name}`);
    await expect(dialogOf(page)).toContainText('48 words in 11 sentences');
    await expect(sentencesOf(page)).toHaveText(clean);
  }
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test('one tap reads a Windows file, and leaves the UTF-8 file beside it as it is', async ({ page }) => {
  await choose(page, zipped(sample('corpus-cp1252.txt'), upload('a.txt', 'o avião voa\n')));
  await expect(dialogOf(page)).toContainText('“corpus-cp1252.txt” is not saved in the UTF-8 encoding');
  await expect(dialogOf(page).getByRole('button', { name: 'Use this text' })).toBeDisabled();
  await dialogOf(page).getByRole('button', { name: 'Windows (Western)' }).click();
  await expect(sentencesOf(page)).toContainText(['o avião voa', 'o cachorro bebe água']);
  await dialogOf(page).getByRole('button', { name: 'Use this text' }).click();
  await expect(page).toHaveURL(/corpus=my-/);
  await page.reload();
  await expect(page.getByRole('main')).toContainText('archive');
});

test('a hard-wrapped book is read as prose unless the user says otherwise', async ({ page }) => {
  await dialogOf(page).getByRole('textbox').fill(BOOK);
  await expect(sentencesOf(page)).toHaveText([/^uma noite .* trem da central .* bairro/, /^cumprimentou-me/]);
  await dialogOf(page).getByRole('radio', { name: 'A sentence a line' }).check();
  await expect(sentencesOf(page)).toHaveCount(3);
});

test('a long paste becomes a file', async ({ page }) => {
  await dialogOf(page)
    .getByRole('textbox')
    .evaluate((field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'o gato bebe leite\n'.repeat(10_000));
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    });
  await expect(dialogOf(page)).toContainText('40,000 words in 10,000 sentences');
});
