import { devices } from '@playwright/test';
import { siteFolder, spoilStored, storedUrls, test, visitUntilStored } from './host';
import {
  expect,
  expectAccessible,
  expectCleanText,
  expectFitsPhone,
  navigate,
  settled,
  visit,
} from './support';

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
    /cargo xtask build --portuguese/,
    /cargo xtask build --text8/,
  ]);
  await expectCleanText(page);
  await expectFitsPhone(page);
  await page.evaluate(() => location.assign('#/guide?lang=en'));
  await expect(page.locator('main')).toContainText('built without GloVe, the Portuguese vectors and text8');
});

test('the data is fetched on request, and a wrong answer is reported, not stored', async ({ page, host }) => {
  const url = host.publish('course', siteFolder('starter'));
  await visitUntilStored(page, `${url}#/packs`);
  host.spoil(/wikipedia/);
  await page.getByRole('button', { name: 'Prepare for class' }).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ten novels' })).toContainText('Stored');
  expect((await storedUrls(page)).join()).not.toContain('wikipedia');

  host.mend();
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
  await page.getByRole('button', { name: 'Prepare for class' }).click();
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

test('"ready" is said only when the decks and the labs work with the network cut', async ({ page, host }) => {
  test.slow();
  const url = host.publish('course', siteFolder());
  await visitUntilStored(page, `${url}#/packs`);
  const ready = page.getByText('Ready for class');
  await expect(ready).toHaveCount(0);
  await page.getByRole('button', { name: 'Prepare for class' }).click();
  await expect(ready).toBeVisible();

  host.cutNetwork();
  await visit(page, `${url}#/packs`);
  await expect(ready).toBeVisible();
  for (const deck of ['basic', 'advanced']) {
    await navigate(page, `#/slides/${deck}/read`);
    await expect(page.getByRole('button', { name: 'Print the handout' })).toBeEnabled();
  }
  const guided = ['lab?step=14', 'lab?step=18', 'lab?corpus=machado&words=100000&step=18&lang=pt'];
  for (const route of [...guided, 'analogies?step=4', 'bias?step=3', 'quiz']) {
    await navigate(page, `#/${route}`);
    await expect(page.getByRole('alert'), route).toHaveCount(0);
  }
  // The homework's largest text.
  if (process.env.TIQUIRA_TEXT8) await page.evaluate(() => window.tiquira.corpus('text8', 3_000_000));
});

test('a pack that is removed or spoiled ends "ready", and can be stored again', async ({ page, host }) => {
  await visitUntilStored(page, `${host.publish('course', siteFolder('starter'))}#/packs`);
  const prepare = async () => {
    await page.getByRole('button', { name: 'Prepare for class' }).click();
    await expect(page.getByText('Everything is stored')).toBeVisible();
  };
  await prepare();
  await page.getByRole('button', { name: 'Remove: Machado de Assis' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ten novels' })).toContainText('Not stored');
  expect((await storedUrls(page)).join()).not.toContain('machado');
  await prepare();
  for (const file of [/wikipedia/, /app\/charts/]) {
    await spoilStored(page, file);
    await page.reload();
    await settled(page);
    await prepare();
  }
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent, serviceWorkers: 'block' });

  test('nothing recommends the single file', async ({ page, open }) => {
    await open('#/packs', 'starter');
    await page.getByRole('button', { name: 'Prepare for class' }).click();
    await expect(page.getByRole('alert')).toContainText('won’t store');
    await expect(page.locator('main')).not.toContainText(/tiquira\.html|single file/);
  });
});
