// What the workbench says about chance, about short texts and about models of different texts.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { trainAll } from './library';
import { expect, expectAccessible, expectFitsPhone, test } from './support';

const BENCH = '#/lab?view=bench&corpus=wikipedia&words=100000';
const TRAINING = { timeout: 150_000 };

test('five seeds show their range, and the neighbours that survive them all', async ({ page, open }) => {
  await open(`${BENCH}&models=cbow&probes=three&tab=seeds`, 'starter');
  await page.getByRole('button', { name: 'Repeat with 5 seeds' }).click();
  const row = page.getByRole('table', { name: 'Scores by seed' }).getByRole('row').nth(1);
  await expect(row.getByRole('cell')).toHaveCount(6, TRAINING);
  const [range, ...seeds] = await row.getByRole('cell').allTextContents();
  const shares = seeds.map(Number.parseFloat);
  expect(new Set(shares).size).toBeGreaterThan(1);
  expect(range.match(/[\d.]+/g).map(Number)).toEqual([Math.min(...shares), Math.max(...shares)]);
  const steady = page.getByRole('table', { name: 'Neighbours by seed' }).getByRole('cell').first();
  await expect(steady).toContainText('four');
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test('a tap on a neighbour shows the sentences that it occurs in', async ({ page, open }) => {
  await open(`${BENCH}&models=ppmi-svd&probes=three`, 'starter');
  await trainAll(page);
  await page
    .getByRole('table', { name: 'Nearest neighbours' })
    .getByRole('button', { name: /^four\b/ })
    .click();
  const dialog = page.getByRole('dialog');
  const text = gunzipSync(readFileSync('assets/wikipedia.txt.gz')).toString().toLowerCase();
  const words = text.match(/[\p{L}\p{N}]+(?:[-'’][\p{L}\p{N}]+)*/gu).slice(0, 100_000);
  await expect(dialog).toContainText(`${words.filter((word) => word === 'four').length} occurrences`);
  const lines = await dialog.getByRole('listitem').allTextContents();
  expect(lines.length).toBeGreaterThan(5);
  for (const line of lines) expect(words.join(' ')).toContain(line.replaceAll('…', '').trim());
  await expectAccessible(page);
});

test('the user’s own scored pairs are kept, and scored beside the analogies', async ({ page, open }) => {
  await open(`${BENCH}&models=ppmi-svd&tab=test`, 'starter');
  await trainAll(page);
  const table = page.getByRole('table', { name: 'Word similarity' });
  await expect(table).toBeVisible();
  await page.getByRole('radio', { name: 'Your own pairs' }).click();
  const pairs = 'three four 9\nthree war 1\ntwo three 8\nstate four 2\nthree xyzzy 5';
  await page.getByRole('textbox', { name: 'Your own pairs' }).fill(pairs);
  await expect(page.getByText('Every model has 4 of the 5 pairs')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Your own pairs' })).toHaveValue(pairs);
  await expectFitsPhone(page);
});

test('settings that leave a model collapsed are found out, with what to change', async ({ page, open }) => {
  await open(`${BENCH}&models=skipgram+skipgram:epochs=1`, 'starter');
  await expect(page.getByText('This text is short').first()).toBeVisible();
  await trainAll(page);
  await expect(page.getByText('This model has collapsed')).toHaveCount(1);
  await expect(page.getByText('several times more than 1 epoch')).toBeVisible();
});

test('models of different texts keep their own words and frequencies', async ({ page, open }) => {
  await open(`${BENCH}&models=ppmi-svd`, 'starter');
  await trainAll(page);
  const explorer = await page.getByRole('link', { name: /in the explorer/ }).getAttribute('href');
  const english = explorer.match(/space=([\w-]+)/)[1];
  const both = `models=ppmi-svd+${english}&probes=pai+war&show=frequency`;
  await open(`#/lab?view=bench&corpus=machado&words=100000&${both}`, 'starter');
  await trainAll(page);
  await expect(page.getByText('so each chooses among its own')).toBeVisible();
  const rows = page.getByRole('table', { name: 'Nearest neighbours' }).getByRole('row');
  for (const row of [1, 2]) {
    const neighbours = rows
      .nth(row)
      .getByRole('cell')
      .nth(row - 1)
      .getByRole('listitem');
    await expect(neighbours).toHaveCount(6);
    for (const text of await neighbours.allTextContents()) expect(text).toMatch(/ [1-9][\d,]*×/);
  }
});

for (const [route, said, unsaid] of [
  ['corpus=machado&step=8', 'the harm shows elsewhere', 'drown out'],
  ['corpus=machado&step=14', 'More examples of each word', 'could be chance'],
  ['corpus=wikipedia&words=100000&step=22', 'under the minimum count', 'outweigh'],
]) {
  test(`the conclusion at ${route} follows its figure`, async ({ page, open }) => {
    await open(`#/lab?${route}`, 'starter');
    await expect(page.locator('main')).toContainText(said, TRAINING);
    await expect(page.locator('main')).not.toContainText(unsaid);
  });
}
