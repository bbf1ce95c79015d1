// Every screen that shows a space, on every kind of space.

import type { Page } from '@playwright/test';
import { editWords, enter, expectMapped, FIND, openVectors, ranking, SCREENS } from './spaces';
import {
  drawer,
  expect,
  expectAccessible,
  expectCleanText,
  expectClearLabels,
  expectFitsPhone,
  expectFitsProjector,
  navigate,
  test,
} from './support';

async function walk(page: Page, settings: string, check?: () => Promise<void>) {
  for (const screen of SCREENS) {
    await test.step(screen, async () => {
      await navigate(page, `${screen}&${settings}`);
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expectCleanText(page);
      await expectClearLabels(page);
      await check?.();
    });
  }
}

test('with GloVe, in English, each screen fits and is accessible', async ({ page, open }) => {
  await open('#/explorer');
  await walk(page, 'lang=en', async () => {
    await expectFitsProjector(page);
    await expectAccessible(page);
  });
});

test('with the starter vectors, in Portuguese, each screen fits and never claims GloVe', async ({
  page,
  open,
}) => {
  await open('#/explorer', 'starter');
  await walk(page, 'lang=pt', async () => {
    await expectFitsPhone(page);
    await expectFitsProjector(page);
    await expect(page.locator('main')).not.toContainText('GloVe');
  });
});

test('a Portuguese model opens on Portuguese words', async ({ page, open }) => {
  await open('#/explorer', 'starter');
  const file = await page.evaluate(async () => {
    const corpus = await window.tiquira.corpus('machado');
    const space = await window.tiquira.train(corpus, { method: 'ppmi-svd', dimensions: 30 });
    return (await space.export('word2vec')).text();
  });
  const id = await openVectors(page, 'machado.txt', file);
  await expect(page.locator('.explorer-card h2')).toHaveText('pai');
  await walk(page, `space=${id}`);
  await navigate(page, `#/analogies?space=${id}`);
  await expect(page.getByText('pai − homem + mulher').last()).toBeVisible();
  await navigate(page, `#/bias?space=${id}`);
  await expect((await drawer(page)).getByLabel('A pair on each line')).toHaveValue(/^ele ela\nhomem mulher/);
});

const ODD_WORDS = ['<b>x</b>', 'r$ 0,0', '\u00a0', '"', 'constructor'];
const ODD_FILE = `${ODD_WORDS[0]} 1 0 0\n${ODD_WORDS[1]} 3 1 0\n${ODD_WORDS[2]} 0 1 2\n" 0 1 -1\nconstructor 2 0 5\npad 0 0 0\n`;

test('odd words stay text, on every screen and through a link', async ({ page, open }) => {
  await open('#/explorer');
  const id = await openVectors(page, 'odd.txt', ODD_FILE);
  await walk(page, `space=${id}`, () => expect(page.locator('main b:text-is("x")')).toHaveCount(0));

  await navigate(page, `#/explorer?space=${id}`);
  for (const word of ODD_WORDS) {
    await enter(page, FIND, word);
    expect(await ranking(page, 'Among the 5 mapped')).toHaveLength(4);
  }
  await enter(page, FIND, 'pad');
  await expect(page.getByText('The vector of “pad” is all zeros')).toBeVisible();

  await editWords(page, 5);
  await page.getByLabel(/^Type or paste words/).fill(ODD_WORDS.slice(0, 4).join('\n'));
  await page.getByRole('button', { name: 'Map only these' }).click();
  await expect(page).toHaveURL(/add=/);
  await page.reload();
  await expectMapped(page, 4);
  expect(await ranking(page, 'Among the 4 mapped')).toEqual(['r$ 0,0 0.95', '\u00a0 0.00', '" 0.00']);
});

test('one word is no dead end', async ({ page, open }) => {
  await open('#/explorer');
  const id = await openVectors(page, 'one.txt', 'only 1 2 3\n');
  await expect(page.getByText('A map needs at least two words.')).toBeVisible();
  await walk(page, `space=${id}`);
});

test('vectors that this browser lacks give a message and the default', async ({ page, open }) => {
  for (const route of ['explorer', 'analogies', 'bias']) {
    await open(`#/${route}?space=my-lost`);
    await expect(page.getByRole('alert')).toContainText('Those vectors are not in this browser');
    await expect(page.getByRole('button', { name: /GloVe 6B 50d/ })).toBeVisible();
  }
});

test('a larger part that fails to load leaves the smaller one in use', async ({
  page,
  open,
  consoleErrors,
}) => {
  await open('#/explorer?word=guava');
  await page.route('**/packs/**', (route) => route.abort());
  await page.getByRole('button', { name: /^Search 50,/ }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.getByText(/18 of 143 nearest/)).toBeVisible();
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('button', { name: 'Keep on the map' })).toBeVisible();
});
