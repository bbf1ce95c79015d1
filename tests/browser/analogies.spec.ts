import { enter, top } from './spaces';
import { drawer, expect, navigate, test, toNumber } from './support';

const ANALOGY = 'The analogy, as a − b + c';

test('without exclusion the starting word wins, and the page says what it searched', async ({
  page,
  open,
}) => {
  await open('#/analogies');
  expect(await top(page, 'Inputs excluded', 1)).toBe('queen 0.85');
  expect(await top(page, 'Nothing excluded', 3)).toBe('king 0.89, queen 0.85, throne 0.77');
  await expect(page.getByText('searched all 400,000 words')).toBeVisible();

  await enter(page, ANALOGY, 'doctor - man + woman');
  await expect(page.getByText(/searched 50,\d{3} of 400,000 words/)).toBeVisible();
  await page.getByRole('button', { name: /^Search 400,000 words/ }).click();
  await expect(page.getByText('searched all 400,000 words')).toBeVisible();
  expect(await top(page, 'Nothing excluded', 3)).toBe('doctor 0.90, nurse 0.84, child 0.77');
  expect(await top(page, 'Inputs excluded', 1)).toBe('nurse 0.84');

  await enter(page, ANALOGY, 'doctor - man + womna');
  await page.getByRole('button', { name: 'woman', exact: true }).click();
  expect(await top(page, 'Inputs excluded', 1)).toBe('nurse 0.84');
});

test('the strips, the offsets and the terms can be checked by hand', async ({ page, open }) => {
  const numbers = (texts: string[]) => texts.map(toNumber);
  await open('#/analogies?step=2&column=26');
  const [a = 0, b = 0, c = 0, sum] = numbers(await page.locator('.arithmetic-strip + span').allInnerTexts());
  expect(Math.abs(b)).toBeGreaterThan(0.1);
  expect(sum).toBeCloseTo(a - b + c, 2);

  await page.keyboard.press('PageDown');
  await expect(page.getByText('cos(king − queen, man − woman) = 0.58')).toBeVisible();
  await expect(page.getByText('cos(king − queen, car − banana) = −0.05')).toBeVisible();
  await drawer(page);
  await enter(page, 'Fourth word', 'king');
  await expect(page.getByRole('alert')).toContainText('cancel each other out');

  await navigate(page, '#/analogies?step=4');
  const queen = page.getByRole('row', { name: /^queen/ }).getByRole('button');
  await expect(queen).toHaveText(['+0.79', '−0.54', '+0.60', '0.85']);
  await queen.last().click();
  await expect(page.getByText(/^\(0\.784 − 0\.537 \+ 0\.600\) \/ 0\.99\d = 0\.852$/)).toBeVisible();
});

test("the lesson's twelve score seven, and the reader's own are scored too", async ({ page, open }) => {
  await open('#/analogies?step=5');
  await expect(page.getByText('7 of 12 right')).toBeVisible();
  await expect(page.locator('.analogy-scores tbody b')).toHaveText(
    'queen tokyo rome swam faster worse spanish larger daughter days 50,000-square amorim'.split(' '),
  );
  await expect(page.locator('.analogy-scores td:nth-child(3)')).toHaveText(
    '0.85 0.92 0.87 0.80 0.82 0.90 0.87 0.92 0.93 0.74 0.68 0.71'.split(' '),
  );

  const own =
    'Madrid-Spain+France=Paris\nking man woman queen\nbigger − big + small = smaller\nonly two\nzzzq b c d';
  await page.getByLabel(/^One a line/).fill(own);
  await expect(page.getByText('2 of 3 right')).toBeVisible();
  await page.reload();
  await expect(
    page.getByRole('row', { name: /^madrid − spain \+ france hit paris .* 50,\d{3}$/ }),
  ).toBeVisible();
  await expect(page.getByRole('row', { name: 'only two Not of the form a − b + c = d.' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'zzzq b c d Not in these vectors: zzzq.' })).toBeVisible();
});
