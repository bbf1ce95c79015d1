// The course format: what it can say, and what becomes of its mistakes.

import { readdirSync, readFileSync } from 'node:fs';
import { FACTS } from '../../www/course/facts/registry';
import { addressOf, FIGURES } from '../../www/course/figures/registry';
import { minutesOf } from '../../www/course/format/course';
import { readCourse } from '../../www/course/format/read';
import { EXAMPLE, store, titleOf } from './courses';
import { drawer, expect, expectCleanText, navigate, settled, test } from './support';

const markdownOf = (language: string, name: string) =>
  readFileSync(`assets/course/${language}/${name}.md`, 'utf8');
const builtIn = (language: string) => (name: string) =>
  readCourse(markdownOf(language, name), { builtIn: builtIn(language) });

test('the built-in course has no mistake, and the same slides, options and checks in each language', async ({
  page,
  open,
}) => {
  await open('#/', 'starter');
  for (const file of readdirSync('assets/course/en').map((name) => name.replace('.md', ''))) {
    const [pt, en] = ['pt', 'en'].map((language) => {
      const { slides, questions, tasks } = builtIn(language)(file);
      return {
        slides:
          file === 'guide'
            ? slides.length
            : slides.map(({ id, minutes, figure }) => [id, minutes, figure?.raw]),
        questions: questions.map(({ id, concept, options }) => [
          id,
          concept,
          options.map(({ id, isRight }) => [id, isRight]),
        ]),
        tasks: tasks.map(({ id, opens, checks }) => [id, opens, checks.map(({ id }) => id)]),
      };
    });
    expect(pt, file).toEqual(en);
    for (const language of ['pt', 'en'])
      expect((await store(page, markdownOf(language, file))).problems, file).toEqual([]);
  }
  const short = builtIn('en')('short');
  expect(minutesOf(short.slides)).toBe(50);
  expect(short.sections.filter(({ isStage, use }) => !isStage && !use)).toEqual([]);
  expect(builtIn('en')('advanced').questions).toHaveLength(10);
});

test('every figure opens at its address with its number of steps, and the manual lists it', async ({
  page,
  open,
}) => {
  test.slow();
  const manual = readFileSync('docs/courses.md', 'utf8');
  await open('#/', 'starter');
  for (const [name, { steps }] of Object.entries(FIGURES)) {
    expect(manual).toContain(`\`${name}\``);
    await navigate(page, addressOf(name));
    await expect(page.locator('.simulator-body').last(), name).not.toBeEmpty();
    await expect(page.getByRole('alert'), name).toHaveCount(0);
    await expectCleanText(page);
    const position = page.locator('.step-position');
    if (steps > 1 && !['gato', 'lab'].includes(name))
      await expect(position, name).toContainText(`of ${steps}`);
  }
});

test('every fact is computed, and the manual lists it', async ({ page, open }) => {
  const manual = readFileSync('docs/courses.md', 'utf8');
  const lines = Object.entries(FACTS).map(([name, { example }]) => `- ${name}: {{${name} ${example}}}`);
  await open('#/');
  const extra = '- more: {{pmi cachorro na window=3 digits=3}} {{cosine guitar violin}}';
  expect((await store(page, `## Facts\n\n${[...lines, extra].join('\n')}`)).problems).toEqual([]);
  await navigate(page, '#/slides/mine/1');
  const shown = await page.locator('.slide li').allTextContents();
  for (const name of Object.keys(FACTS)) expect(manual).toMatch(new RegExp(`\`${name}[ \`]`));
  expect(shown.join()).not.toMatch(/…|\{\{|again/);
  // The lesson's own figures.
  for (const figure of [
    'pmi: 1.81',
    'total: 126',
    'cosine-svd: 0.99',
    'analogy: queen',
    'analogies-right: 7',
    'dimensions: 50',
  ])
    expect(shown).toContain(figure);
  expect(shown.at(-1)).toMatch(/^more: −0\.\d{3} 0\.\d\d$/);
});

test('a course plays with its figure, fact, formula, notes, handout and quiz', async ({ page, open }) => {
  await open('#/');
  expect(await store(page, EXAMPLE)).toEqual({
    title: 'PLN 2027: vetores',
    slides: 2,
    questions: 1,
    tasks: 0,
    minutes: 5,
    problems: [],
  });
  await open('#/slides/mine/linha?lang=pt');
  await expect(page.locator('.slide header')).toContainText(/é 1,81, pois.*Custa R\$ 5 ou R\$ 10/);
  await expect(page.locator('.slide header math msub')).toHaveCount(1);
  await expect(page.locator('.show-step')).toContainText('passo 1 de 5');
  await expect(page.locator('main')).not.toContainText(/apresenta vê|na apostila/);
  const [presenter] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('s')]);
  await expect(presenter.locator('.presenter-notes')).toHaveText('Só quem apresenta vê isto.');
  await presenter.close();

  await open('#/slides/mine/2?lang=en');
  await expect(titleOf(page)).toHaveText('What if we skipped PPMI?');
  await navigate(page, '#/slides/mine/read');
  await expect(page.locator('.reading')).toContainText('Isto aparece na apostila.');
  await expect(page.locator('.reading')).not.toContainText('apresenta vê');

  await navigate(page, '#/quiz/mine');
  await page.getByRole('button', { name: 'palavra curta' }).click();
  await expect(page.locator('.quiz-why')).toContainText('Not quite. O tamanho');
  await page.getByLabel('Your name').fill('Ana');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the file' }).click();
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8'))).toMatchObject({
    course: 'PLN 2027: vetores',
    score: { questions: 1, answered: 1, rightFirstTime: 0 },
    quiz: [{ attempts: [{ answer: 'Porque é uma palavra curta', right: false }] }],
  });
});

