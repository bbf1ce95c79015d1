// The course on a phone, by touch.

import type { Locator, Page } from '@playwright/test';
import { clearCaches } from './host';
import { unfold } from './spaces';
import { expect, expectCleanText, expectClearLabels, PHONE, settled, siteUrl, test } from './support';

const ON_ITS_SIDE = { width: PHONE.height, height: PHONE.width };
const BENCH = '#/lab?view=bench&corpus=wikipedia&words=100000';

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

const boxOf = (target: Locator) => target.evaluate((element) => element.getBoundingClientRect().toJSON());

async function middleOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await boxOf(target);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The touches carry their own times, so they are a double tap however slow the machine is. */
async function tapTwice(page: Page, target: Locator) {
  const session = await page.context().newCDPSession(page);
  const point = await middleOf(target);
  let timestamp = Date.now() / 1000;
  for (const _ of ['first', 'second']) {
    for (const type of ['touchStart', 'touchEnd'] as const) {
      timestamp += 0.06;
      const touchPoints = type === 'touchStart' ? [point] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
    await settled(page);
  }
}

async function next(page: Page) {
  const { x, y } = await middleOf(page.locator('.step-bar .primary'));
  await page.touchscreen.tap(x, y);
  await settled(page);
}

for (const [name, viewport] of Object.entries({ upright: PHONE, 'on its side': ON_ITS_SIDE })) {
  test(`${name}, each step starts in view, wherever the last was scrolled to`, async ({ page, open }) => {
    await page.setViewportSize(viewport);
    for (const [route, start] of [
      ['corpus?stage=pmi', '[data-step-start]'],
      ['word2vec?step=10', '.w2v-scene'],
      ['bias', '.simulator-body'],
    ]) {
      await open(`#/${route}`);
      for (const scrolled of [0, 5000]) {
        await page.evaluate((y) => scrollTo(0, y), scrolled);
        await next(page);
        const { top } = await boxOf(page.locator(start));
        expect(top, route).toBeGreaterThanOrEqual(0);
        expect(top, route).toBeLessThanOrEqual(viewport.height / 4);
      }
    }
  });
}

test('on its side, the step bar is one row, and gato stays where the reader put it', async ({
  page,
  open,
}) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await open('#/gato?step=4');
  expect((await boxOf(page.locator('.step-bar'))).height).toBeLessThan(56);
  await page.locator('.gato-row').evaluate((row) => row.scrollIntoView());
  await next(page);
  await expect(page.locator('.gato-row')).toBeInViewport({ ratio: 0.9 });
});

test('playing word2vec shows the map that moves, and the button that pauses it', async ({ page, open }) => {
  await open('#/word2vec?step=16&speed=0');
  await page.getByRole('button', { name: 'Train', exact: true }).tap();
  await expect(page.locator('.word-map')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: 'Pause' })).toBeInViewport({ ratio: 1 });
});

