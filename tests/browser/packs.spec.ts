import { siteFolder, storedUrls, test, visitUntilStored } from './host';
import { expect, expectAccessible, expectCleanText, expectFitsPhone, visit } from './support';

test('each pack shows its size, credit, licence and origin', async ({ page, host }) => {
  await visitUntilStored(page, `${host.publish('course', siteFolder())}#/packs`);
  const glove = page.getByRole('listitem').filter({ hasText: 'GloVe 6B 50d' });
  for (const fact of ['400,000 words × 50 numbers', 'Pennington', 'PDDL', 'nlp.stanford.edu', /\d\d\sMB/]) {
    await expect(glove).toContainText(fact);
  }
  await expect(page.getByRole('link', { name: 'Download tiquira.html' })).toHaveAttribute(
    'href',
    'tiquira.html',
  );
  await expectCleanText(page);
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test('a pack that the build lacks says how to get it', async ({ page, host }) => {
  await visitUntilStored(page, `${host.publish('course', siteFolder('starter'))}#/packs?lang=pt`);
  await expect(page.getByRole('listitem').filter({ hasText: 'Falta neste site' })).toHaveText([
    /cargo xtask build --glove/,
    /cargo xtask build --text8/,
  ]);
  await expectCleanText(page);
  await expectFitsPhone(page);
});

test('the rest is fetched on request, and a wrong answer is reported, not stored', async ({ page, host }) => {
  const url = host.publish('course', siteFolder('starter'));
  await visitUntilStored(page, `${url}#/packs`);
  host.withholds = /wikipedia/;
  await page.getByRole('button', { name: 'Store the rest' }).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ten novels' })).toContainText('Stored');
  expect((await storedUrls(page)).join()).not.toContain('wikipedia');

  host.withholds = undefined;
  await page.getByRole('alert').getByRole('button').click();
  await expect(page.getByText('Everything is stored')).toBeVisible();
  host.cutNetwork();
  await visit(page, url);
  const start = await page.evaluate(async () =>
    (await window.tiquira.corpus('wikipedia')).slice(0, 9).text(),
  );
  expect(start).toBe('Anarchism');
});

test('a full disk is reported, and loses nothing', async ({ page, context, host }) => {
  const url = host.publish('course', siteFolder('starter'));
  await visitUntilStored(page, `${url}#/packs`);
  const before = await storedUrls(page);
  const { usage = 0 } = await page.evaluate(() => navigator.storage.estimate());
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(url).origin,
    quotaSize: usage + 100_000,
  });
  await page.getByRole('button', { name: 'Store the rest' }).click();
  await expect(page.getByRole('alert')).toContainText('no room');
  expect(await storedUrls(page)).toEqual(before);
});

test('a pack fetched before the service worker was ready is kept too', async ({ page, host }) => {
  await page.addInitScript(() => {
    if (location.href === 'about:blank') return;
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (script) =>
      window.tiquira.questions('questions-pt').then(() => register(script));
  });
  await visitUntilStored(page, host.publish('course', siteFolder('starter')));
  await expect.poll(async () => (await storedUrls(page)).join()).toContain('questions-pt');
});
