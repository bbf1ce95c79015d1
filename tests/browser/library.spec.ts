// The library: its screen, its file, and what it does with damage, full storage and other tabs.

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { dialogOf, sample, upload, zipped } from './files';
import { button, editorOf, goTo, namesIn, putRecords, saved, trainAll, useText } from './library';
import { openVectors } from './spaces';
import {
  drawer,
  expect,
  expectAccessible,
  expectCleanText,
  expectFitsPhone,
  navigate,
  pressTucked,
  settled,
  siteUrl,
  test,
  visit,
} from './support';

const BENCH = '#/lab?view=bench&models=ppmi-svd';
const neighboursOf = (page: Page) => page.getByRole('table', { name: 'Nearest neighbours' });
const nameOf = (page: Page) => page.getByRole('textbox', { name: 'Your name' });
const writtenOf = (page: Page) => page.locator('textarea').last();

async function restore(page: Page, file: string | ReturnType<typeof upload>) {
  await navigate(page, '#/library');
  await page.locator('input[type=file]').setInputFiles(file);
  await settled(page);
}

test('holds each kind, renames, and is restored whole in another browser', async ({
  page,
  open,
  browser,
}) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => true;
  });
  await open(BENCH, 'starter');
  await useText(page, 'um texto curto');
  await useText(page, [sample('corpus-clean.txt'), upload('mais.txt', 'o gato bebe água\n')]);
  await trainAll(page);
  const [bench, neighbours] = [new URL(page.url()).hash, await neighboursOf(page).textContent()];
  await goTo(page, 'Explorer');
  await openVectors(page, 'bichos.txt', sample('vectors-header.txt').buffer);
  await goTo(page, 'Bias');
  await (await drawer(page)).getByLabel('Words to project').fill('gato cão');
  await goTo(page, 'Homework');
  await writtenOf(page).fill('Minha resposta');

  await goTo(page, 'Library');
  await expect(page.locator('main')).toContainText('promised not to clear it');
  await expect(page.getByRole('listitem', { name: 'bichos' })).toContainText(
    /4 words × 3 numbers · \d+\sB · \w+ \d+, 20\d\d/,
  );
  await button(page, 'Rename corpus-clean and 1 more').click();
  await page.keyboard.type('<b>Onze</b> frases\n');
  await expectCleanText(page);
  await expectAccessible(page);
  const file = await saved(page, 'Save everything as a file');
  await expectFitsPhone(page);

  const other = await (await browser.newContext({ locale: 'en' })).newPage();
  await visit(other, `${siteUrl('starter')}#/homework`);
  await nameOf(other).fill('Outro nome');
  await restore(other, file);
  await expect(other.getByRole('status')).toContainText('Restored 5 items.');
  await restore(other, file);
  await expect(other.getByRole('status')).toContainText('Restored 0 items. Already here: 5.');
  await other.reload();
  expect(await namesIn(other, 'Texts')).toEqual(['<b>Onze</b> frases', 'um texto curto']);
  expect(await namesIn(other, 'Trained models')).toEqual(['PPMI + SVD (<b>Onze</b> frases, 52 words)']);
  expect(await namesIn(other, 'Vector files')).toEqual(['bichos']);
  expect(await namesIn(other, 'Word lists')).toEqual(['gato cão']);
  await navigate(other, bench);
  await expect(neighboursOf(other)).toHaveText(neighbours);
  await navigate(other, '#/homework');
  await expect(writtenOf(other)).toHaveValue('Minha resposta');
  await expect(nameOf(other)).toHaveValue('Outro nome');
  await other.context().close();
});

