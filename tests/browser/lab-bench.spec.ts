import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectCleanText,
  expectFitsPhone,
  reference,
  settled,
  siteUrl,
  test,
} from './support';

const SMALL = '#/lab?view=bench&corpus=wikipedia&words=100000';
/** Long enough that no machine finishes it during a test. */
const ENDLESS = 'skipgram:epochs=10000';
const TRAINING = { timeout: 150_000 };

const card = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
const neighbours = (page: Page) => page.getByRole('table', { name: 'Nearest neighbours' });
const trainButton = (page: Page) => page.getByRole('button', { name: /^Train( \d| \(|$)/ });

async function trainAll(page: Page) {
  await trainButton(page).dblclick();
  await expect(page.getByRole('button', { name: 'Nothing left to train' })).toBeVisible(TRAINING);
  await settled(page);
}

test('trains a link’s models with one tap, once each, and keeps them over a reload', async ({
  page,
  open,
}) => {
  await open(`${SMALL}&models=skipgram:window=2+skipgram:window=10&probes=war+langauge`, 'starter');
  await trainAll(page);
  await expect(neighbours(page).getByRole('columnheader')).toHaveText(['word', /window\s2$/, /window\s10$/]);
  await expect(page.getByText('Other saved models')).toHaveCount(0);
  await expect(page.getByRole('img', { name: 'Loss during training' })).toBeVisible();
  await page.getByRole('button', { name: 'language', exact: true }).click();
  await expect(neighbours(page).getByRole('listitem')).toHaveCount(24);
  const before = await neighbours(page).getByRole('listitem').allTextContents();
  await expectAccessible(page);
  await expectFitsPhone(page);

  await page.reload();
  await expect(neighbours(page).getByRole('listitem')).toHaveText(before);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as CSV' }).click();
  const rows = (await readFile(await (await saving).path(), 'utf8')).trim().split('\r\n');
  expect(rows.slice(1).map((row) => row.split(',')[3])).toEqual(before.map((word) => `"${word}"`));

  await page.getByRole('link', { name: /window\s10 in the explorer/ }).click();
  await expect(page).toHaveURL(/#\/explorer\?space=my-/);
  await expect(page.locator('main')).toContainText(/window\s10/);
});

test('a run shows its pace, outlives the route, can be cancelled, and a reload loses nothing finished', async ({
  page,
  open,
}) => {
  await open(`${SMALL}&models=ppmi-svd+${ENDLESS}&probes=war`, 'starter');
  const endless = page.getByRole('listitem', { name: /epochs/ });
  await trainButton(page).click();
  await expect(card(page, 'PPMI + SVD')).toContainText('Trained in', TRAINING);
  await expect(endless).toContainText(/left · .*words\/s · loss/, TRAINING);
  await expect(endless.getByRole('listitem')).toHaveCount(6);

  await page.getByRole('button', { name: 'Teachers' }).click();
  await page.getByRole('link', { name: 'Data', exact: true }).click();
  await page.getByRole('button', { name: 'Simulators' }).click();
  await page.getByRole('link', { name: 'Workbench' }).click();
  await endless.getByRole('button', { name: 'Cancel' }).click();
  await expect(endless).toContainText('Not trained yet');

  await trainButton(page).click();
  await expect(endless.getByRole('progressbar')).toBeVisible();
  await page.reload();
  await expect(card(page, 'PPMI + SVD')).toContainText('Trained in');
  await expect(endless).toContainText('Not trained yet');
});

test('a full store is reported, and both the new and the earlier models still work', async ({
  page,
  open,
}) => {
  await open(`${SMALL}&models=ppmi-svd`, 'starter');
  await trainAll(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.getByRole('button', { name: 'New model' }).click();
  await page.getByRole('combobox', { name: 'Method' }).selectOption('tuned');
  await page.getByRole('textbox', { name: 'dimensions' }).fill('20');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('storage is full', TRAINING);
  await expect(neighbours(page).getByRole('columnheader')).toHaveCount(3);
  await page.reload();
  await expect(neighbours(page).getByRole('columnheader')).toHaveText(['word', 'PPMI + SVD']);
});

test('bad models and missing corpora are explained', async ({ page, open }) => {
  await open('#/lab?view=bench&models=skipgram:colour=red', 'starter');
  await expect(page.locator('body')).toContainText('invalid value for “models”');
  await open('#/lab?view=bench&corpus=text8&words=3000000&models=cbow:window=0+my-gone', 'starter');
  await expect(page.getByRole('alert')).toHaveText([/built without text8/, /from 1 to 100/, /browser/]);
});

test('compares on the same questions, with misses to browse and the lesson’s counts', async ({
  page,
  open,
}) => {
  test.skip(!process.env.TIQUIRA_TEXT8, 'needs text8');
  await open('#/lab?view=bench&models=ppmi-svd+pretrained&tab=test');
  await trainAll(page);
  const all = page.getByRole('row', { name: /^All 3,732/ });
  await expect(all.getByRole('button').last()).toHaveText('60.0%');
  await page.getByRole('switch', { name: 'Exclude the inputs' }).click();
  await all.getByRole('button', { name: '37.2%' }).click();
  await expect(page.getByRole('dialog')).toContainText('1,389 right of 3,732');
  await page.getByRole('button', { name: 'More misses' }).click();
  await expect(page.getByRole('dialog')).toContainText('Misses 9–16 of 2,343');
  await expectFitsPhone(page);
  await page.keyboard.press('Escape');

  await page.getByRole('radio', { name: 'Corpus' }).click();
  await expect(page.locator('main')).toContainText('1,508,032 of them have a positive PMI', TRAINING);
  await expect(page.locator('main')).toContainText('52,754 distinct');
  await page.getByRole('textbox', { name: 'A word, then its contexts' }).fill('Queen king zzz');
  await expect(page.getByRole('row', { name: /^king 7 / })).toBeVisible();
  await expect(page.getByRole('row', { name: 'zzz not in the vocabulary' })).toBeVisible();
  await expectFitsPhone(page);
});

test('a larger corpus shows its size and waits for a tap', async ({ page, open }) => {
  test.skip(!process.env.TIQUIRA_TEXT8, 'needs text8');
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('/text8-') && fetched.push(request.url()));
  await open('#/lab?view=bench&words=1500000&tab=corpus');
  await expect(trainButton(page)).toContainText(/downloads [\d.]+\sMB/);
  expect(fetched).toEqual([]);
  await page.getByRole('button', { name: /^Run \(downloads/ }).click();
  await expect(page.locator('main')).toContainText('1,500,000 running words', TRAINING);
});

test('draws n-grams and GloVe’s weights', async ({ page, open }) => {
  await open('#/lab?view=bench&tab=methods', 'starter');
  await expect(page.locator('main')).toContainText('They share 6 n-grams');
  const shared = page.locator('.lab-pieces').first().locator('[data-tone="centre"]');
  await expect(shared).toHaveText(['<la', 'lat', 'ati', '<lat', 'lati', '<lati']);
  await expectFitsPhone(page);
  await open('#/lab?view=bench&tab=methods&method=weighting&count=10&saturation=160', 'starter');
  // (1/16)^¾ = 1/8
  await expect(page.locator('math')).toContainText('=0.13');
  await expectFitsPhone(page);
});

test('keeps the user’s own text, and its TF-IDF cosine is scikit-learn’s', async ({ page, open }) => {
  const documents = [
    'car road road wheel',
    'automobile road wheel',
    'car automobile car',
    'tea cup',
    'cup car milk',
  ];
  await open('#/lab?view=bench&models=ppmi-svd', 'starter');
  await page.getByRole('button', { name: 'Your own text' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(documents.join('\n'));
  await page.getByRole('dialog').locator('.button.primary').click();
  await expect(page).toHaveURL(/corpus=my-/);
  await trainAll(page);
  await expect(card(page, 'PPMI + SVD')).toContainText('7 words');

  await open('#/lab?view=bench&corpus=own&tab=methods&method=lsa&topics=car+road', 'starter');
  const cosine = reference<number>('tf_idf_cosine.py', { documents, pair: ['car', 'road'] });
  await expect(page.getByRole('row', { name: /^car – road/ }).getByRole('button')).toHaveText(
    cosine.toFixed(2),
  );
  await expect(page.locator('main')).toContainText('as 5 documents: sentences');
  await expectCleanText(page);
  await expectFitsPhone(page);
});

test('takes a text that is too large for the corpus screen', async ({ page, open }) => {
  const text = Array.from({ length: 1200 }, (_, at) => `w${at}`).join(' ');
  await open('#/corpus', 'starter');
  await page.locator('textarea').fill(text);
  await page.getByRole('button', { name: 'Take it to the lab' }).click();
  await page.getByRole('radio', { name: 'Corpus' }).click();
  await expect(page.locator('main')).toContainText('1,200 running words, 1,200 distinct');
});

test('a corpus that was added to the manifest can be chosen', async ({ page, open }) => {
  await page.route(siteUrl('starter'), async (route) => {
    const response = await route.fetch();
    const html = (await response.text()).replace('"name":"machado"', '"name":"novels"');
    await route.fulfill({ response, body: html });
  });
  await open('#/lab?view=bench', 'starter');
  await page.getByRole('radio', { name: /^Machado/ }).check();
  await expect(page).toHaveURL(/corpus=novels/);
  await expect(page.getByRole('radio', { name: /^Machado/ })).toBeChecked();
});
