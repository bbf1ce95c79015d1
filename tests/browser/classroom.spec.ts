import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { siteFolder, test } from './host';
import { drawer, expect, expectAccessible, PHONE, pressTucked, settled, siteUrl, visit } from './support';

test.use({ serviceWorkers: 'block' });

const title = (page: Page) => page.locator('.slide h1').first();
const step = (page: Page) => page.locator('.show-step');

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

/** Goes by the title, so that adding a slide breaks no test. */
async function goTo(page: Page, name: string) {
  await page.getByRole('button', { name: 'All slides' }).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
  await expect(title(page)).toContainText(name);
  await settled(page);
}

test('the step keys go through a simulator and on, and come back in at its last step', async ({
  page,
  open,
}) => {
  await open('#/slides/basic/1');
  await goTo(page, 'Counting the context words');
  await (await drawer(page)).getByRole('slider', { name: 'Window' }).click();
  await settled(page);
  await press(page, 'ArrowRight');
  await expect(step(page)).toContainText('step 2 of 3');
  await press(page, 'Space', 'PageDown');
  await expect(title(page)).toHaveText('The co-occurrence matrix');

  await (await drawer(page)).getByRole('textbox').click();
  await press(page, 'ArrowLeft', 'Space', 'b', 'f', 's', '?');
  await expect(page.getByRole('textbox')).toHaveValue(/ bfs\?/);
  await expect(page.locator('.blank, dialog')).toHaveCount(0);
  await press(page, 'PageUp');
  await expect(title(page)).toHaveText('Counting the context words');
  await expect(step(page)).toContainText('step 3 of 3');
  await press(page, 'ArrowLeft');
  await expect(step(page)).toContainText('step 2 of 3');
});

test('a link restores the slide, its step and the guess; a bad one says so', async ({ page, open }) => {
  await open('#/slides/basic/1');
  await goTo(page, 'Guess the word');
  await press(page, 'PageDown');
  await page.getByRole('button', { name: 'a cake' }).click();
  await page.reload();
  await expect(page.locator('.guessing li span.appear')).toHaveCount(2);
  await expect(page.getByRole('button', { name: 'a cake' })).toHaveAttribute('aria-pressed', 'true');

  for (const link of ['basic/999', 'basic/two', 'constructor/1', 'basic/3?step=banana']) {
    await open(`#/slides/${link}`);
    await expect(page.getByRole('alert')).toHaveCount(1);
    await expect(title(page)).toBeVisible();
  }
});

test('Esc, B, ?, Q, F, Home and End', async ({ page, open }) => {
  await open('#/slides/basic/2');
  await press(page, 'b');
  await expect(page.locator('.blank')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  expect(await page.locator('.blank').boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
  await press(page, 'PageDown');
  await expect(page.locator('.blank')).toHaveCount(0);
  await expect(step(page)).toContainText('step 1 of');

  await press(page, 'Escape');
  await expectAccessible(page);
  await press(page, 'ArrowRight', 'Enter');
  await expect(title(page)).toHaveText('Guess the word');

  await press(page, '?');
  await expect(page.getByRole('dialog')).toContainText('PageDown');
  await press(page, 'Escape', 'PageDown', 'q');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link to' })).toHaveValue(/slides\/basic\/3\?.*step=2/);
  await press(page, 'Escape', 'f');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await press(page, 'f', 'End');
  await expect(title(page)).toHaveText('Now with real text');
  await press(page, 'Home');
  await expect(page.locator('.stage-strip [aria-current]')).toHaveText('Context');
  await expectAccessible(page);
});

const ADDRESSES = {
  'a web host': () => siteUrl(),
  'a file': () => pathToFileURL(join(siteFolder(), 'tiquira.html')).href,
};

for (const [where, address] of Object.entries(ADDRESSES)) {
  test(`the presenter window and the projector keep in step, from ${where}`, async ({ page }) => {
    await visit(page, `${address()}#/slides/basic/1`);
    await goTo(page, 'Counting the context words');
    const [presenter] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('s')]);
    await expect(presenter.getByRole('region', { name: 'Notes' })).toContainText('Count the first sentence');
    await expect(presenter.locator('.presenter-next h1')).toHaveText('The co-occurrence matrix');
    await expect(presenter.getByRole('timer')).not.toHaveText('0:00');
    await expect(page.getByText('Count the first sentence')).toHaveCount(0);

    await (await drawer(presenter)).getByRole('combobox', { name: 'Word' }).first().selectOption('cachorro');
    await expect(page.getByRole('combobox', { name: 'Word' })).toHaveValue('cachorro');
    await settled(page);
    await press(page, 'PageDown');
    await expect(step(presenter)).toContainText('step 2 of 4');
    await presenter.keyboard.press('b');
    await expect(page.locator('.blank')).toBeVisible();
    await presenter.keyboard.press('b');
    await expect(page.locator('.blank')).toHaveCount(0);

    await page.reload();
    await settled(page);
    await press(page, 'PageDown');
    await expect(step(presenter)).toContainText('step 3 of 4');
    await presenter.keyboard.press('End');
    await expect(title(page)).toHaveText('Now with real text');
    await page.close();
    await expect(presenter.getByRole('alert')).toContainText('No projector window');
  });
}