test('a link copied from the site is a figure, whole or from its #', async ({ page, open }) => {
  await open('#/');
  const links = [
    'https://example.org/pln/#/word2vec?step=12&lang=pt&embed=1',
    '#/slides/basic/3?guess=cake',
    '#/corpus?stage=ppmi&corpus=english',
  ];
  expect((await store(page, links.map((link) => `## A slide\n![](${link})`).join('\n'))).problems).toEqual(
    [],
  );
  await navigate(page, '#/slides/mine/1');
  await expect(page.locator('.w2v-story')).toContainText('derivative');
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('button', { name: 'a cake' })).toHaveAttribute('aria-pressed', 'true');
  await navigate(page, '#/slides/mine/3');
  await expect((await drawer(page)).locator('textarea')).toHaveValue(/^the cat/);
});

test('each mistake is reported with its line, and the rest opens', async ({ page, open }) => {
  const lines = [
    ['## Good'],
    ['```\n## {use=not/this} {{nor this}}\n```'],
    ['## Bad {minutes=soon}', 'soon'],
    ['Fine.\nThen {{pim gato bebe}}', 'pim'],
    ['{{pmi gato}}', 'other arguments'],
    ['{{pmi gato girafa}}', 'girafa'],
    ['![](#/figure/nothing)', 'nothing'],
    ['![](#/bias?step=9)', 'no such step'],
    ['![](lost.png)', 'lost.png'],
    ['$\\nosuch{x}$', 'TeX'],
    ['## {use=basic/99}', 'basic/99'],
    ['## Which? {.question}', 'no right option'],
    ['- [ ] This'],
    ['## Last {.qestion}', 'qestion'],
    ['::: note', 'note'],
    ['Secret\n:::'],
  ];
  const markdown = lines.map(([line]) => line).join('\n\n');
  const lineOf = (text: string) => markdown.split('\n').indexOf(text.split('\n').at(-1)) + 1;
  await open('#/');
  const { slides, questions, problems } = await store(page, markdown);
  expect(problems).toEqual(
    lines
      .filter(([, cause]) => cause)
      .map(([text, cause]) => ({ line: lineOf(text), message: expect.stringContaining(cause) })),
  );
  expect([slides, questions]).toEqual([3, 0]);
  await navigate(page, '#/slides/mine/read');
  await expect(page.locator('.reading h3')).toHaveText(['Good', 'Bad', 'Last']);
  await expect(page.locator('.reading')).not.toContainText('Secret');
});

test('a course runs no script, and asks no other host for anything', async ({ page, open }) => {
  await open('#/');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).hostname));
  await store(
    page,
    `## <img src=x onerror="window.ran=1"> &lt;b&gt; &amp; co

<script>window.ran = 1</script>

![](http://localhost:9/dot.png) [one](javascript:window.ran=1) [two](JavaScript&#58;x) [three](data:text/html,x) [out](https://example.org/)

$\\href{javascript:window.ran=1}{x} \\includegraphics{http://localhost:9/x.png}$`,
  );
  await navigate(page, '#/slides/mine/1');
  await expect(titleOf(page)).toHaveText('<img src=x onerror="window.ran=1"> <b> & co');
  await expect(page.locator('.slide')).toContainText('<script>window.ran = 1</script>');
  await expect(page.locator('.slide :is(img, script, [href])')).toHaveText(['out']);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  expect(asked).not.toContain('localhost');
});

test('a course as Notepad saves it reads like a clean one, and one past the limits is refused', async ({
  page,
  open,
}) => {
  await open('#/');
  const clean = await store(page, EXAMPLE);
  const windows = `\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`;
  expect(await store(page, windows.normalize('NFD'))).toEqual(clean);
  const fromFile = (bytes: Buffer) =>
    page.evaluate(
      (bytes) => window.tiquira.course(new File([new Uint8Array(bytes)], 'curso.txt')),
      [...bytes],
    );
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect(await fromFile(Buffer.from(windows, encoding))).toEqual(clean);
  await expect(fromFile(Buffer.from(EXAMPLE, 'latin1'))).rejects.toThrow('not UTF-8 text: see line 10');

  await expect(store(page, `## Long\n\n${'é'.repeat(1_000_000)}`)).rejects.toThrow('limit is 2000000');
  await expect(store(page, '## One\n'.repeat(1001))).rejects.toThrow('limit is 1000');
  await navigate(page, '#/slides/mine/1');
  await expect(titleOf(page)).toHaveText('A linha do gato');
  expect((await store(page, `## One\n\n${'Some *words* here. '.repeat(100)}\n\n`.repeat(1000))).slides).toBe(
    1000,
  );
  await settled(page);
  await expect(page.locator('.show-number')).toHaveText('1 / 1000');
});

test('a reader fetches the course in their own language only', async ({ page, open }) => {
  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')),
  );
  await open('#/slides/basic/8?lang=en');
  const fetched = (await Promise.all(scripts)).join();
  expect(fetched).toContain('how big is the surprise');
  expect(fetched).not.toContain('tamanho da surpresa');
});
