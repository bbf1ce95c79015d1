import { copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { siteFolder, storedUrls, test, visitUntilStored } from './host';
import { expect, expectCleanText, navigate, settled, siteUrl, visit } from './support';
import { inPage, useGatoAndExplorer } from './tour';

/** The addresses that the page and its workers ask for, apart from those made in the page. */
function recordRequests(page: Page): Set<string> {
  const urls = new Set<string>();
  page.context().on('request', (request) => /^(blob|data):/.test(request.url()) || urls.add(request.url()));
  return urls;
}

async function trainInTheLab(page: Page) {
  const route = '#/lab?lang=en&view=bench&corpus=wikipedia&models=ppmi-svd&probes=march';
  await page.evaluate((hash) => location.assign(hash), route);
  await page
    .getByRole('button', { name: /^Train/ })
    .first()
    .click();
  await expect(page.getByRole('table')).toContainText('april', { timeout: 120_000 });
}

async function openEveryScreen(page: Page) {
  await page.getByRole('link', { name: 'Tiquira', exact: true }).click();
  await settled(page);
  const links = await page
    .locator('main a[href^="#/"]')
    .evaluateAll((all) => all.map((a) => a.getAttribute('href')));
  expect(links.length).toBeGreaterThan(10);
  for (const link of new Set(links)) {
    await navigate(page, link ?? '');
    await expectCleanText(page);
  }
}

test('after one visit to the home page, the app works with the network cut', async ({ page, host }) => {
  const url = host.publish('course', siteFolder());
  await visitUntilStored(page, url);
  const app = readdirSync(join(siteFolder(), 'app')).map((file) => `${url}app/${file}`);
  expect(await storedUrls(page)).toEqual(expect.arrayContaining(app));

  host.cutNetwork();
  await visit(page, `${url}index.html?from=class`);
  await useGatoAndExplorer(inPage(page));
});

test('a corpus that was used once can be trained on with the network cut', async ({ page, host }) => {
  const url = host.publish('course', siteFolder('starter'));
  await visitUntilStored(page, url);
  await page.evaluate(() => window.tiquira.corpus('wikipedia'));
  await expect.poll(async () => (await storedUrls(page)).join()).toContain('wikipedia');

  host.cutNetwork();
  await visit(page, url);
  await trainInTheLab(page);
});

test('tiquira.html works alone from a disk, and is under 25 MB', async ({ page, context }) => {
  const file = test.info().outputPath('aula de terça.html');
  copyFileSync(join(siteFolder(), 'tiquira.html'), file);
  expect(statSync(file).size).toBeLessThan(25_000_000);
  const [url, requests] = [pathToFileURL(file).href, recordRequests(page)];
  await context.setOffline(true);
  await visit(page, url);
  await useGatoAndExplorer(inPage(page));
  await trainInTheLab(page);
  await openEveryScreen(page);
  const rare = await page.evaluate(async () => (await window.tiquira.pretrained()).neighbours('python', 1));
  expect(rare[0]?.word).toBe('reticulated');
  expect([...requests]).toEqual([url]);
});

test('index.html on a disk forwards to tiquira.html, on the same screen', async ({ page, consoleErrors }) => {
  const url = (file: string) => `${pathToFileURL(join(siteFolder('starter'), file)).href}#/packs?lang=pt`;
  await page.goto(url('index.html'), { waitUntil: 'commit' });
  await expect(page.getByText('Este arquivo traz o curso')).toBeVisible();
  expect(page.url()).toBe(url('tiquira.html'));
  // Before it leaves index.html, the browser may already have refused its other files.
  expect(consoleErrors.splice(0).filter((error) => !/CORS|ERR_FAILED/.test(error))).toEqual([]);
});

test('no screen asks for anything outside the site’s own folder', async ({ page, open }) => {
  const requests = recordRequests(page);
  await open('#/', 'starter');
  await openEveryScreen(page);
  expect(requests.size).toBeGreaterThan(10);
  expect([...requests].filter((url) => !url.startsWith(siteUrl('starter')))).toEqual([]);
});