test('training plays in both windows, and stops in both', async ({ page, open }) => {
  await open('#/slides/basic/1');
  await goTo(page, 'Now do it thousands of times');
  await (await drawer(page)).getByRole('combobox', { name: 'Speed' }).selectOption('1');
  const [presenter] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('s')]);
  await settled(presenter);
  const position = (window: Page) => window.locator('.w2v-player > span').first().innerText();
  await presenter.keyboard.press('PageDown');
  await expect.poll(async () => Number((await position(page)).split(' ')[1])).toBeGreaterThan(0.4);
  await presenter.getByRole('button', { name: 'Pause', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Pause' })).toHaveCount(0);
  await expect.poll(async () => (await position(page)) === (await position(presenter))).toBe(true);

  await page.locator('.w2v-play').click();
  await presenter.keyboard.press('PageDown');
  for (const window of [page, presenter]) await expect(title(window)).toHaveText('The two roads meet');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  async function drag(page: Page, selector: string, across: number, down = 0) {
    const target = page.locator(selector).first();
    await target.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    const at = (share: number) => [
      { x: x + width / 2 + across * (share - 0.5), y: y + height / 2 + down * (share - 0.5) },
    ];
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const share of [0.3, 0.6, 1]) {
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await settled(page);
  }

  test('a swipe steps, but not a scroll, a slider or the panning of a map', async ({ page, open }) => {
    await open('#/slides/basic/3');
    await drag(page, '.guessing ol', -150);
    await expect(step(page)).toContainText('step 2 of');
    await drag(page, '.guessing ol', -70, -120);
    await expect(step(page)).toContainText('step 2 of');
    await drag(page, '.guessing ol', 150);
    await expect(step(page)).toContainText('step 1 of');

    await goTo(page, 'Counting the context words');
    await drawer(page);
    await drag(page, 'input[type=range]', -80);
    await expect(step(page)).toContainText('step 1 of');
    await page.keyboard.press('Escape');

    await goTo(page, 'Every map is a shadow');
    await pressTucked(page, 'Zoom in');
    await page.keyboard.press('Escape');
    await drag(page, '.word-map .figure-area', -150);
    await expect(title(page)).toHaveText('Every map is a shadow');
    await page.getByRole('button', { name: 'Show everything' }).click();
    await settled(page);
    await drag(page, '.word-map .figure-area', -150);
    await expect(title(page)).toContainText('t-SNE');
  });
});

test('the copied snippet works in a reveal.js deck, whose keys survive a click inside', async ({
  page,
  open,
  host,
}, info) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await open('#/gato?step=16');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Copy embed code' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());

  const reveal = host.publish(
    'reveal',
    fileURLToPath(new URL('../../node_modules/reveal.js/dist', import.meta.url)),
  );
  await mkdir(info.outputDir, { recursive: true });
  await writeFile(
    info.outputPath('index.html'),
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><link rel="stylesheet" href="${reveal}reveal.css">
    <div class="reveal"><div class="slides">
      <section id="before">Before</section><section id="simulator">${snippet}</section><section id="after">After</section>
    </div></div>
    <script src="${reveal}reveal.js"></script>
    <script>Reveal.initialize({ width: 1280, height: 720, hash: true, transition: 'none' })</script>`,
  );
  await page.goto(`${host.publish('deck', info.outputDir)}#/simulator`);
  const frame = page.frameLocator('iframe');
  const present = page.locator('.slides > .present');
  await expect(frame.getByText('step 16 of 17')).toBeVisible();
  await expect(frame.getByRole('navigation', { name: 'Menu' })).toHaveCount(0);

  await frame.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('b');
  await expect(page.locator('.reveal')).toHaveClass(/paused/);
  await page.keyboard.press('b');
  await expect(page.locator('.reveal')).not.toHaveClass(/paused/);
  await page.keyboard.press('PageDown');
  await expect(frame.getByText('step 17 of 17')).toBeVisible();
  await expect(present).toHaveId('simulator');
  // The deck tells the frame in a message, which a key pressed in the same instant could overtake.
  const embedded = page.frames()[1];
  await embedded.evaluate(() =>
    addEventListener('message', ({ data }) => Object.assign(window, { told: data })),
  );
  await page.keyboard.press('PageDown');
  await expect(present).toHaveId('after');
  await embedded.waitForFunction(() => window.told === 'slide:stop');
  // The frame is now out of sight, and must not go on using up the keys.
  await page.keyboard.press('ArrowLeft');
  await expect(present).toHaveId('simulator');
  await expect(frame.getByText('step 17 of 17')).toBeVisible();
});
