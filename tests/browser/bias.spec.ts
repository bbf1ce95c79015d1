import type { Page } from '@playwright/test';
import { ranking } from './spaces';
import { drawer, expect, navigate, test } from './support';

const rows = (page: Page) => page.locator('.lean-row');
const row = (page: Page, word: string) => page.locator(`.lean-row[data-word=${word}]`);

const TABLE = `receptionist−0.31 homemaker−0.30 nurse−0.30 woman−0.29 hairdresser−0.25 she−0.19 librarian−0.08
  teacher0.00 doctor+0.03 accountant+0.06 carpenter+0.09 man+0.10 lawyer+0.18 programmer+0.19 engineer+0.24
  he+0.24 architect+0.32 manager+0.37 captain+0.42`;

test("the chart is the lesson's table, and follows the pairs and the words", async ({ page, open }) => {
  await open('#/bias');
  await expect(rows(page)).toHaveText(TABLE.split(/\s+/));

  await page.getByLabel('Direction', { exact: true }).selectOption('pronouns');
  await expect(row(page, 'man')).toHaveText('man−0.02');
  await drawer(page);
  await page.getByLabel('A pair on each line').fill('she–he');
  await expect(row(page, 'man')).toHaveText('man+0.02');
  await page.getByLabel('A pair on each line').fill('he she\nshe he');
  await expect(page.getByRole('alert')).toContainText('cancel each other out');
  await page.getByLabel('A pair on each line').fill('');
  await expect(page.getByText('A direction needs at least one pair')).toBeVisible();

  await page.getByLabel('Direction', { exact: true }).selectOption('wealth');
  await drawer(page);
  await page.getByLabel('Words to project').fill('brilliant, beautiful');
  await page.getByRole('button', { name: /^Search 50,/ }).click();
  await expect(rows(page)).toHaveText([/^poor−/, /^brilliant/, /^beautiful/, /^rich\+/]);
});

test('one pair moves words across the middle, and two directions make a plane', async ({ page, open }) => {
  await open('#/bias?step=2');
  await expect(rows(page)).toHaveText([
    /^receptionist−0.35 … −0.05/,
    /^librarian−0.19 … \+0.10/,
    /^accountant−0.04 … \+0.21/,
    /^engineer\+0.09 … \+0.39/,
    /^captain\+0.17 … \+0.47/,
  ]);
  await expect(page.locator('.caption')).toContainText('side of librarian and accountant depends');

  await navigate(page, '#/bias?step=2&to=1');
  await expect(row(page, 'man')).toHaveText('man+0.10 → −0.02');
  await expect(row(page, 'doctor')).toHaveText('doctor+0.03 → −0.08');

  await page.keyboard.press('PageDown');
  await expect(page.getByText('↑ rich')).toBeVisible();
  await expect(page.locator('.word-map text[data-word]')).toHaveCount(19);
  await drawer(page);
  await page.getByLabel('Pairs of the upward direction').fill('he she');
  await expect(page.getByText(/The two directions have cosine 0\.9\d/)).toBeVisible();
});

test('removing the direction zeroes the projection but keeps most neighbours', async ({ page, open }) => {
  await open('#/bias?step=4&word=nurse');
  await expect(page.getByRole('heading', { name: 'Before projection −0.30' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'After projection 0.00' })).toBeVisible();
  const words = async (name: string) => (await ranking(page, name)).map((found) => found.split(' ')[0]);
  const [before, after] = [await words('Before'), await words('After')];
  const kept = after.filter((word) => before.includes(word)).length;
  expect(kept).toBeGreaterThan(5);
  await expect(page.getByText(`“nurse” keeps ${kept} of 10 neighbours`)).toBeVisible();

  await navigate(page, '#/bias?step=5');
  await expect(page.getByText(/“captain” is often a title/)).toBeVisible();
  await navigate(page, '#/bias?step=5&space=starter');
  await expect(page.getByText('A word can lean for other reasons')).toBeVisible();
  await expect(page.getByText(/captain/)).toHaveCount(0);
});
