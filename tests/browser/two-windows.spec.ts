// The projector and the presenter's window never disagree.

import type { Page } from '@playwright/test';
import { titleOf } from './courses';
import { dialogOf } from './files';
import { button } from './library';
import { drawer, expect, pressTucked, settled, test } from './support';

async function present(page: Page): Promise<Page> {
  const [presenter] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('s')]);
  await settled(presenter);
  return presenter;
}

/** The live slide, without the preview of the next. */
const live = (window: Page) => window.locator(':is(.presenter, .projector) > .show');

test('the class sees the lab, whichever window opens it, and comes back', async ({ page, open }) => {
  await open('#/slides/advanced/20', 'starter');
  const presenter = await present(page);
  for (const [one, other] of [
    [presenter, page],
    [page, presenter],
  ]) {
    await live(one).getByRole('link', { name: 'Open the lab' }).click();
    await expect(other).toHaveURL(/#\/lab\?.*step=17/);
    await expect(presenter.getByText('The class sees this screen too.')).toBeVisible();
    await one.reload();
    await expect(one.locator('.step-position')).toBeVisible();
    await presenter.getByRole('link', { name: 'Back to the slides' }).waitFor();
    await one.goBack();
    for (const window of [page, presenter])
      await expect(titleOf(window)).toHaveText('No more judging by eye');
    await expect(presenter.getByRole('timer')).toBeVisible();
    await expect(page.getByRole('timer')).toHaveCount(0);
  }
});

test('a reloaded presenter finds the screen blank and the timer running; one that was away rejoins the class', async ({
  page,
  open,
}) => {
  await open('#/slides/basic/12');
  const presenter = await present(page);
  await presenter.keyboard.press('b');
  await expect(presenter.getByRole('timer')).toHaveText('0:03');
  await presenter.reload();
  await expect(presenter.locator('.blank')).toBeVisible();
  await expect(presenter.getByRole('timer')).not.toHaveText(/0:0[0-2]/, { timeout: 500 });
  await presenter.keyboard.press('b');
  await expect(page.locator('.blank')).toHaveCount(0);

  await presenter.getByRole('link', { name: 'Home' }).click();
  await expect(presenter.getByText('The class can’t see this screen.')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(titleOf(page)).toHaveText('The counting scoreboard');
  await presenter.goBack();
  await expect(titleOf(presenter)).toHaveText('The counting scoreboard');
  await settled(presenter);
  await presenter.keyboard.press('PageDown');
  await expect(page.locator('.show-step')).toContainText('step 2 of 4');
});

test('play, pause, zoom, dialogs and bubbles act in both', async ({ page, open }) => {
  await open('#/slides/basic/training?speed=1');
  const presenter = await present(page);
  await live(presenter).locator('.w2v-play').click();
  await button(page, 'Pause').click();
  for (const window of [page, presenter]) await expect(live(window).locator('.w2v-play')).toHaveText('Train');

  const placeOf = (window: Page) =>
    live(window)
      .locator('.word-map')
      .evaluate((map) => {
        const [word, area] = [map.querySelector('[data-word=gato]'), map.querySelector('.figure-area')].map(
          (part) => part?.getBoundingClientRect(),
        );
        return word ? (word.x - area.x) / area.width : -1;
      });
  const before = await placeOf(page);
  await pressTucked(presenter, 'Zoom in');
  await expect(live(page).getByRole('button', { name: 'Show everything' })).toBeEnabled();
  await expect.poll(() => placeOf(page)).not.toBe(before);

  await live(page).getByRole('button', { name: 'Table and downloads' }).first().click();
  await expect(dialogOf(presenter)).toBeVisible();
  await presenter.keyboard.press('Escape');
  await expect(dialogOf(page)).toHaveCount(0);

  await (await drawer(page)).getByRole('switch').check();
  await page.keyboard.press('Escape');
  await live(presenter).locator('.explain').first().click();
  await expect(page.locator('.explanation')).toHaveText(
    await presenter.locator('.explanation').textContent(),
  );
});

test('the clicker closes the QR code and goes on, and R resets a slide', async ({ page, open }) => {
  await open('#/slides/basic/1');
  await page.keyboard.press('q');
  await expect(dialogOf(page)).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(titleOf(page)).toContainText('A word as an arrow');
  await expect(dialogOf(page)).toHaveCount(0);

  await open('#/slides/basic/pca?word=king');
  await page.keyboard.press('r');
  await expect(page.locator('.explorer-card h2')).toHaveText('software');
});

test('a slide’s models are trained once, in one window, before the class reaches it', async ({
  page,
  open,
  context,
}) => {
  test.slow();
  await context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Object.assign(window, { trained: [] });
    Worker.prototype.postMessage = function (call, ...rest) {
      if (call.method === 'trainToEnd') window.trained.push(call.args[0].given.method);
      return post.call(this, call, ...rest);
    };
  });
  const trainedIn = (window: Page) => window.evaluate(() => globalThis.trained.toSorted());
  await open('#/slides/advanced/update?step=15', 'starter');
  await expect.poll(() => trainedIn(page)).toEqual(['lsa', 'ppmi-svd']);
  const presenter = await present(page);
  await presenter.keyboard.press('PageDown');
  for (const window of [page, presenter])
    await expect(live(window).locator('.lsa .scale li').first()).toBeVisible({ timeout: 60_000 });
  await expect
    .poll(() => trainedIn(page), { timeout: 60_000 })
    .toEqual(['fasttext', 'lsa', 'ppmi-svd', 'skipgram']);
  expect(await trainedIn(presenter)).toEqual([]);
});

test('the handout gives no figure another step’s caption', async ({ page, open }) => {
  await open('#/slides/basic/read');
  const section = page.locator('.reading-section').nth(1);
  await expect(section.locator('.exhibit-caption')).toContainText('Where we are heading');
  await expect(section.locator('.reading-caption')).toHaveText('Slide 2, at its last step.');
  await expect(section.locator('.prose')).toContainText('every pair is at right angles');
});

test('an embedded simulator’s Reset returns to the state that the teacher chose', async ({ page, open }) => {
  await open('#/gato?embed=1&word=carro&step=3');
  await page.getByRole('combobox', { name: 'Word' }).selectOption('cachorro');
  await page.keyboard.press('PageDown');
  await pressTucked(page, 'Reset');
  await expect(page.getByRole('combobox', { name: 'Word' })).toHaveValue('carro');
  await expect(page.locator('.step-position')).toContainText('step 3 of');
});

test('the presenter’s minutes are rounded', async ({ page, open }) => {
  await open('#/');
  await page.evaluate(() => window.tiquira.course('## A {minutes=1.1}\n\n## B {minutes=2.2}'));
  await open('#/slides/mine/2/presenter');
  await expect(page.locator('.presenter-side')).toContainText(/1\.1 to 3\.3(?!\d)/);
});
