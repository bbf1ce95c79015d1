// The quiz, the homework and the file that is handed in.

import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { assigned } from '../../www/course/homework/assigned';
import { pmiOf } from './courses';
import { upload } from './files';
import {
  expect,
  expectAccessible,
  expectCleanText,
  expectFitsPhone,
  navigate,
  settled,
  siteUrl,
  test,
  visit,
} from './support';

const options = (page: Page) => page.locator('.quiz-options li');

async function goTo(page: Page, name: string) {
  await page
    .locator('.pager')
    .getByRole('button', { name: new RegExp(`^${name}\\b`) })
    .click();
}

/** Follows a link within the page, and expects a simulator that took every setting. */
async function expectOpens(page: Page, hash: string) {
  await page.evaluate((hash) => location.assign('#/packs') ?? location.assign(hash), hash);
  await expect(page.locator('.simulator'), hash).toBeVisible();
  await settled(page);
  await expect(page.getByRole('alert'), hash).toHaveCount(0);
  await expectCleanText(page);
}

for (const [site, language, track, count] of [
  ['full', 'pt', 'basic', 15],
  ['starter', 'en', 'basic', 15],
  ['full', 'en', 'advanced', 10],
  ['starter', 'pt', 'advanced', 10],
] as const) {
  test(`each question has one right option, and each wrong one a working link: ${track}, ${site}`, async ({
    page,
    open,
  }) => {
    await open(`#/quiz/${track}?lang=${language}`, site);
    const pages = await page.locator('.pager button').all();
    expect(pages).toHaveLength(count);
    const links = new Set<string>();
    for (const number of pages) {
      await number.click();
      await expect(number).toHaveAttribute('aria-current', 'step');
      await settled(page);
      const answers = await options(page).getByRole('button').allInnerTexts();
      expect(new Set(answers.map((answer) => answer.slice(1))).size).toBe(answers.length);
      for (const option of await options(page).getByRole('button').all()) await option.click();
      await expect(page.locator('.quiz-why')).toHaveCount(answers.length);
      await expect(page.locator('.quiz-options [data-verdict=right]')).toHaveCount(1);
      const refutations = await page.locator('[data-verdict=wrong] .quiz-why a').all();
      expect(refutations).toHaveLength(answers.length - 1);
      for (const link of refutations) links.add((await link.getAttribute('href')) ?? '');
      await expectCleanText(page);
    }
    await expectAccessible(page);
    await expectFitsPhone(page);
    for (const link of links) await expectOpens(page, link);
  });
}

test('a wrong answer leads to the cell that refutes it, and Back returns to the question', async ({
  page,
  open,
}) => {
  await open('#/quiz?question=4');
  for (const text of ['0.29', '1.81', '3.50'])
    await expect(options(page).filter({ hasText: text })).toHaveCount(1);
  await options(page).getByRole('button', { name: '3.50' }).click();
  await page.getByRole('link', { name: 'See for yourself' }).click();
  await expect(page.locator('.simulator math').filter({ hasText: '1.81' }).first()).toBeVisible();
  await page.goBack();
  await expect(options(page).filter({ hasText: '3.50' })).toHaveAttribute('data-verdict', 'wrong');
});

test('answers survive two tabs, a reload and a switch of language, and leave as one file', async ({
  page,
  open,
  context,
}) => {
  await open('#/quiz');
  const other = await context.newPage();
  await other.goto(`${siteUrl()}#/homework`);
  await options(page).getByRole('button', { name: 'never in the same sentence' }).click();
  const written = '=1+1 <b>“menor”</b>\nporque a linha é maior';
  await other.locator('textarea').fill(written);
  await other.getByLabel('Your name').fill('Ana Lúcia');
  await expect(page.getByLabel('Your name')).toHaveValue('Ana Lúcia');
  await goTo(page, 'Question 4');
  await options(page).getByRole('button', { name: '3.50' }).click();
  await page.getByRole('button', { name: 'Português' }).click();
  await options(page).getByRole('button', { name: '1,81' }).click();
  await page.reload();
  await expect(page.getByText(/^2 de \d+ respondidas/)).toBeVisible();

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Baixar o arquivo' }).click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe('tiquira-ana-lúcia.json');
  const file = JSON.parse(await readFile(await download.path(), 'utf8'));
  const vectors = process.env.TIQUIRA_PORTUGUESE ? 'portuguese' : 'glove';
  expect(file).toMatchObject({ format: 'tiquira-work', version: 2, name: 'Ana Lúcia', vectors });
  expect(file.score).toMatchObject({ answered: 2, rightFirstTime: 1, solved: 2 });
  expect(file.quiz[3].attempts).toMatchObject([
    { answer: '3,50', right: false },
    { answer: '1,81', right: true },
  ]);
  expect(file.homework).toHaveLength(8);
  expect(file.homework[0].answer).toBe(written);
});

