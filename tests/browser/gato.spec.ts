import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectCleanText,
  expectClearLabels,
  expectFitsPhone,
  expectFitsProjector,
  PHONE,
  PROJECTOR,
  test,
} from './support';

const line = (page: Page, name: string) => page.locator(`[data-line="${name}"] td[data-flip]`);
const contexts = (page: Page) => page.locator('.gato-row th[data-flip]');
const story = (page: Page) => page.locator('.gato-story');
const working = (page: Page) => page.locator('.gato-working');
const cosines = (page: Page) => page.locator('.chain-cosines tbody td');
const position = (page: Page) => page.locator('.step-position');
const withText = (text: string) => `#/gato?text=${encodeURIComponent(text)}`;

async function advance(page: Page, steps = 1) {
  for (let step = 0; step < steps; step++) await page.keyboard.press('PageDown');
}

test('the clicker fills the row of gato with the lesson’s figures, and goes back', async ({ page, open }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open('#/gato', 'starter');
  await expect(story(page)).toContainText('What does gato mean?');
  await expect(page.locator('[data-line=pmi], [data-line=expected]')).toHaveCount(0);
  await advance(page);
  await expect(contexts(page)).toHaveText(['o', 'bebe', 'come', 'leite', 'peixe']);
  await expect(line(page, 'count')).toHaveText(['1', '1', '', '1', '']);
  await advance(page, 3);
  await expect(line(page, 'count')).toHaveText(['2', '1', '1', '1', '1']);
  await expect(line(page, 'column')).toHaveText(['22', '6', '6', '2', '2']);
  await advance(page);
  await expect(story(page)).toContainText('N = 126');

  await advance(page);
  await page.getByRole('button', { name: 'bebe', exact: true }).click();
  await expect(page.locator('[data-verdict]')).toHaveCount(0);
  await advance(page, 2);
  await expect(position(page)).toContainText('step 9 of 17');
  await expect(line(page, 'expected')).toHaveText(['1.048', '0.286', '', '', '']);
  await expect(line(page, 'pmi')).toHaveText(['0.93', '1.81', '', '', '']);
  await expect(working(page)).toContainText('(1×1266×6)=1.81');

  await advance(page, 5);
  await expect(contexts(page)).toHaveText(['leite', 'peixe', 'bebe', 'come', 'o']);
  await expect(page.locator('button[data-verdict="right"]')).toHaveText(/^o/);
  await expect(page.locator('button[data-verdict="wrong"]')).toHaveText(/^bebe/);
  await advance(page, 3);
  await expect(page.locator('.gato-vector')).toHaveText('gato → (3.77, −0.97)');
  await expect(cosines(page)).toHaveText(
    '0.00 0.73 0.22 0.99 0.00 0.87 0.75 1.00 0.00 0.50 0.05 0.06'.split(' '),
  );
  await page.getByLabel('Word', { exact: true }).selectOption('carro');
  await expect(page.locator('.gato-vector')).toHaveText('carro → (0.61, 1.87)');

  for (let step = 0; step < 15; step++) await page.keyboard.press('PageUp');
  await expect(line(page, 'count')).toHaveText(['1', '', '1', '', '1']);
  expect(fetched.filter((url) => /charts/.test(url))).toEqual([]);
});

test('a tapped number shows where it came from', async ({ page, open }) => {
  await open('#/gato?lang=pt&step=cut');
  await line(page, 'pmi').getByText('0,93').click();
  await expect(working(page)).toContainText('(2×1266×22)=0,93');
  await expect(page.locator('.gato-lines > p:not(.gato-aside)')).toHaveText([
    'ogatobebeleite+1',
    'ogatocomepeixe+1',
  ]);
  await line(page, 'column').getByText('22').click();
  await expect(page.locator('.gato-lines .chain-tally')).toHaveText(Array(11).fill('+2'));
  await advance(page);
  await expect(story(page)).toContainText('fica atrás de 4 contextos');
});

test('the homework’s word and window can be chosen, and a link restores them', async ({ page, open }) => {
  await open('#/gato');
  await page.locator('.gato-lines').getByText('caminhão').first().click();
  await expect(contexts(page)).toHaveText(['o', 'corre', 'diesel', 'na', 'usa']);
  await advance(page, 9);
  await expect(working(page)).toContainText('(1×1266×2)=3.39');
  await page.reload();
  await expect(working(page)).toContainText('PMI(caminhão,diesel)');

  await open('#/gato?window=1&step=svd');
  await expect(page.getByText('the map’s rotation is arbitrary')).toBeVisible();
  await expect(page.locator('.chain-cosines tbody td:last-child')).toHaveText(['1.00', '1.00', '1.00']);
  await expect(story(page)).toContainText('1.00, even for gato and carro');
  await expectFitsProjector(page);
});

test('the cut removes the negative PMI of cachorro and na', async ({ page, open }) => {
  await open('#/gato?step=cut');
  await page.getByRole('button', { name: 'See a negative one' }).click();
  await expect(page.locator('[data-flip="pmi na"]')).toHaveText(/^−0\.\d\d$/);
  await expect(page.locator('[data-flip="ppmi na"]')).toHaveText('0');
  await expect(story(page)).toContainText('Here that cuts na.');
});

test('where no context falls, that is the right prediction', async ({ page, open }) => {
  await open('#/gato?word=leite&from=predict&to=sort');
  await expect(position(page)).toContainText('step 1 of 5');
  await page.getByRole('button', { name: 'none of them' }).click();
  await advance(page, 4);
  await expect(page.locator('button[data-verdict]')).toHaveText([/^none of them/]);
  await expect(page.locator('strong[data-verdict="right"]')).toBeVisible();
});

test('an English reader can switch to English sentences', async ({ page, open }) => {
  await open('#/gato');
  await expectFitsProjector(page);
  await page.getByRole('button', { name: 'Use the same sentences in English' }).click();
  await expect(contexts(page)).toHaveText(['the', 'drinks', 'eats', 'fish', 'milk']);
});

test('odd corpora and unknown words get a message', async ({ page, open }) => {
  await open('#/gato?word=zebra');
  await expect(page.getByRole('alert')).toContainText('“zebra” is not in these sentences');
  await open(withText(''));
  await expect(page.getByText('There are no words to count')).toBeVisible();
  await open(`${withText('sozinha')}&step=99`);
  await expect(story(page)).toContainText('With no context');
  await open(withText('a a a'));
  for (let step = 0; step < 14; step++) {
    await expectCleanText(page);
    await advance(page);
  }
  await expect(page.getByText('The matrix is all zeros')).toBeVisible();
});

test('a very frequent word ends its windows in one step', async ({ page, open }) => {
  await open(`${withText('um dois\n'.repeat(40))}&word=um&step=16`);
  await expect(line(page, 'count')).toHaveText(['40']);
  await expect(story(page)).toContainText('also counted the 25 windows before it');
});

for (const [name, size, expectFits] of [
  ['projector', PROJECTOR, expectFitsProjector],
  ['phone', PHONE, expectFitsPhone],
] as const) {
  test(`every step fits a ${name}`, async ({ page, open }) => {
    await page.setViewportSize(size);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open('#/gato?lang=pt');
    for (let step = 1; step <= 17; step++) {
      await expectFits(page);
      await expectCleanText(page);
      await advance(page);
    }
    await expectClearLabels(page);
  });
}

test('each kind of step is accessible', async ({ page, open }) => {
  for (const step of ['intro', 'sort', 'cosines', 'svd']) {
    await open(`#/gato?step=${step}`);
    await expectAccessible(page);
  }
});
