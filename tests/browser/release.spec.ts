import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { siteFolder, storedUrls, test, visitUntilStored } from './host';
import { goTo } from './library';
import { expect, navigate, visit } from './support';

const NEXT = 'next-release';

/** The starter site as a later release than the full one: the engine has a new name, and GloVe is gone. */
function nextRelease(): string {
  const [from, to] = [siteFolder('starter'), test.info().outputPath('site')];
  cpSync(join(from, 'app'), join(to, 'app'), { recursive: true, filter: (path) => !path.endsWith('.bin') });
  cpSync(join(from, 'app'), join(to, 'app/next'), { recursive: true });
  cpSync(join(from, 'packs'), join(to, 'packs'), { recursive: true });
  const read = (file: string) => readFileSync(join(from, file), 'utf8');
  const id = /"release":"(\w+)"/.exec(read('index.html'))?.[1] ?? 'none';
  for (const file of ['index.html', 'service-worker.js']) {
    writeFileSync(
      join(to, file),
      read(file)
        .replace(/"app\/(?=[\w-]+\.bin)/g, '"app/next/')
        .replaceAll(id, NEXT),
    );
  }
  return to;
}

const siteJson = (page: Page) => page.locator('#site');

/** Has the browser look for a new release, and says whether it took over. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && worker.state !== 'activated' && worker.state !== 'redundant') {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    }
    return worker?.state ?? 'none';
  });
}

test('a new release replaces the old one whole, and keeps the work and the unchanged packs', async ({
  page,
  host,
}) => {
  const url = host.publish('course', siteFolder());
  await visitUntilStored(page, `${url}#/packs`);
  await page.getByRole('button', { name: 'Store: Machado de Assis' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ten novels' })).toContainText('Stored');
  await page.getByRole('button', { name: 'Português', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dados e uso sem internet');

  host.publish('course', nextRelease());
  host.requests.length = 0;
  await visit(page, `${url}#/packs`).catch(() => 'the page has already reloaded itself');
  await expect.poll(() => siteJson(page).textContent()).toContain(NEXT);
  const leftovers = async () =>
    (await storedUrls(page)).filter((file) => /\/app\/[\w-]+\.bin|glove|release=(?!next)/.test(file));
  await expect.poll(leftovers).toEqual([]);

  host.cutNetwork();
  await visit(page, `${url}#/packs`);
  expect(await siteJson(page).textContent()).toContain(NEXT);
  await expect(page.getByRole('listitem').filter({ hasText: 'Dez romances' })).toContainText('Guardado');
  expect(host.requests.filter((path) => path.includes('machado'))).toEqual([]);
});

test('a tab in use carries on with its own release', async ({ page, context, host }) => {
  const url = host.publish('course', siteFolder());
  await visitUntilStored(page, url);
  await visit(page, url);
  await page.getByRole('heading', { level: 1 }).click();
  host.publish('course', nextRelease());
  expect(await update(page)).toBe('activated');

  const newTab = await context.newPage();
  await visit(newTab, url);
  expect(await siteJson(newTab).textContent()).toContain(NEXT);

  await page.bringToFront();
  await goTo(page, 'Data');
  await expect(page.getByRole('listitem').first()).toContainText('400,000 words');
  expect(await siteJson(page).textContent()).not.toContain(NEXT);
  await navigate(page, '#/gato?step=svd');
  await expect(page.locator('.gato-vector')).toContainText('3.77');
});

test('a release that arrives only in part changes nothing', async ({ page, host }) => {
  const url = host.publish('course', siteFolder());
  await visitUntilStored(page, url);
  host.spoil(/app\/next\/engine/);
  host.publish('course', nextRelease());
  expect(await update(page)).toBe('redundant');

  host.cutNetwork();
  await visit(page, `${url}#/packs`);
  await expect(page.getByRole('listitem').first()).toContainText('400,000 words');
});

test('two sites on one origin keep their own copies', async ({ page, host }) => {
  const full = host.publish('course', siteFolder());
  const starter = host.publish('course-b', siteFolder('starter'));
  // A site tidies its caches on the second visit.
  for (const url of [full, starter, full, starter]) await visitUntilStored(page, url);
  host.cutNetwork();
  for (const [url, words] of Object.entries({ [full]: 143, [starter]: 138 })) {
    await visit(page, url);
    const size = await page.evaluate(
      async () => (await (await window.tiquira.pretrained(undefined, { extent: 'explorer' })).words()).length,
    );
    expect(size).toBe(words);
  }
});

test('two sites on one origin keep their own answers and public addresses', async ({ page, host }) => {
  const [a, b] = ['a', 'b'].map((name) => host.publish(name, siteFolder('starter')));
  const name = page.getByLabel('Your name');
  const address = page.getByLabel('Public address');
  const share = async (url: string) => {
    await visit(page, `${url}#/gato`);
    await page.getByRole('button', { name: 'Share' }).click();
  };
  await visit(page, `${a}#/quiz`);
  await name.fill('First course');
  await share(a);
  await address.fill('https://example.org/a/');

  await visit(page, `${b}#/quiz`);
  await expect(name).toHaveValue('');
  await name.fill('Second course');
  await share(b);
  await expect(address).toHaveValue('');
  await visit(page, `${a}index.html#/quiz`);
  await expect(name).toHaveValue('First course');
});
