import { goTo } from './library';
import { expect, expectAccessible, expectCleanText, expectFitsPhone, PHONE, test } from './support';

test('the home page reads well in both languages and themes, and on a phone', async ({ page, open }) => {
  for (const lang of ['pt', 'en']) {
    await open(`#/?lang=${lang}`, 'starter');
    await expectCleanText(page);
    await expectFitsPhone(page);
  }
  await expectAccessible(page);
});

test('the riddle gives clues, then sets the guess beside the answer', async ({ page, open }) => {
  await open('#/');
  await expect(page.getByText('cassava')).toBeHidden();
  await page.getByRole('button', { name: 'Another clue' }).click();
  await expect(page.getByText('cassava')).toBeVisible();
  await page.getByRole('button', { name: 'a cake' }).click();
  await expect(page.getByRole('button', { name: 'a cake (your guess)' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'a drink (answer)' })).toBeVisible();
});

test('the language switches in place, without a history entry, and is remembered', async ({ page, open }) => {
  await open('#/');
  await page.getByRole('button', { name: 'Another clue' }).click();
  const entries = await page.evaluate(() => history.length);
  await page.getByRole('button', { name: 'Português' }).click();
  await expect(page.getByText('mandioca')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
  await expect(page).toHaveTitle(/vetores de palavras/);
  await expect(page.locator('.site-header a', { hasText: 'Explorador' })).toHaveAttribute(
    'href',
    '#/explorer?lang=pt',
  );
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await open('#/');
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
});

test('a later screen gets its text in a language chosen before it opens, or while it is open', async ({
  page,
  open,
}) => {
  await open('#/', 'starter');
  await page.getByRole('button', { name: 'Português' }).click();
  await goTo(page, 'word2vec');
  await expect(page.getByText('O texto cria os próprios exercícios')).toBeVisible();
  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.getByText('The text sets its own exercises')).toBeVisible();
});

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });
  test('the page is in Portuguese', async ({ page, open }) => {
    await open('');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('palavra');
  });
});

for (const [link, message] of [
  ['#/nowhere', 'no page called “nowhere”'],
  ['#/constructor', 'no page called “constructor”'],
  ['#/?word=%E0%A4%A', 'damaged'],
  ['#/%', 'damaged'],
  ['#/?lang=xx', 'invalid value for “lang”'],
] as const) {
  test(`${link} gives a message above the home page`, async ({ page, open }) => {
    await open(link);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await page.getByRole('button', { name: 'Close' }).click();
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(page).toHaveURL(/#\/$/);
  });
}

test('a view that cannot be fetched gives a message', async ({ page, open, consoleErrors }) => {
  await page.route(/\.js\b/, async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes('home-hero') ? route.abort() : route.fulfill({ response }));
  });
  await open('#/');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  expect(consoleErrors.splice(0).join()).toContain('Failed to load');
});

test('a full store is reported, and the change still holds', async ({ page, open }) => {
  await open('#/');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.getByRole('button', { name: 'Português' }).click();
  await expect(page.getByRole('alert')).toContainText('está cheio');
});

test('on a phone the navigation folds into a menu', async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open('#/');
  await expect(page.getByRole('navigation')).toBeHidden();
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Lab', exact: true })).toBeVisible();
  await expectFitsPhone(page);
});

test('embed=1 hides the header', async ({ page, open }) => {
  await open('#/?embed=1');
  await expect(page.getByRole('main')).toBeVisible();
  await expect(page.getByRole('banner')).toBeHidden();
});
