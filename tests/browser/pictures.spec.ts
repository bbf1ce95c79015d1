// A saved picture is what was on screen.

import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { saved } from './library';
import { openVectors } from './spaces';
import { drawer, expect, navigate, test } from './support';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** The share of either picture's ink that has none near it in the other. */
function unmatched(page: Page, pictures: [type: string, bytes: Buffer][]) {
  const sources = pictures.map(([type, bytes]) => `data:${type};base64,${bytes.toString('base64')}`);
  return page.evaluate(async (sources) => {
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const [{ width, height }] = images;
    const [a, b] = images.map((image) => {
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(image, 0, 0, width, height);
      const { data } = pen.getImageData(0, 0, width, height);
      return Array.from(
        { length: width * height },
        (_, at) => 255 - Math.min(...data.subarray(4 * at, 4 * at + 3)),
      );
    });
    const near = [-2, -1, 0, 1, 2].flatMap((down) =>
      [-2, -1, 0, 1, 2].map((across) => down * width + across),
    );
    const lost = (from: number[], to: number[]) => {
      const inked = [...from.keys()].filter((at) => from[at] > 90);
      return inked.filter((at) => near.every((step) => !(to[at + step] > 45))).length / inked.length;
    };
    return Math.max(lost(a, b), lost(b, a));
  }, sources);
}

async function expectSavedAsShown(page: Page, figure: Locator) {
  const drawing = figure.locator('.figure-area').locator('svg, canvas').first();
  const shown = await drawing.screenshot({ style: '.explorer-card, .figure-tools { visibility: hidden }' });
  const label = await figure.getAttribute('aria-label');
  const isTucked = (await figure.locator('.figure-tools').count()) === 0;
  const holder = isTucked
    ? (await drawer(page)).locator('.row', { has: page.getByText(label, { exact: true }) })
    : figure;
  await holder.getByRole('button', { name: 'Table and downloads' }).click();
  const isSvg = await drawing.evaluate((element) => element.localName === 'svg');
  for (const [format, type] of Object.entries({ PNG: 'image/png', ...(isSvg && { SVG: 'image/svg+xml' }) })) {
    const file = readFileSync(await saved(page, `Save as ${format}`));
    const share = await unmatched(page, [
      ['image/png', shown],
      [type, file],
    ]);
    expect(share, `${label} as ${format}, at ${page.url()}`).toBeLessThan(0.01);
  }
  await page.keyboard.press('Escape');
  if (isTucked) await page.keyboard.press('Escape');
}

const SCREENS = {
  maps: [
    'explorer?method=tsne',
    'explorer?method=3d',
    'explorer?panel=analogy',
    'explorer?case=maps&revealed=1',
    'corpus?stage=maps',
    'gato?step=svd',
    'slides/basic/21?step=3',
  ],
  counts: [
    'gato?step=totals',
    ...['bag', 'ppmi', 'spectrum', 'rebuilt'].map((stage) => `corpus?stage=${stage}`),
  ],
  word2vec: [5, 10, 11, 13, '17&numbers=1', 18, 20].map((step) => `word2vec?step=${step}`),
  vectors: ['analogies?step=3', ...[1, 2, '2&to=1', 3].map((step) => `bias?step=${step}`)],
  lab: [
    'lab?view=bench&tab=methods&method=weighting',
    'lab?view=bench&tab=corpus&corpus=wikipedia&words=100000',
  ],
};

for (const [kind, routes] of Object.entries(SCREENS)) {
  test(`each figure is saved as it is shown: ${kind}`, async ({ page, open }) => {
    for (const route of routes) {
      await open(`#/${route}`);
      const figures = await page.getByRole('figure').all();
      expect(figures.length, route).toBeGreaterThan(0);
      for (const figure of figures) await expectSavedAsShown(page, figure);
    }
  });
}

test('a saved picture holds its key and its axes’ names', async ({ page, open }) => {
  for (const [route, texts] of [
    ['bias', ['← she', 'he →', 'receptionist']],
    ['bias?step=3', ['rich', 'poor', 'she']],
    ['corpus?stage=maps', ['ANIMALS', 'VEHICLES']],
  ] as const) {
    await open(`#/${route}`);
    await page.getByRole('button', { name: 'Table and downloads' }).last().click();
    const picture = readFileSync(await saved(page, 'Save as SVG'), 'utf8');
    for (const text of texts) expect(picture).toContain(text);
  }
});

test('a control character in a word spoils no picture', async ({ page, open }) => {
  await open('#/explorer');
  const id = await openVectors(page, 'odd.txt', 'a\u0001b 1 0 0\nhe 3 1 0\nshe 0 1 2\nx<y 0 1 -1\n');
  for (const route of ['explorer?', 'bias?pairs=he+she&words=a%01b+x<y&']) {
    await navigate(page, `#/${route}space=${id}`);
    await expectSavedAsShown(page, page.getByRole('figure'));
  }
});
