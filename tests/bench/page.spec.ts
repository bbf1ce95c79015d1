// How quickly the screens answer, how smoothly they move, and whether they give memory back.

import type { Locator, Page } from '@playwright/test';
import { drawer, expect, PHONE, settled, test } from '../browser/support';
import { recordRow, time } from './report';
import { median, type Reading, Stopwatch } from './stopwatch';

const SLOWDOWN = 4;
const FRAME = 1 / 60;

const against = (seconds: number, aim: number) => `${time(seconds)}${seconds > aim ? ' (missed)' : ''}`;

function recordAnswers(work: string, readings: Reading[], aim: number) {
  const spread = (name: keyof Reading) => {
    const values = readings.map((reading) => reading[name]);
    return [against(median(values), aim), against(Math.max(...values), aim)];
  };
  recordRow(
    ['Action', 'Times', 'Median', 'Slowest', 'Main thread, median', 'Main thread, slowest', 'Aim'],
    [work, String(readings.length), ...spread('clock'), ...spread('cpu'), time(aim)],
  );
}

async function middleOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test.describe(`Taps on a phone, with the CPU slowed ${SLOWDOWN}×`, () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  /** `aside` moves each tap so many pixels from the one before. */
  async function timeTaps(page: Page, work: string, target: Locator, times: number, aside = 0) {
    const stopwatch = await Stopwatch.on(page);
    await stopwatch.slowDown(SLOWDOWN);
    const readings = [];
    while (readings.length < times) {
      const { x, y } = await middleOf(target);
      const shift = aside * (readings.length - times / 2);
      readings.push(
        await stopwatch.answer('pointerup', () => page.touchscreen.tap(x + shift, y + shift / 2)),
      );
    }
    recordAnswers(work, readings, 0.1);
  }

  for (const [route, steps] of Object.entries({ gato: 16, corpus: 8, word2vec: 19, analogies: 4, bias: 2 })) {
    test(`${route} steps`, async ({ page, open }) => {
      await open(`#/${route}`);
      await timeTaps(page, `Next step in ${route}`, page.locator('.step-bar .primary'), steps);
    });
  }

  for (const [work, route] of [
    ['A cell of the PPMI matrix', '#/corpus?stage=ppmi'],
    ['A word on the map of 143', '#/explorer'],
  ]) {
    test(work, async ({ page, open }) => {
      await open(route);
      await timeTaps(page, work, page.locator('.figure-area').first(), 5, 35);
    });
  }
});

test.describe('Typing in #/corpus, with 200 distinct words', () => {
  const word = (index: number) =>
    `w${(index % 200).toString(36)}`.replace(/\d/g, (digit) => `${'aeiouyhklm'[+digit]}z`);
  const sentence = (row: number) => Array.from({ length: 8 }, (_, at) => word(2 * row + at * at)).join(' ');
  const text = Array.from({ length: 100 }, (_, row) => sentence(row)).join('\n');

  for (const stage of ['ppmi', 'rebuilt', 'maps']) {
    test(stage, async ({ page, open }) => {
      await open(`#/corpus?${new URLSearchParams({ text, stage })}`);
      await expect(page.locator('.chain-summary')).toContainText('200');
      await page.getByRole('textbox').press('Control+End');
      const stopwatch = await Stopwatch.on(page);
      const readings = [];
      // The last word turns from one known word into another, so each key changes the counts.
      for (const letter of 'bcdfgjn') {
        await page.keyboard.press('Shift+ArrowLeft');
        readings.push(await stopwatch.answer('keydown', () => page.keyboard.press(letter)));
      }
      await expect(page.locator('.chain-summary')).toContainText('200');
      recordAnswers(`A key, on the ${stage} stage`, readings, 0.05);
    });
  }
});

