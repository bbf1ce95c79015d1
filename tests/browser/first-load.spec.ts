// What a first visit costs in bytes and requests. The benchmark has what it costs in seconds.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { siteFolder, test, visitUntilStored } from './host';
import { expect, navigate, visit } from './support';

test.describe('without the service worker, which waits for the first screen', () => {
  test.use({ serviceWorkers: 'block' });

  for (const site of ['full', 'starter'] as const) {
    test(`home, gato and the explorer of the ${site} site weigh at most 450 KB gzipped`, async ({
      page,
      host,
    }) => {
      await visit(page, `${host.publish('course', siteFolder(site))}#/?lang=pt`);
      for (const route of ['gato?', 'gato?step=pmi&', 'gato?step=svd&', 'explorer?word=king&method=tsne&']) {
        await navigate(page, `#/${route}lang=pt`);
      }
      await expect(page.locator('.ranking').first()).toContainText('queen');
      const sizes = [...new Set(host.requests)].map(
        (path) => [path, gzipSync(readFileSync(join(siteFolder(site), path))).length] as const,
      );
      expect(sizes.join()).toContain('woff2');
      const total = sizes.reduce((sum, [, size]) => sum + size, 0);
      test.info().annotations.push({ type: 'bytes', description: String(total) });
      expect(total, sizes.join('\n')).toBeLessThanOrEqual(450_000);
    });
  }

  for (const route of ['slides/basic/1', 'slides/advanced/1', 'gato']) {
    test(`${route} takes at most 25 requests`, async ({ page, host }) => {
      await visit(page, `${host.publish('course', siteFolder())}#/${route}?lang=pt`);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      expect(host.requests.length, host.requests.join('\n')).toBeLessThanOrEqual(25);
    });
  }
});

test('the service worker fetches nothing that the page just did', async ({ page, host }) => {
  host.cacheControl = 'no-cache';
  await visitUntilStored(page, `${host.publish('course', siteFolder())}#/explorer`);
  expect(host.requests.length).toBeGreaterThan(30);
  expect(host.requests.filter((path, at) => host.requests.indexOf(path) < at)).toEqual([]);
});
