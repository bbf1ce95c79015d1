// Phones and older browsers, played by a Chromium that lacks what they lack.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { devices } from '@playwright/test';
import { hugeVectors } from './files';
import { siteFolder } from './host';
import { expect, siteUrl, test } from './support';

test('an older browser gets a notice in its language', async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  for (const url of [siteUrl('starter'), pathToFileURL(join(siteFolder('starter'), 'tiquira.html')).href]) {
    for (const [route, notice] of [
      ['gato', /^\s*This browser is too old.*16\.4.*115.*device\.\s*$/],
      ['gato?lang=pt', /^\s*Este navegador é antigo.*16\.4.*115.*aparelho\.\s*$/],
    ] as const) {
      await page.goto('about:blank');
      await page.goto(`${url}#/${route}`);
      await expect(page.locator('body')).toHaveText(notice, { useInnerText: true });
    }
  }
});

test('the script that shows that notice needs nothing newer than ES5', () => {
  const boot = readdirSync(join(siteFolder(), 'app')).find((name) => name.startsWith('boot-'));
  expect(readFileSync(join(siteFolder(), 'app', boot), 'utf8')).not.toMatch(
    /=>|`|\?\.|\b(let|const|class)\b|catch\s*\{/,
  );
});

test('the app uses nothing that iOS 16.4 or Firefox 115 lacks', () => {
  const TOO_NEW =
    /:has\(|popover|light-dark\(|@starting-style|withResolvers|Object\.groupBy|AbortSignal\.any|URL\.(canP|p)arse|\.stream\(\)/;
  const sources = readdirSync('www', { recursive: true }).map((name) => join('www', String(name)));
  for (const path of sources.filter((path) => /\.(tsx?|css)$/.test(path) && !path.includes('generated')))
    expect(readFileSync(path, 'utf8'), path).not.toMatch(TOO_NEW);
});

test('a number explains itself in a bubble, which Escape or a tap elsewhere closes', async ({
  page,
  open,
}) => {
  await open('#/word2vec?step=4', 'starter');
  const [number, bubble] = [page.locator('.explain[aria-expanded]').first(), page.locator('.explanation')];
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => page.locator('h1').click(),
    () => number.click(),
  ]) {
    await expect(bubble).toHaveCount(0);
    await number.click();
    await expect(bubble).toBeInViewport({ ratio: 1 });
    await close();
  }
  await expect(bubble).toHaveCount(0);
});

test('fields of words are not corrected', async ({ page, open }) => {
  for (const route of ['explorer', 'corpus', 'analogies', 'homework']) {
    await open(`#/${route}`, 'starter');
    const fields = page.locator('main :is(.field textarea, input[type=text])');
    expect(await fields.count(), route).toBeGreaterThan(0);
    for (const field of await fields.all()) await expect(field).toHaveAttribute('autocorrect', 'off');
  }
});

test('full screen is offered only where it can work', async ({ page, open }) => {
  for (const offers of [2, 0]) {
    await open('#/slides/basic/1', 'starter');
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Full screen', includeHidden: true })).toHaveCount(offers);
    await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  }
});

test('plain http, which has no caches and no digests of its own, still checks what it gets', async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    delete Crypto.prototype.subtle;
    delete Navigator.prototype.serviceWorker;
    delete window.caches;
  });
  await open('#/gato?step=svd', 'starter');
  await expect(page.locator('.gato-vector')).toContainText('3.77');
  await page.route('**/packs/questions-pt*', async (route) => {
    await route.fulfill({ body: (await (await route.fetch()).body()).reverse() });
  });
  await expect(page.evaluate(() => window.tiquira.questions('questions-pt'))).rejects.toThrow(
    'something other',
  );
});

test.describe('an iPhone, which does not tell its memory', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('gets a phone’s limits', async ({ page, open }) => {
    await page.addInitScript(() => delete Navigator.prototype.deviceMemory);
    await open('#/', 'starter');
    const refusal = await page.evaluate(
      (files) => window.tiquira.open(...files).catch(({ detail }) => detail),
      await hugeVectors(page),
    );
    expect(refusal).toMatchObject({ kind: 'tooManyWords', fits: 125_000 });
  });
});

test('a file is read in slices, and only as far as it is needed', async ({ page, open }) => {
  await open('#/', 'starter');
  const { slices, size } = await page.evaluate(
    async ([file]) => {
      const slices: number[] = [];
      const { arrayBuffer } = Blob.prototype;
      Blob.prototype.arrayBuffer = function () {
        slices.push(this.size);
        return arrayBuffer.call(this);
      };
      await window.tiquira.open(file, { maxWords: 1500 });
      return { slices, size: file.size };
    },
    await hugeVectors(page),
  );
  expect(Math.max(...slices)).toBeLessThan(5e6);
  expect(slices.reduce((sum, slice) => sum + slice)).toBeGreaterThan(1500 * 1200);
  expect(slices.reduce((sum, slice) => sum + slice)).toBeLessThan(size / 50);
});
