// The marking desk.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { pmiOf, store } from './courses';
import { inPage, sample, type Upload, upload, zipped } from './files';
import {
  expect,
  expectAccessible,
  expectCleanText,
  expectFitsPhone,
  navigate,
  settled,
  test,
} from './support';

async function saved(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFileSync(await download.path());
}

async function drop(page: Page, ...files: Upload[]) {
  await page.locator('.files-drop input').setInputFiles(files);
  await settled(page);
}

const show = (page: Page, tab: string) => page.getByRole('radio', { name: tab }).check();
const gridOf = (page: Page) =>
  page
    .locator('.desk-grid tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())));
const mark = async (page: Page, ...files: Upload[]) =>
  page.evaluate((files) => window.tiquira.mark(...files), await inPage(page, files));

/** A question's number, its right option, and two wrong ones. */
const ASKED = [
  [1, 'never in the same sentence', 'no neighbours in common', 'far more frequent'],
  [3, 'everyone’s neighbour', 'has them both', 'suits both'],
  [4, '1.81', '3.50', '0.29'],
] as const;

const NAMES = [
  '=SOMA(1;1)',
  'Ana Lúcia',
  'Ana Lúcia',
  ...Array.from({ length: 17 }, (_, at) => `Pessoa ${at + 4}`),
];

/** Which option each student picks first, and whether they work out their PMI or copy the common one. */
const STUDENTS = NAMES.map((name, at) => ({
  name,
  number: at % 4 === 3 ? `2027${at}` : '',
  picks: [at % 2, at % 5 === 0 ? 2 : 0, at < 12 ? 1 : at < 15 ? 2 : 0],
  isCareful: at % 3 > 0,
}));

test('twenty students answer; their zip gives the grid, the diagnosis and the grades', async ({
  page,
  open,
}) => {
  test.slow();
  const files: Upload[] = [];
  const orders = new Set<string>();
  for (const [at, { name, number, picks, isCareful }] of STUDENTS.entries()) {
    await open('#/homework', 'starter');
    await page.getByLabel('Your name').fill(name);
    await page.getByLabel('Student number').fill(number);
    await settled(page);
    const field = page.locator('.homework-check').last();
    const [, word, context] = /\((\S+), (\S+)\)/.exec(await field.textContent());
    await field.getByRole('textbox').fill((pmiOf(word, context) + (isCareful ? 0 : 0.5)).toFixed(2));
    if (at < 3) await page.locator('textarea').fill(`<b>answer ${at}</b>`);
    for (const [question, [number, ...options]] of ASKED.entries()) {
      await navigate(page, `#/quiz?question=${number}`);
      if (number === 1) orders.add(await page.locator('.quiz-options').textContent());
      // The last student hands in early too.
      if (at === 19 && number === 4)
        files.push(upload(`${name}_119_assignsubmission_file/z.json`, await saved(page, 'Save the file')));
      for (const pick of new Set([picks[question], 0]))
        await page.getByRole('button', { name: options[pick] }).click();
    }
    const text = (await saved(page, 'Save the file')).toString();
    // One of them improves their own file.
    const forged =
      at === 1
        ? text
            .replace(/"right": \w+/g, '"right": true')
            .replace(/"rightFirstTime": \d+/, '"rightFirstTime": 15')
        : text;
    files.push(upload(`${name}_1${at}_assignsubmission_file/tiquira.json`, forged));
    await page.evaluate(() => localStorage.clear());
  }
  expect(orders.size).toBeGreaterThan(2);
  const strays = [
    upload('Pessoa 4_13_assignsubmission_file/foto.png', '\x89PNG'),
    upload('Outra_9_assignsubmission_file/foto.jpg', 'JFIF'),
  ];
  const zip = zipped(
    ...files,
    ...strays,
    upload('Mais_8_assignsubmission_file/a.json', files[0].buffer.subarray(0, 900)),
  );

  await open('#/desk', 'starter');
  await drop(page, zip);
  const expected = STUDENTS.map(({ name, number, picks, isCareful }) => {
    const [counting, pmi] = [picks.slice(0, 2), picks.slice(2)].map(
      (some) => some.filter((pick) => pick === 0).length,
    );
    return { name, number, counting, pmi, quiz: counting + pmi, checks: Number(isCareful) };
  });
  const [everyone, ...rows] = await gridOf(page);
  expect(everyone.slice(0, 4)).toEqual(['The class', '65%', '25%', '–']);
  expect(rows.map((row) => [...row.slice(0, 3), row.at(-4), row.at(-3), row.at(-1)]).sort()).toEqual(
    expected
      .map(({ name, number, counting, pmi, quiz, checks }) => [
        number ? `${name} · ${number}` : name,
        `${counting}/2`,
        `${pmi}/1`,
        `${quiz}`,
        `${checks}`,
        `${quiz + checks}`,
      ])
      .sort(),
  );
  await expectAccessible(page);

  await show(page, 'Files');
  await expect(page.locator('.desk-files li')).toHaveText([
    /a\.json.*cut off/,
    /foto\.jpg.*not a file of answers/,
    /foto\.png.*Passed over/,
    /z\.json.*later/,
  ]);

  await show(page, 'Teach again');
  await expect(page.locator('.desk-hardest li')).toHaveText([
    /^25%.*12 chose: 3\.50/,
    /^50%.*10 chose: They have no neighbours/,
    /^80%.*4 chose: The verb/,
  ]);
  await expect(page.getByRole('link', { name: 'Teach again' }).first()).toHaveAttribute(
    'href',
    /slides\/basic\/surprise/,
  );

  await show(page, 'Written');
  await expect(page.locator('.desk-answer').first()).toHaveText('<b>answer 0</b>');
  await page.locator('.desk-score').first().focus();
  for (const keys of ['1,5', '\t', '@bom; "mas"', '\n', '2', '\n', '0'])
    await (keys === '\t' ? page.keyboard.press('Tab') : page.keyboard.type(keys));
  await expect(page.getByLabel('Question')).toContainText('(3/3)');
  await expectAccessible(page);
  await page.reload();
  await settled(page);
  await drop(page, zip);
  await expect(page.getByText('20 students')).toBeVisible();
  expect(await page.locator('.desk-score').evaluateAll((all) => all.map((one) => one.value))).toEqual([
    '1,5',
    '2',
    '0',
  ]);

  for (const language of ['en', 'pt']) {
    await navigate(page, `#/desk?lang=${language}`);
    const [commas, semicolons] =
      language === 'en' ? ['English Excel', 'Brazilian Excel'] : ['Excel em inglês', 'Excel brasileiro'];
    const [head, first, ...rest] = (await saved(page, commas)).toString().trimEnd().split('\r\n');
    expect(head).toMatch(/^\ufeff"N\w+","[^"]+","Total","Quiz \(15\)","Co\w+ \(3\)","PMI \(3\)"/);
    expect(first).toMatch(/^"'=SOMA\(1;1\)","",2\.5,1,1,0,0,0,0,0,0,0,0,1\.5,1\.5,"[^"]+: @bom; ""mas"""$/);
    expect(rest.slice(2).map((line) => line.split(',').slice(0, 6).join())).toEqual(
      expected
        .slice(3)
        .map(
          ({ name, number, counting, pmi, quiz, checks }) =>
            `"${name}","${number}",${quiz + checks},${quiz},${counting},${pmi}`,
        ),
    );
    expect((await saved(page, semicolons)).toString().split('\r\n')[1]).toMatch(/^"'=SOMA\(1;1\)";"";2,5;1;/);
  }

  await page.getByRole('switch', { name: 'Ocultar nomes' }).check();
  for (const tab of ['Notas', 'Discursivas', 'Arquivos']) {
    await show(page, tab);
    await expect(page.locator('main')).not.toContainText(/Ana L|Pessoa|SOMA|2027\d/);
    await expectCleanText(page);
    await expectFitsPhone(page);
  }
  await navigate(page, '#/library?lang=en');
  await page
    .getByRole('region', { name: 'Marked classes' })
    .getByRole('link', { name: 'Marking desk' })
    .click();
  await expect(page.getByText('20 students')).toBeVisible();
});

const RELEASED = JSON.parse(readFileSync('tests/stored/9cb2cc6/hand-in.json', 'utf8'));

const fileOf = (path: string, changes: object) => upload(path, JSON.stringify({ ...RELEASED, ...changes }));
const picking = (option: string) => ({ quiz: [{ id: 'bag', attempts: [{ id: option }] }] });
const checking = (answers: Record<string, string>, more = {}) => ({
  homework: [
    {
      id: 'pmi',
      checks: Object.entries(answers).map(([id, answer]) => ({ id, answer, right: true, ...more })),
    },
  ],
});

test('a released file is marked on its own vectors, and says what can’t be redone', async ({
  page,
  open,
}) => {
  const answers = checking({
    'pair-man': '0,24',
    'pair-doctor': '-0,08',
    'topic-word': 'spain',
    'pmi-row': '7',
  });
  const files = [
    upload('old.json', JSON.stringify(RELEASED)),
    fileOf('glove.json', { name: 'G', vectors: 'glove', ...answers }),
  ];
  await open('#/');
  const lean = await page.evaluate(async () => {
    const space = await window.tiquira.pretrained('glove', { extent: 'explorer' });
    return (
      ((await space.cosine('man', 'he')) - (await space.cosine('man', 'she'))) /
      Math.sqrt(2 - 2 * (await space.cosine('he', 'she')))
    );
  });
  files.push(fileOf('starter.json', { name: 'S', ...checking({ 'pair-doctor': '-0,08' }) }));
  const { students, problems } = await mark(page, ...files);
  expect(problems).toEqual([]);
  expect(students[0]).toMatchObject({
    name: RELEASED.name,
    ...RELEASED.score,
    checks: { 'pmi-row': true, 'pmi-column': false },
  });
  expect(Math.abs(lean - 0.24)).toBeGreaterThan(0.01);
  expect(students[1].checks).toEqual({
    'pair-man': false,
    'pair-doctor': true,
    'topic-word': null,
    'pmi-row': false,
  });
  expect(students[1].notRedone).toEqual([
    { id: 'topic-word', message: expect.stringContaining('earlier release') },
  ]);
  expect(students[2].checks).toEqual({ 'pair-doctor': false });

  await open('#/desk', 'starter');
  await drop(page, ...files);
  await expect(page.getByText(/3 checks can’t be redone here.*lacks the vectors/)).toBeVisible();
});

test('one student counts once, and two of one name stay two', async ({ page, open }) => {
  await open('#/', 'starter');
  const [early, late] = [{ saved: '2027-03-01T10:00:00Z' }, { saved: '2027-03-02T10:00:00Z' }];
  const [wrong, right] = [
    { ...early, ...picking('neighbours') },
    { ...late, ...picking('apart') },
  ];
  const v2 = (writer: string, number = '') => ({ version: 2, writer, number });
  const cases: [string, Upload[], number[]][] = [
    [
      'one number',
      [fileOf('b', { ...right, ...v2('y', '12.3') }), fileOf('a', { ...wrong, ...v2('x', '123') })],
      [1],
    ],
    ['one browser', [fileOf('a', { ...wrong, ...v2('x') }), fileOf('b', { ...right, ...v2('x') })], [1]],
    [
      'two numbers',
      [fileOf('a', { ...wrong, ...v2('x', '1') }), fileOf('b', { ...right, ...v2('x', '2') })],
      [0, 1],
    ],
    ['two browsers', [fileOf('a', { ...wrong, ...v2('x') }), fileOf('b', { ...right, ...v2('y') })], [0, 1]],
    [
      'a shared computer',
      [fileOf('a', { ...wrong, ...v2('x'), name: 'A' }), fileOf('b', { ...right, ...v2('x'), name: 'B' })],
      [0, 1],
    ],
    ['more work', [fileOf('a', { ...early, quiz: [] }), fileOf('b', right)], [1]],
    ['other work', [fileOf('a', wrong), fileOf('b', right)], [0, 1]],
    ['two folders', [zipped(fileOf('x/a.json', right), fileOf('y/a.json', right))], [1, 1]],
    [
      'a folder of their own',
      [
        zipped(
          fileOf('x/a.json', right),
          fileOf('x/b.json', wrong),
          fileOf('y/a.json', { ...wrong, name: 'Z' }),
        ),
      ],
      [1, 0],
    ],
    [
      'Canvas',
      [
        fileOf('ana_11_901_t.json', right),
        fileOf('ana_LATE_12_902_t.json', right),
        fileOf('ana_11_900_t.json', wrong),
      ],
      [1, 1],
    ],
    ['a zip in a zip', [zipped(upload('x/mine.zip', zipped(fileOf('a.json', right)).buffer))], [1]],
  ];
  for (const [name, files, scores] of cases)
    expect(
      (await mark(page, ...files)).students.map(({ rightFirstTime }) => rightFirstTime),
      name,
    ).toEqual(scores);
});

test('each unreadable file has its cause, and the rest are marked', async ({ page, open }) => {
  await open('#/', 'starter');
  const good = fileOf('good.json', {
    quiz: [null, 7, { id: 'bag', attempts: [{ id: 'apart' }] }, { id: '__proto__', attempts: [{}] }],
    homework: {},
  });
  const bad = {
    empty: upload('empty.json', ''),
    foreign: sample('vectors.bin'),
    newer: fileOf('newer.json', { version: 3 }),
    tooLarge: fileOf('large.json', { name: 'x'.repeat(5_000_000) }),
    damagedArchive: upload('class.zip', zipped(good).buffer.subarray(0, 100)),
    unknownCourse: fileOf('other.json', { course: 'Física 1' }),
  };
  const { students, problems } = await mark(page, ...Object.values(bad), good);
  expect(students).toMatchObject([{ rightFirstTime: 1, answered: 1 }]);
  expect(problems.map(({ cause, file }) => [cause, file])).toEqual(
    Object.entries(bad).map(([cause, { name }]) => [cause, name]),
  );
  expect(problems.at(-1).message).toContain('“Física 1”');
});

test('a teacher’s own course is marked from a folder, and leads back to its own slide', async ({
  page,
  open,
}) => {
  await open('#/', 'starter');
  const question = '## Quanto é? {#soma .question concept=aritmética}\n\n- [ ] Pouco\n- [x] Muito\n';
  await store(page, `---\ntitle: PLN\n---\n\n## Somas {#somas}\n\n${question}\n## {use=basic/bag}\n`);
  await navigate(page, '#/quiz/mine');
  await page.getByRole('button', { name: 'Pouco' }).click();
  await navigate(page, '#/quiz/mine?question=2');
  await page.getByRole('button', { name: 'never in the same' }).click();
  await page.getByLabel('Your name').fill('Bia');
  const folder = test.info().outputPath('turma');
  mkdirSync(`${folder}/bia`, { recursive: true });
  writeFileSync(`${folder}/bia/tiquira.json`, await saved(page, 'Save the file'));
  writeFileSync(`${folder}/.DS_Store`, 'x');
  await navigate(page, '#/desk');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose a folder' }).click(),
  ]);
  await chooser.setFiles(folder);
  await expect(page.locator('.desk-grid thead th')).toHaveText([
    'Name',
    'aritmética',
    'Counting',
    'Quiz (2)',
    'Total',
  ]);
  expect((await gridOf(page))[1]).toEqual(['Bia', '0/1', '1/1', '1', '1']);
  await expect(page.locator('.notice')).toHaveCount(0);
  await show(page, 'Teach again');
  await page.getByRole('link', { name: 'Teach again: Somas' }).click();
  await expect(page.locator('.slide h1')).toHaveText('Somas');
});
