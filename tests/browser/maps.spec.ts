// The explorer's map: names, groups, sums, depth and zoom.

import type { Page } from '@playwright/test';
import { editWords, enter, expectMapped, FIND, top, unfold } from './spaces';
import { drawer, expect, expectClearLabels, navigate, pressTucked, settled, test } from './support';

const names = (page: Page) => page.locator('.word-map text[data-word]');
const name = (page: Page, word: string) => page.locator(`.word-map text[data-word=${word}]`);
const drawing = (page: Page) => page.locator('.word-map .figure-area > svg');

async function paste(page: Page, count: number, words: string, button: string) {
  await editWords(page, count);
  await page.getByLabel(/^Type or paste words/).fill(words);
  await page.getByRole('button', { name: button }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.keyboard.press('Escape');
  await settled(page);
}

test('t-SNE names at least 120 of the 143 words, and its groups in place', async ({ page, open }) => {
  for (const language of ['en', 'pt']) {
    await open(`#/explorer?method=tsne&lang=${language}`);
    expect(await names(page).count()).toBeGreaterThanOrEqual(120);
    await expect(drawing(page)).toContainText(language === 'en' ? 'ANIMALS' : 'ANIMAIS');
    await expectClearLabels(page);
  }
});

test('the one field takes a word, an analogy or any other sum', async ({ page, open }) => {
  await open('#/explorer');
  await enter(page, FIND, 'Paris-France+Japan');
  await expect(page.locator('.explorer-card h2')).toHaveText('paris − france + japan ≈ tokyo');
  await expect(page.locator('.map-arrow')).toHaveCount(2);

  await enter(page, FIND, 'paris + italy');
  await page.reload();
  const [nearest] = await page.evaluate(async () => {
    const space = await window.tiquira.pretrained('glove', { extent: 'explorer' });
    const unit = async (word) => {
      const vector = [...(await space.vector(word))];
      return vector.map((value) => value / Math.hypot(...vector));
    };
    const [paris, italy, france] = await Promise.all(['paris', 'italy', 'france'].map(unit));
    const sum = paris.map((value, at) => value + italy[at]);
    return [sum.reduce((dot, value, at) => dot + value * france[at], 0) / Math.hypot(...sum)];
  });
  expect(await top(page, 'Among the 143 mapped', 1)).toBe(`france ${nearest.toFixed(2)}`);
  await expect(page.locator('.map-arrow')).toHaveCount(2);

  await enter(page, FIND, 'paris + itlay');
  await expect(page.getByRole('button', { name: 'italy', exact: true })).toBeVisible();
});

test('a line with a name and a colon is a group, with a colour of its own', async ({ page, open }) => {
  await open('#/explorer');
  await paste(page, 143, 'fruit: apple banana\nPets:cat, dog', 'Map only these');
  await page.reload();
  await expect(drawing(page)).toContainText('FRUIT');
  await expect(drawing(page)).toContainText('PETS');
  await expect(page.getByText(/^Missing/)).toHaveCount(0);
  await enter(page, FIND, 'king');
  const colours = await Promise.all(
    ['apple', 'banana', 'cat', 'dog'].map((word) =>
      name(page, word).evaluate((text) => getComputedStyle(text).fill),
    ),
  );
  expect(colours).toEqual([colours[0], colours[0], colours[2], colours[2]]);
  expect(colours[0]).not.toBe(colours[2]);
});

test('a removed word can be added again, in any letter case', async ({ page, open }) => {
  await open('#/explorer?word=mango');
  await unfold(page);
  await page.getByRole('button', { name: 'Take mango off the map' }).click();
  await paste(page, 142, 'MANGO', 'Add them');
  await expectMapped(page, 143);
});

test('the 3-D view turns by hand, keeps more than its shadow, and stays in the link', async ({
  page,
  open,
}) => {
  await open('#/explorer?method=3d');
  await expect(page.locator('.explorer-status')).toContainText(
    'keeps 32.5% of the variance and 28 of 143 nearest neighbours; its shadow, 24.6% and 18',
  );
  const before = await name(page, 'king').boundingBox();
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(600, 420, { steps: 4 });
  await page.mouse.up();
  await expect(page).toHaveURL(/turn=/);
  await settled(page);
  const turned = await name(page, 'king').boundingBox();
  expect(turned).not.toEqual(before);
  await page.reload();
  await settled(page);
  expect(await name(page, 'king').boundingBox()).toEqual(turned);
});

test('zoom is in the link, follows a search, and ends with Reset or other vectors', async ({
  page,
  open,
}) => {
  await open('#/explorer');
  for (let times = 0; times < 4; times++) await pressTucked(page, 'Zoom in');
  await expect(page).toHaveURL(/zoom=/);
  await page.reload();
  await expect(name(page, 'king')).toBeVisible();
  await expect(name(page, 'papaya')).toHaveCount(0);
  await enter(page, FIND, 'papaya');
  await expect(name(page, 'papaya')).toBeInViewport();
  await expect(name(page, 'king')).toHaveCount(0);

  const zoomed = new URL(page.url()).hash;
  await pressTucked(page, 'Reset');
  await expect(page).not.toHaveURL(/zoom=/);
  await navigate(page, zoomed);
  await page.getByRole('button', { name: /^Vectors:/ }).click();
  await page
    .getByRole('dialog')
    .getByText(/^Starter vectors/)
    .click();
  await expect(page).toHaveURL(/space=starter/);
  await expect(page).not.toHaveURL(/zoom=/);
});

test('cancelling t-SNE of 5,000 words leaves a map', async ({ page, open }) => {
  await open('#/explorer?list=commonest&size=5000');
  await page.getByRole('radio', { name: 't-SNE' }).check();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await settled(page);
  await expect.poll(() => names(page).count()).toBeGreaterThan(20);
  await expect(page.locator('.explorer-status')).toContainText(/ of 5,000 nearest/);
  await expect(await drawer(page)).toContainText('5,000 on the map');
});

test('on basic 2 the cosine follows the arrows', async ({ page, open }) => {
  await open('#/slides/basic/2?arrows=1,0,0.2,1');
  const cosine = page.locator('.arrows-reading .big-number');
  await expect(cosine).toHaveText((0.2 / Math.hypot(0.2, 1)).toFixed(2));
  const tip = await page.locator('.arrows-tip').last().boundingBox();
  await page.mouse.move(tip.x + tip.width / 2, tip.y + tip.height / 2);
  await page.mouse.down();
  await page.mouse.move(tip.x - 120, tip.y + 120, { steps: 3 });
  await page.mouse.up();
  await expect(cosine).toHaveText(/^−0\.\d\d$/);
});