test('a file that is not a whole library is named, and replaces nothing', async ({ page, open }) => {
  await open('#/explorer', 'starter');
  await openVectors(page, 'bichos.txt', sample('vectors-header.txt').buffer);
  await goTo(page, 'Your corpus');
  await editorOf(page).fill('o tatu cava');
  await goTo(page, 'Library');
  const bytes = readFileSync(await saved(page, 'Save everything as a file'));
  const index = (version: number) =>
    zipped(upload('library.json', JSON.stringify({ format: 'tiquira-library', version })));
  for (const [file, cause] of [
    [sample('corpus-clean.txt'), 'is not a Tiquira library'],
    [zipped(sample('corpus-clean.txt')), 'is not a Tiquira library'],
    [index(2), 'newer Tiquira'],
    [upload('cut.tiquira', bytes.subarray(0, -40)), /damaged|cut off/],
  ] as const) {
    await restore(page, file);
    await expect(page.getByRole('alert')).toContainText(cause);
  }

  await button(page, 'Remove bichos').click();
  await button(page, 'Free the space').click();
  await button(page, 'Delete for good').click();
  await goTo(page, 'Your corpus');
  await editorOf(page).pressSequentially(' fundo');
  bytes[bytes.indexOf('TIQV') + 70] ^= 1;
  await restore(page, upload('flipped.tiquira', bytes));
  await expect(page.getByRole('alert')).toContainText(
    'Restored 1 item. Damaged in the file, and left out: 1.',
  );
  expect((await namesIn(page, 'Texts')).sort()).toEqual(['o tatu cava', 'o tatu cava fundo']);
  expect(await namesIn(page, 'Vector files')).toEqual([]);
});

test('a link to what only this browser has says so, and its file makes it work', async ({
  page,
  open,
  browser,
}) => {
  await page.context().grantPermissions(['clipboard-write']);
  await open('#/explorer', 'starter');
  await openVectors(page, 'bichos.txt', sample('vectors-header.txt').buffer);
  await pressTucked(page, 'Copy link');
  await expect(dialogOf(page)).toContainText('“bichos”, which only this browser has');
  const link = await dialogOf(page).getByRole('textbox').first().inputValue();
  const file = await saved(page, 'Save the file to send');

  const other = await (await browser.newContext()).newPage();
  await visit(other, link);
  await other.getByRole('link', { name: 'Restore it in the Library' }).click();
  await restore(other, file);
  await navigate(other, new URL(link).hash);
  await expect(other.locator('text[data-word="cão"]')).toBeAttached();
  await other.context().close();
});

test('a text is trained on as it was given, whatever becomes of its file', async ({ page, open }) => {
  const path = test.info().outputPath('livro.txt');
  writeFileSync(path, 'o gato bebe leite\no cachorro bebe água\n'.repeat(2000));
  await open(`${BENCH}&corpus=wikipedia`, 'starter');
  await button(page, 'Your own text').click();
  await dialogOf(page).locator('input[type=file]').setInputFiles(path);
  await button(page, 'Use this text').click();
  await expect(dialogOf(page)).toHaveCount(0);
  rmSync(path);
  await trainAll(page);
  await expect(neighboursOf(page)).toContainText('cachorro');
});

test('a model is not taken for one of its text after an edit', async ({ page, open }) => {
  await open(BENCH, 'starter');
  await useText(page, [sample('corpus-clean.txt')]);
  await trainAll(page);
  await goTo(page, 'Your corpus');
  await editorOf(page).fill((await editorOf(page).inputValue()).replace('leite', 'suco'));
  await navigate(page, BENCH);
  await trainAll(page);
  expect(await namesIn(page, 'Texts')).toEqual(['corpus-clean']);
  expect(await namesIn(page, 'Trained models')).toHaveLength(2);
});

test('a removed model or file comes back by Undo, and from the bin after a reload', async ({
  page,
  open,
}) => {
  await open('#/explorer', 'starter');
  const id = await openVectors(page, 'bichos.txt', sample('vectors-header.txt').buffer);
  await page.getByRole('button', { name: /^Vectors:/ }).click();
  await page.getByRole('button', { name: /^Remove bichos/ }).click();
  await expect(page.locator('text[data-word="king"]')).toBeAttached();
  await button(page, 'Undo').click();
  await expect(page.locator('text[data-word="cão"]')).toBeAttached();

  await open(`#/lab?view=bench&models=${id}+my-gone`, 'starter');
  await page.getByRole('button', { name: /deletion of bichos/ }).click();
  await button(page, 'Delete from this browser').click();
  await expect(page.locator('.lab-cards h3')).toHaveText(['A model from another browser']);
  await page.reload();
  expect(await namesIn(page, 'Removed')).toEqual(['bichos']);
  await button(page, 'Put back').click();
  await page.goBack();
  await expect(page.locator('.lab-cards h3').first()).toHaveText('bichos');

  await goTo(page, 'Library');
  await button(page, 'Remove bichos').click();
  await page.clock.setFixedTime(Date.now() + 31 * 86_400_000);
  await page.reload();
  expect(await namesIn(page, 'Removed')).toEqual([]);
});