test('a double tap opens a dialog, and a tap beside the dialog closes it', async ({ page, open }) => {
  await open('#/gato');
  await tapTwice(page, page.getByRole('button', { name: 'Share' }));
  await expect(page.getByRole('dialog')).toBeVisible();
  // The header's link to the home page is under this part of the backdrop.
  await page.touchscreen.tap(60, 12);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(/#\/gato/);
});

test('a double tap removes one model, but takes two steps', async ({ page, open }) => {
  await open(`${BENCH}&models=cbow+skipgram+fasttext`);
  await tapTwice(page, page.getByRole('button', { name: /^Remove/ }).first());
  await expect(page.locator('.lab-cards > li')).toHaveCount(2);
  await open('#/gato');
  await tapTwice(page, page.locator('.step-bar .primary'));
  await expect(page).toHaveURL(/step=3/);
});

test('the cells of a matrix are about 28 px each way under a finger', async ({ page, open }) => {
  await open('#/corpus?stage=counts');
  const { x, y } = await middleOf(page.locator('.heat-map canvas'));
  const cells = [];
  for (let shift = 0; shift <= 72; shift += 12) {
    await page.touchscreen.tap(x + shift, y + shift);
    await settled(page);
    cells.push(new URLSearchParams(page.url().split('?')[1]));
  }
  for (const name of ['word', 'context']) {
    expect([3, 4], name).toContain(new Set(cells.map((cell) => cell.get(name))).size);
  }
});

test('a pinch zooms a crowded map, which keeps clear labels and its chosen word', async ({ page, open }) => {
  await open('#/explorer?list=commonest&size=2000&vocabulary=common&word=city');
  await expect(page.locator('text[data-word=city]')).toBeVisible();
  await expectClearLabels(page);
  const { x, y } = await middleOf(page.locator('.word-map .figure-area'));
  const session = await page.context().newCDPSession(page);
  const fingers = (apart: number) => [-1, 1].map((side, id) => ({ id, x: x + side * apart, y }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
  for (const apart of [50, 70, 90]) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(page).toHaveURL(/zoom=[23]/);
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
  await expect(page).toHaveURL(/word=city/);
  await expectClearLabels(page);
});

test('a fastText model trained in one tab opens in the three space screens of another, in either language', async ({
  page,
  open,
  context,
}) => {
  await open(`${BENCH}&models=fasttext:epochs=1`);
  const other = await context.newPage();
  await other.goto(page.url());
  await page.bringToFront();
  await page.getByRole('button', { name: /^Train/ }).tap();
  const link = other.getByRole('link', { name: /in the explorer/ });
  await expect(link).toBeAttached({ timeout: 150_000 });
  const explorer = new URL((await link.getAttribute('href')) ?? '', other.url()).href;
  await other.bringToFront();
  for (const [route, figure] of [
    ['explorer', '.word-map'],
    ['analogies', '.ranking'],
    ['bias', '.lean-row'],
  ]) {
    await other.goto(explorer.replace('explorer', route));
    await expect(other.locator(figure).first()).toBeVisible();
    await expectCleanText(other);
  }
  await other.getByText('Português').tap();
  await expect(other.locator('.space-picker')).toContainText(/épocas\s1 .*mil\spalavras/);
});

test('on a slow connection, the lab says that it is loading', async ({ page, context }) => {
  for (const route of ['#/lab', BENCH]) {
    let deliver = () => {};
    const delivery = new Promise<void>((resolve) => {
      deliver = resolve;
    });
    await context.route(/app\/engine-/, (request) => delivery.then(() => request.continue()));
    await page.goto('about:blank');
    await page.goto(siteUrl() + route);
    await expect(page.locator('.simulator-body').getByRole('progressbar')).toBeVisible();
    deliver();
    await expect(page.locator('.simulator-body .panel').first()).toBeVisible();
    await context.unrouteAll({ behavior: 'wait' });
    await clearCaches(page);
  }
});

test("gato's first step shows all eleven sentences, which the homework asks to count from", async ({
  page,
  open,
}) => {
  await open('#/gato?word=caminhão');
  await expect(page.locator('[data-sentence="0"]')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-sentence="10"]')).toBeInViewport({ ratio: 1 });
});

test("the explorer's search field and long neighbours keep their room", async ({ page, open }) => {
  await open('#/explorer?lang=pt&vocabulary=common&word=government');
  expect((await boxOf(page.locator('.explorer-search input'))).width).toBeGreaterThan(120);
  await unfold(page);
  const word = page.locator('.ranking-word', { hasText: 'authorities' });
  expect((await boxOf(word)).height).toBeLessThan(30);
});

test('on its side, the next question of the quiz starts in view', async ({ page, open }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await open('#/quiz?question=3');
  await page.getByRole('button', { name: 'Next question' }).tap();
  await expect(page).toHaveURL(/question=4/);
  await expect(page.getByRole('heading', { level: 2 })).toBeInViewport({ ratio: 1 });
});

test("the homework's fifteen words can all be read while they are typed", async ({ page, open }) => {
  await open('#/homework?task=8');
  const field = page.getByRole('textbox', { name: 'Your fifteen words' });
  await field.fill('golf ballet chess pizza salad brave gentle law poetry tea boxing wine beer yoga art');
  const hidden = await field.evaluate((box) => [
    box.scrollWidth - box.clientWidth,
    box.scrollHeight - box.clientHeight,
  ]);
  expect(hidden).toEqual([0, 0]);
});