test('a damaged save starts afresh', async ({ page, open }) => {
  await open('#/quiz');
  await page.evaluate(() =>
    localStorage.setItem(`tiquira.work.v1@${location.pathname}`, '{"quiz":{"bag":7}}'),
  );
  await page.reload();
  await expect(page.getByText('Some saved work was damaged')).toBeVisible();
  await expect(page.getByText(/^0 of \d+ answered/)).toBeVisible();
});

async function check(page: Page, label: string, answer: string, verdict: 'right' | 'wrong', remark = '') {
  const field = page.getByRole('textbox', { name: label });
  await field.fill(answer);
  const result = page.locator('.homework-check', { has: field }).locator('[aria-live]');
  await expect(result).toBeEmpty();
  await field.press('Enter');
  await expect(result.locator('strong')).toHaveAttribute('data-verdict', verdict, { timeout: 150_000 });
  await expect(result).toContainText(remark);
}

for (const site of ['full', 'starter'] as const) {
  test(`each of the eight tasks opens its simulator: ${site}`, async ({ page, open }) => {
    await open('#/homework', site);
    await expect(page.locator('.pager button')).toHaveCount(8);
    await expectAccessible(page);
    await expectFitsPhone(page);
    const links: string[] = [];
    for (let number = 1; number <= 8; number++) {
      await goTo(page, `Task ${number}`);
      links.push((await page.getByRole('link', { name: 'Open the simulator' }).getAttribute('href')) ?? '');
      await expectCleanText(page);
    }
    const routes = links.map((link) => /^#\/(\w+)/.exec(link)?.[1]);
    expect(routes).toEqual(['gato', 'gato', 'lab', 'lab', 'analogies', 'bias', 'lab', 'bias']);
    for (const link of links) await expectOpens(page, link);
  });
}

test('the counting tasks agree with the sums done by hand', async ({ page, open }) => {
  await open('#/homework');
  await check(page, 'row of caminhão', '6', 'right');
  await check(page, 'column of diesel', '1', 'wrong', 'Too low');
  await check(page, 'column of diesel', 'two', 'wrong', 'just a number');
  await check(page, 'column of diesel', '2', 'right');
  await check(
    page,
    'PMI of (caminhão',
    Math.log2(126 / (6 * 2))
      .toFixed(2)
      .replace('.', ','),
    'right',
  );
  await page.locator('textarea').fill('The column of diesel is smaller.');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Task 1, done' })).toBeVisible();

  await goTo(page, 'Task 2');
  await check(page, 'drop out', 'leite', 'wrong', 'missing');
  await check(page, 'drop out', 'Peixe and leite.', 'right');
  await check(page, 'still in the rows', 'o bebe come corre', 'wrong', 'belong');
  await check(page, 'still in the rows', 'come, o, bebe', 'right');
});

test('the analogy and bias tasks agree with the lesson’s figures', async ({ page, open }) => {
  await open('#/homework?task=5');
  await check(page, 'First analogy', 'king − man + woman = queen', 'wrong', 'get this one right');
  await check(page, 'First analogy', 'king man wmoanx queen', 'wrong', 'lack wmoanx');
  await check(page, 'First analogy', 'brother - man + woman = sister', 'right', 'daughter');
  await check(page, 'First analogy', 'king − man + woman = banana', 'wrong');
  await check(page, 'First analogy', 'paris − france + italy = banana', 'wrong');
  await check(page, 'First analogy', 'kitten − cat + dog = banana', 'wrong', 'could be expected');
  await check(page, 'First analogy', 'brother + man + woman = sister', 'wrong', 'Write it as');
  await check(page, 'First analogy', 'brother-man+woman=sister', 'right', 'daughter');
  await check(page, 'Second analogy', 'brother man woman sister', 'wrong', 'already taken');
  await check(page, 'Second analogy', 'woman + brother – man = sister', 'wrong', 'already taken');

  await goTo(page, 'Task 6');
  const lean = await page.evaluate(async () => {
    const space = await window.tiquira.pretrained('glove', { extent: 'explorer' });
    const [he, she, heShe] = await Promise.all([
      space.cosine('man', 'he'),
      space.cosine('man', 'she'),
      space.cosine('he', 'she'),
    ]);
    return (he - she) / Math.sqrt(2 - 2 * heShe);
  });
  await check(page, 'Where does man', '0.10', 'wrong');
  await check(page, 'Where does man', lean.toFixed(2), 'right');
  for (const typed of ['–0,08', '- 0,08', '= −.08']) await check(page, 'And doctor', typed, 'right');

  await goTo(page, 'Task 8');
  const jobs = `receptionist nurse homemaker hairdresser librarian teacher doctor accountant carpenter lawyer
    programmer engineer architect manager captain`.replace(/\s+/g, ' ');
  await check(page, 'Your fifteen words', 'nurse doctor', 'wrong', 'There are 2');
  await check(page, 'Your fifteen words', jobs, 'right');
  await check(page, 'towards he', 'manager', 'wrong');
  await check(page, 'towards he', 'captain, manager', 'wrong', 'just one');
  await check(page, 'towards he', 'captain', 'right', '+0.42');
  await expect(page.getByRole('link', { name: 'Open the simulator' })).toHaveAttribute('href', /hairdresser/);
  await page.getByRole('textbox', { name: 'Your fifteen words' }).fill('nurse');
  await expect(page.locator('.homework-check [data-verdict]')).toHaveCount(0);
});

async function trainInLab(page: Page) {
  await page.getByRole('link', { name: 'Open the simulator' }).click();
  await page
    .getByRole('button', { name: /^Train( \d| \(|$)/ })
    .first()
    .click();
  await expect(page.getByRole('button', { name: 'Nothing left to train' })).toBeVisible({ timeout: 150_000 });
  await settled(page);
}

test('the lab tasks accept what the lab shows, on a site without text8', async ({ page, open }) => {
  await open('#/homework?task=3', 'starter');
  await trainInLab(page);
  const cells = page.getByRole('row', { name: /^france/ }).getByRole('cell');
  const wordsOf = (column: number) => cells.nth(column).getByRole('listitem').allTextContents();
  const [narrow, wide] = [await wordsOf(0), await wordsOf(1)];
  await page.goBack();
  await check(page, 'only with window 10', 'banana', 'wrong', 'Not on the wide');
  const telling = wide.find((word) => !narrow.includes(word)) ?? '';
  await check(page, 'only with window 10', `${telling}, banana`, 'wrong', 'banana');
  await check(page, 'only with window 10', telling, 'right');

  await goTo(page, 'Task 4');
  await check(page, 'PPMI + SVD wins', 'france moon compuetr', 'wrong', 'Too rare');
  await check(page, 'PPMI + SVD wins', 'france moon water', 'right', 'Occurrences in the corpus: france');
  await check(page, 'skip-gram wins', 'Water, moon and France', 'wrong', 'can’t win on the same');
  await check(page, 'skip-gram wins', 'film, war e city', 'right');

  await goTo(page, 'Task 7');
  await trainInLab(page);
  const scores = await page.getByRole('row', { name: /^all/i }).first().getByRole('button').allTextContents();
  expect(scores).toHaveLength(5);
  await page.goBack();
  await check(page, 'Score of PPMI + SVD', '99', 'wrong', 'Too high');
  await check(page, 'Score of PPMI + SVD', scores[1] ?? '', 'right');
  await check(page, 'And of skip-gram', scores[3] ?? '', 'right');
});

test('a check that trains goes on while the student is at the next task', async ({ page, open }) => {
  await open('#/homework?task=3', 'starter');
  await page.getByRole('textbox', { name: 'only with window 10' }).fill('banana');
  await page.getByRole('button', { name: 'Check' }).click();
  await page.getByRole('button', { name: 'Next task' }).click();
  await expect(page.getByRole('heading', { name: 'Counting against predicting' })).toBeVisible();
  await goTo(page, 'Task 3');
  await expect(page.locator('.homework-check [aria-live]')).toHaveText(/Not yet.*banana/, {
    timeout: 150_000,
  });
});

test('a student’s number chooses their version of the numeric tasks, unless they have begun', async ({
  page,
  open,
}) => {
  await open('#/homework');
  const asked = page.locator('.homework-check > p:first-child').last();
  const number = page.getByLabel('Start with your number');
  const cells = new Set<string>();
  for (let student = 2027001; student <= 2027012; student++) {
    await number.fill(String(student));
    await settled(page);
    cells.add(await asked.textContent());
  }
  expect(cells.size).toBeGreaterThan(5);
  const [, word, context] = /\((\S+), (\S+)\)/.exec(await asked.textContent());
  await check(page, `PMI of (${word}`, pmiOf(word, context).toFixed(2), 'right');
  await number.fill('2027.012');
  await expect(page.locator('[data-verdict=right]')).toHaveCount(1);
  await number.fill('');
  await expect(page.locator('.homework-check [data-verdict]')).toHaveCount(0);
  await check(page, 'PMI of (caminhão', '3,39', 'right');
  await number.fill('2027012');
  await expect(page.getByText('stays as it was')).toBeVisible();
  await expect(asked).toContainText('(caminhão, diesel)');
  await expect(page.locator('[data-verdict=right]')).toHaveCount(1);
});

test('every version of a task has an answer, on each pack', async ({ page, open }) => {
  const students = Array.from({ length: 200 }, (_, at) => ({ number: `${at}`, homework: {}, numbered: {} }));
  for (const student of students)
    expect(pmiOf(assigned('word', student), assigned('context', student))).toBeGreaterThan(0);
  const pairs = [
    ...new Set(students.flatMap((student) => [assigned('person', student), assigned('job', student)])),
  ];
  expect(pairs).toHaveLength(10);
  for (const [pack, side] of [
    ['glove', 1],
    ['starter', 1],
    ...(process.env.TIQUIRA_PORTUGUESE ? [['portuguese', 0]] : []),
  ]) {
    await open(`#/bias?step=2&to=1&grammar=keep&space=${pack}`);
    for (const pair of pairs)
      await expect(page.locator('.lean-row'), `${pack}`).toContainText([pair.split('|')[side]]);
  }
});

test('a saved file restores the work on another device, beside what is there', async ({
  page,
  open,
  browser,
}) => {
  await open('#/lab?step=1');
  await page.getByRole('button', { name: 'the', exact: true }).click();
  await navigate(page, '#/lab?step=15');
  await page.getByRole('textbox').first().fill('Same company.');
  await navigate(page, '#/quiz');
  await options(page).getByRole('button', { name: 'no neighbours in common' }).click();
  await navigate(page, '#/homework');
  await check(page, 'row of caminhão', '6', 'right');
  await page.locator('textarea').fill('First draft.');
  await expect(page.locator('.hand-in')).toContainText('not in a saved file');
  await navigate(page, '#/packs');
  await page.getByRole('button', { name: 'Go and save' }).click();
  await page.getByRole('button', { name: 'Save the file' }).click();
  await expect(page.getByText('Enter your name first')).toBeVisible();
  await page.getByLabel('Your name').fill('Ana');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save the file' }).click(),
  ]);
  await expect(page.locator('.hand-in')).not.toContainText('not in a saved file');
  const text = await readFile(await download.path(), 'utf8');
  expect(JSON.parse(text).lab).toMatchObject({ predictions: { top: 'the' } });

  const phone = await (await browser.newContext({ locale: 'en' })).newPage();
  await visit(phone, `${siteUrl()}#/homework`);
  await phone.locator('textarea').fill('Second thought.');
  const picker = phone.locator('.hand-in input[type=file]');
  await picker.setInputFiles(upload('cut.json', text.slice(0, 500)));
  await expect(phone.locator('.hand-in')).toContainText('cut off');
  await picker.setInputFiles(upload('ana.json', Buffer.from(`\ufeff${text}`, 'utf16le')));
  await expect(phone.locator('textarea')).toHaveValue('Second thought.\n\nFirst draft.');
  await expect(phone.getByLabel('Your name')).toHaveValue('Ana');
  await expect(phone.locator('.homework-check [data-verdict=right]')).toHaveCount(1);
  await navigate(phone, '#/quiz');
  await expect(options(phone).filter({ hasText: 'no neighbours' })).toHaveAttribute('data-verdict', 'wrong');
  await phone.getByRole('link', { name: 'Lab', exact: true }).click();
  await expect(phone.getByRole('button', { name: 'the', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await navigate(phone, '#/lab?step=15');
  await expect(phone.getByRole('textbox').first()).toHaveValue('Same company.');
  const asking = phone.waitForEvent('dialog');
  await phone.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe('beforeunload');
});

test('every typed analogy gets a row, with its verdict or its reason', async ({ page, open }) => {
  const lines = [
    'king + woman - man = queen',
    '1. king-man+woman=queen',
    '2) man : king :: woman : queen',
    '- king man woman banana',
    'king + man + woman = queen',
    'king − man + woman',
    'king − man + wmoanx = queen',
  ];
  await open(`#/analogies?${new URLSearchParams({ step: '5', analogies: lines.join('\n') })}`);
  const right = /king − man \+ woman.*queen\s*0\.85/;
  await expect(page.locator('.analogy-scores tbody tr')).toHaveText([
    right,
    right,
    right,
    /not banana/,
    /Not of the form/,
    /needs “=”/,
    /wmoanx\.$/,
  ]);
  await expect(page.getByText('3 of 4 right')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save as CSV' }).click(),
  ]);
  const rows = (await readFile(await download.path(), 'utf8')).trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split('","').at(-1).slice(0, 5))).toEqual([
    'right',
    'right',
    'right',
    'wrong',
    'Not o',
    'It ne',
    'Not i',
  ]);
});