test('malformed entries are set aside, and the others open', async ({ page, open }) => {
  await open('#/explorer', 'starter');
  const id = await openVectors(page, 'bichos.txt', sample('vectors-header.txt').buffer);
  const whole = {
    version: 1,
    title: 'sem detalhes',
    kind: 'trained',
    created: 1,
    shape: { words: 2, dimensions: 2 },
  };
  await putRecords(page, {
    'entry/my-a': { version: 1, id: 'my-a', kind: 'trained' },
    'entry/my-b': null,
    'entry/my-c': { ...whole, id: 'my-c', details: { version: 1, spec: { preset: 'nothing' } } },
    'entry/my-d': { ...whole, id: 'my-d', version: 99 },
  });
  await open(`#/lab?view=bench&models=${id}+my-a&probes=gato`, 'starter');
  await expect(neighboursOf(page)).toContainText('cão');
  await goTo(page, 'Explorer');
  await page.getByRole('button', { name: /^Vectors:/ }).click();
  await expect(dialogOf(page)).toContainText('sem detalhes');
  await expectCleanText(page);
  expect(await namesIn(page, 'Set aside')).toHaveLength(3);
  await button(page, 'Remove Unreadable item').first().click();
  await page.reload();
  expect(await namesIn(page, 'Set aside')).toHaveLength(2);
});

test('answers that were cut short keep what can be read, and the original is set aside', async ({
  page,
  open,
}) => {
  await open('#/homework');
  await nameOf(page).fill('Estudante');
  await writtenOf(page).fill('A coluna é menor');
  const cut = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith('tiquira.work.v1')) ?? '';
    localStorage[key] = localStorage[key].slice(0, -1);
    return localStorage[key];
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('the original is set aside');
  await nameOf(page).pressSequentially('1 ');
  await page.reload();
  await expect(writtenOf(page)).toHaveValue('A coluna é menor');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await goTo(page, 'Library');
  expect(readFileSync(await saved(page, 'Download tiquira.work.v1'), 'utf8')).toBe(cut);
});

test.describe('two tabs', () => {
  let other: Page;
  test.beforeEach(async ({ context, open }) => {
    await open('#/homework');
    other = await context.newPage();
    await visit(other, `${siteUrl()}#/homework`);
  });

  test('with the storage full, one keeps its text when the other saves', async ({ page }) => {
    await nameOf(other).fill('Estudante');
    await expect(nameOf(page)).toHaveValue('Estudante');
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler${key}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await writtenOf(page).fill('Uma resposta comprida, que não cabe mais');
    await expect(page.getByRole('alert')).toContainText('storage is full');
    await nameOf(other).press('Backspace');
    await expect(nameOf(page)).toHaveValue('Estudant');
    await expect(writtenOf(page)).toHaveValue('Uma resposta comprida, que não cabe mais');
  });

  test('typing in both at once loses no character', async ({ page }) => {
    const [name, answer] = ['abcdefghij'.repeat(7), '0123456789'.repeat(7)];
    await Promise.all([nameOf(page).pressSequentially(name), writtenOf(other).pressSequentially(answer)]);
    for (const tab of [page, other]) {
      await expect(nameOf(tab)).toHaveValue(name);
      await expect(writtenOf(tab)).toHaveValue(answer);
    }
    await page.reload();
    await expect(nameOf(page)).toHaveValue(name);
    await expect(writtenOf(page)).toHaveValue(answer);
  });

  test('what one adds to the library, the other lists', async ({ page }) => {
    await goTo(other, 'Library');
    await goTo(page, 'Your corpus');
    await editorOf(page).fill('o tatu cava');
    await expect(other.getByRole('listitem', { name: 'o tatu cava' })).toBeVisible();
  });
});
