// What a released Tiquira stored still opens, whole. tests/stored/README.md says what each recording holds.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { useText } from './library';
import { expect, navigate, siteUrl, test } from './support';

const recorded = (file: string) =>
  JSON.parse(readFileSync(new URL(`../stored/9cb2cc6/${file}`, import.meta.url), 'utf8'));

const { seen, ...storage } = recorded('browser.json');

async function restore(page: Page) {
  const url = `${siteUrl('starter')}blank`;
  await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(url);
  await page.evaluate(async (json) => {
    const { localStorage: items, databases } = JSON.parse(json, (_, value) => {
      if (value?.$blob === undefined) return value;
      const bytes = [Uint8Array.from(atob(value.$blob), (byte) => byte.charCodeAt(0))];
      return value.name ? new File(bytes, value.name, value) : new Blob(bytes, value);
    });
    Object.assign(localStorage, items);
    for (const { name, version, store, records } of databases) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        const shelf = opening.result.createObjectStore(store);
        for (const [key, value] of Object.entries(records)) shelf.put(value, key);
      };
      await new Promise((opened) => opening.addEventListener('success', opened));
      opening.result.close();
    }
  }, JSON.stringify(storage));
}

test.beforeEach(({ page }) => restore(page));

test('the opened file, the language and the public address', async ({ page, open }) => {
  await open(`${seen.file}&word=gato`, 'starter');
  await expect(page.getByRole('button', { name: /^Vetores:/ })).toContainText(/vectors-header.*4 palavras/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('button', { name: 'Compartilhar' }).click();
  await expect(page.getByRole('dialog').getByRole('textbox').first()).toHaveValue(
    /^https:\/\/example\.org\/pln\/#\/explorer/,
  );
});

test('the own text and the models trained on it', async ({ page, open }) => {
  await open(`${seen.bench}&lang=en`, 'starter');
  const neighbours = page.getByRole('table', { name: 'Nearest neighbours' });
  await expect(neighbours.getByRole('listitem')).toHaveText(seen.neighbours);
  await expect(page.getByRole('button', { name: 'Nothing left to train' })).toBeVisible();

  await open('#/lab?lang=en&view=bench&corpus=own&models=count-svd&probes=caminhão', 'starter');
  await expect(page.locator('main')).toContainText('onze frases');
  await page.getByRole('button', { name: /^Train( \d| \(|$)/ }).click();
  await expect(neighbours).toContainText('automóvel');
});

test('the library lists it all, and a new text leaves the old one and its models', async ({ page, open }) => {
  await open('#/lab?lang=en&view=bench', 'starter');
  await useText(page, 'um texto novo');
  await open('#/library?lang=en', 'starter');
  await expect(page.locator('.library h3')).toHaveText([
    'um texto novo',
    'onze frases',
    'vectors-header',
    /^fastText .*\(onze frases, 48 words\)/,
    /^PPMI \+ SVD .*\(onze frases, 48 words\)/,
  ]);
  await expect(page.getByRole('listitem', { name: 'vectors-header' })).toContainText(/\b96\sB/);
  await page
    .getByRole('listitem', { name: 'onze frases', exact: true })
    .getByRole('link', { name: 'Lab' })
    .click();
  await expect(page.getByRole('combobox', { name: 'Your texts' })).toHaveValue(/^own-/);
  await navigate(page, `${seen.bench}&lang=en`);
  await expect(page.getByRole('table', { name: 'Nearest neighbours' }).getByRole('listitem')).toHaveText(
    seen.neighbours,
  );
});

test('the answers give the same hand-in file', async ({ page, open }) => {
  await open('#/homework?lang=en', 'starter');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the file' }).click();
  const now = JSON.parse(readFileSync(await (await saving).path(), 'utf8'));
  const answers = ({ name, score, quiz, homework }) => ({
    name,
    score,
    quiz: quiz.map(({ id, attempts }) => [id, attempts.map(({ id, right }) => [id, right])]),
    homework: homework.map(({ id, answer, checks }) => [
      id,
      answer,
      checks.map(({ id, answer, right }) => [id, answer, right]),
    ]),
  });
  expect(answers(now)).toEqual(answers(recorded('hand-in.json')));

  await open('#/lab?lang=en&corpus=wikipedia&words=100000&step=15', 'starter');
  await expect(page.locator('textarea').first()).toHaveValue('Palavras comuns afogam as outras.');
});