test.describe('Animations', () => {
  async function timeFrames(page: Page, work: string, act: () => Promise<unknown>) {
    const { clock, cpu } = await (await Stopwatch.on(page)).frames(act);
    recordRow(
      ['Animation', 'Frames a second', 'Main thread, a frame', 'Aim'],
      [work, (1 / clock).toFixed(0), against(cpu, FRAME), time(FRAME)],
    );
  }

  /** Sends the map one event in each of 60 frames. */
  const gesture = (page: Page, kind: 'zoom' | 'pan') =>
    page.locator('.word-map .figure-area').evaluate(async (area, kind) => {
      const { x, y, width, height } = area.getBoundingClientRect();
      for (let frame = 0; frame < 60; frame++) {
        const at = { clientX: x + width / 2 + 2 * frame, clientY: y + height / 2 + frame };
        area.dispatchEvent(
          kind === 'zoom'
            ? new WheelEvent('wheel', { ...at, deltaY: -3 })
            : new PointerEvent('pointermove', { ...at, pointerId: 1 }),
        );
        await new Promise(requestAnimationFrame);
      }
    }, kind);

  for (const [size, list] of [
    ['143', 'list=themes'],
    ['2,000', 'list=commonest&size=2000&vocabulary=common'],
  ]) {
    test(`the map of ${size} words`, async ({ page, open }) => {
      await open(`#/explorer?${list}`);
      await timeFrames(page, `Zoom, ${size} words`, () => gesture(page, 'zoom'));
      const { x, y } = await middleOf(page.locator('.word-map .figure-area'));
      await page.mouse.move(x, y);
      await page.mouse.down();
      await timeFrames(page, `Pan, ${size} words`, () => gesture(page, 'pan'));
      await page.mouse.up();

      await page.getByRole('radio', { name: 't-SNE' }).click();
      if (size === '143') {
        await settled(page);
        await (await drawer(page)).getByRole('button', { name: 'Watch it converge' }).click();
      }
      await timeFrames(page, `t-SNE converging, ${size} words`, () => page.waitForTimeout(1500));
      await settled(page);
      const pca = await page.getByRole('radio', { name: 'PCA' }).elementHandle();
      // The glide is over too soon to start filming after the click, so its frames share the click's cost.
      await timeFrames(page, `t-SNE → PCA, ${size} words`, async () => {
        await pca?.evaluate((radio: HTMLElement) => radio.click());
        await settled(page);
      });
    });
  }

  test('word2vec', async ({ page, open }) => {
    await open('#/word2vec?step=16');
    await page.locator('.w2v-play').click();
    await timeFrames(page, 'word2vec playing', () => page.waitForTimeout(2000));
  });
});

test.describe('Training and discarding in the workbench', () => {
  test('fifty cycles', async ({ page, open }) => {
    await open('#/lab?view=bench&corpus=wikipedia&words=20000&models=cbow:epochs=1');
    const stopwatch = await Stopwatch.on(page);
    // Playwright's own clicks wait for animations, and keep the elements that they found.
    const cycle = () =>
      page.evaluate(async () => {
        const press = async (name: RegExp) => {
          for (;;) {
            await new Promise(requestAnimationFrame);
            if (document.documentElement.hasAttribute('data-busy')) continue;
            const buttons = [...document.querySelectorAll('button')];
            const button = buttons.find((one) => name.test(one.ariaLabel ?? one.textContent.trim()));
            if (button) return button.click();
          }
        };
        for (const name of [/^Train/, /^Settings, export/, /^Delete/]) await press(name);
      });
    for (let done = 1; done <= 50; done++) {
      await cycle();
      if (![1, 10, 30, 50].includes(done)) continue;
      await settled(page);
      const heap = await stopwatch.heap();
      const { now } = await page.evaluate(() => window.tiquira.memory());
      recordRow(
        ['Cycles', 'JavaScript heap, MB', 'WebAssembly, MB', 'Workers'],
        [String(done), (heap / 1e6).toFixed(1), (now / 1e6).toFixed(1), String(page.workers().length)],
      );
    }
  });
});
