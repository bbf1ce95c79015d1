// A host or a network that misbehaves: nothing wrong is used or kept, the cause is named, and trying again works.

import type { Page } from '@playwright/test';
import { clearCaches, type Fault, siteFolder, spoilStored, storedUrls, test, visitUntilStored } from './host';
import { GATO, goTo } from './library';
import { expect, settled, visit } from './support';

const NOT_THE_FILE = 'Something other than the site’s file arrived';

async function retryAll(page: Page) {
  const retry = page.getByRole('button', { name: 'Try again' });
  for (let taps = 0; taps < 4 && (await retry.count()) > 0; taps++) {
    await retry.first().click();
    await settled(page);
  }
}

test('a login page in place of part of a corpus trains nothing', async ({ page, host }) => {
  test.skip(!process.env.TIQUIRA_TEXT8, 'needs text8');
  const route = '#/lab?view=bench&corpus=text8&words=2000000&models=ppmi-svd';
  const url = host.publish('course', siteFolder()) + route;
  await visitUntilStored(page, url);
  host.spoil(/text8-1-/);
  await page.getByRole('button', { name: /^Train( \d| \(|$)/ }).click();
  await expect(page.getByRole('alert').first()).toContainText(NOT_THE_FILE);
  await visit(page, url);
  await expect(page.getByText('Not trained yet')).toBeVisible();
});

for (const fault of ['loginPage', 'half', 'oneBit'] satisfies Fault[]) {
  test(`a pack is refused, not stored, and asked for again: ${fault}`, async ({ page, host }) => {
    await visitUntilStored(page, host.publish('course', siteFolder('starter')));
    const start = () =>
      page.evaluate(async () => (await window.tiquira.corpus('wikipedia')).slice(0, 9).text());
    host.spoil(/wikipedia/, fault);
    await expect(start()).rejects.toThrow(/the host sent something other than packs\/wikipedia/);
    expect((await storedUrls(page)).join()).not.toContain('wikipedia');
    host.mend();
    expect(await start()).toBe('Anarchism');
  });
}

test('stored copies that are spoiled heal', async ({ page, host }) => {
  const url = `${host.publish('course', siteFolder('starter'))}#/explorer?word=king`;
  await visitUntilStored(page, url);
  await spoilStored(page, /./);
  for (const isCut of [false, true]) {
    host.cutNetwork(isCut);
    await visit(page, url);
    await expect(page.locator('.ranking').first()).toContainText('queen');
  }
});

test.describe('before the service worker has stored the app', () => {
  test.use({ serviceWorkers: 'block' });

  for (const [file, paths] of Object.entries({
    worker: /app\/worker/,
    engine: /app\/engine/,
    packs: /^packs/,
  })) {
    test(`every screen names a login page in place of the ${file}, and tries again`, async ({
      page,
      host,
    }) => {
      const url = host.publish('course', siteFolder('starter'));
      const counting = file === 'packs' ? [] : ['gato', 'corpus', 'word2vec?step=9', 'slides/basic/7'];
      const bench = 'lab?view=bench&tab=corpus&words=50000';
      for (const route of [
        ...counting,
        'explorer',
        'analogies',
        'bias',
        'quiz?question=12',
        'lab?step=4&words=50000',
        bench,
      ]) {
        host.spoil(paths);
        await visit(page, `${url}#/${route}`);
        // A question's facts are in what it says about an answer.
        if (route.startsWith('quiz')) await page.locator('.quiz-options button').first().click();
        await expect(page.getByRole('alert').first(), route).toContainText(NOT_THE_FILE);
        host.mend();
        await retryAll(page);
        await expect(page.getByRole('alert'), route).toHaveCount(0);
        await clearCaches(page);
      }
    });
  }

  for (const fault of ['loginPage', 'oneBit'] satisfies Fault[]) {
    test(`a script is refused and asked for again: ${fault}`, async ({ page, host, consoleErrors }) => {
      await visit(page, host.publish('course', siteFolder('starter')));
      host.spoil(/\.js$/, fault);
      await goTo(page, GATO);
      await expect(page.getByRole('alert')).toContainText('could not be loaded');
      host.mend();
      await retryAll(page);
      await expect(page.locator('.gato-row')).toBeVisible();
      expect(consoleErrors.splice(0).filter((error) => !/integrity/.test(error))).toEqual([]);
    });
  }

  test('a page whose script or style did not arrive says so', async ({ page, host, consoleErrors }) => {
    for (const paths of [/main-.*js$/, /main-.*css$/]) {
      host.spoil(paths, 'half');
      await page.goto('about:blank');
      await page.goto(`${host.publish('course', siteFolder('starter'))}#/?lang=pt`);
      await expect(page.locator('body')).toHaveText(
        /^\s*A página ainda não chegou inteira.*recarregue\.\s*$/,
        { useInnerText: true },
      );
    }
    expect(consoleErrors.splice(0).filter((error) => !/integrity/.test(error))).toEqual([]);
  });

  test('a stalled download says so', async ({ page, host }) => {
    await page.clock.install();
    host.spoil(/starter-0/, 'stall');
    await page.goto(`${host.publish('course', siteFolder('starter'))}#/explorer`);
    await expect(page.getByRole('progressbar').first()).toBeVisible();
    await expect(async () => {
      await page.clock.fastForward(30_000);
      await expect(page.getByRole('alert')).toContainText('has stalled', { timeout: 500 });
    }).toPass();
    host.mend();
    await retryAll(page);
    await expect(page.locator('text[data-word]').first()).toBeVisible();
  });

  test('the handout is not ready over a figure that failed', async ({ page, host }) => {
    host.spoil(/starter-1/);
    await visit(page, `${host.publish('course', siteFolder('starter'))}#/slides/advanced/read`);
    const print = page.getByRole('button', { name: 'Print the handout' });
    await expect(print).toHaveCount(0);
    host.mend();
    await page.getByRole('button', { name: /figures are missing/ }).click();
    await expect(print).toBeEnabled({ timeout: 150_000 });
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
