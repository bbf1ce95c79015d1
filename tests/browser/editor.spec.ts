// A lecturer makes the course their own, through the screen alone, and publishes it.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { EXAMPLE, outlineOf, PNG, rowOf, sourceOf, store, titleOf, write } from './courses';
import { dialogOf, upload } from './files';
import { siteFolder, test, visitUntilStored } from './host';
import { button, namesIn, saved } from './library';
import {
  expect,
  expectAccessible,
  expectFitsPhone,
  expectFitsProjector,
  fromEnvironment,
  navigate,
  settled,
  visit,
} from './support';

test.use({ serviceWorkers: 'block' });

async function unpacked(zip: string): Promise<string> {
  const folder = test.info().outputPath('site');
  execFileSync(fromEnvironment('TIQUIRA_PYTHON'), ['-m', 'zipfile', '-e', zip, folder]);
  return folder;
}

async function openSaved(page: Page, path: string, name: string) {
  const copy = test.info().outputPath(name);
  copyFileSync(path, copy);
  await visit(page, pathToFileURL(copy).href);
}

test('drop, reorder, add and name; publish the site; take its quiz with the network cut', async ({
  page,
  open,
  host,
  browser,
}) => {
  test.slow();
  await open('#/edit', 'starter');
  await page.getByRole('button', { name: /^Basic track/ }).click();
  await expect(page.locator('.editor-preview .slide h1')).toContainText('Word embeddings');
  await page.getByRole('textbox', { name: 'The course’s name' }).fill('PLN <2027> & $&');
  for (const name of [
    'From bag of words',
    'Compression forces',
    'What if we skipped',
    't-SNE tells',
    'Dog bites',
  ])
    await page.getByRole('button', { name: `Hide ${name}` }).click();
  await rowOf(page, 'Guess the word').dragTo(rowOf(page, 'A word as an arrow'));
  await rowOf(page, 'Known by the company').locator('.outline-choice').click();
  await page.keyboard.press('Alt+ArrowUp');
  await button(page, 'Slide').click();
  await write(page, '## Nossa turma {minutes=3}\n\nA PMI é ');
  await page.getByRole('combobox', { name: 'Fact…' }).selectOption('{{pmi gato bebe}}');
  await page.locator('.editor-writing input[type=file]').setInputFiles(upload('Foto da turma.png', PNG));
  await expect(page.locator('.editor-screen img')).toBeVisible();
  await expect(page.locator('.editor-screen')).toContainText('A PMI é 1.81');
  for (const question of ['Quanto é {{total}}?', 'E agora?']) {
    await button(page, 'Question').click();
    await write(page, `## ${question} {.question}\n\n- [ ] Pouco\n  - Conte de novo.\n- [x] Muito`);
  }
  await expect(page.getByRole('status')).toHaveText('24 slides · 62 min · 17 questions');
  await expectAccessible(page);
  await expectFitsProjector(page);
  await button(page, 'Publish').click();
  const url = host.publish('turma', await unpacked(await saved(page, 'Download the site (zip)')));
  await page.keyboard.press('Escape');
  await expectFitsPhone(page);

  const student = await (await browser.newContext({ serviceWorkers: 'allow', locale: 'en' })).newPage();
  await visitUntilStored(student, url);
  host.cutNetwork();
  await visit(student, url);
  await expect(student).toHaveTitle('PLN <2027> & $&');
  await expect(student.locator('.course-stages li').filter({ visible: true }).first()).toContainText(
    'Word embeddings',
  );
  expect((await student.locator('.course-stages li').allTextContents()).slice(1, 5)).toEqual([
    'Guess the word',
    'Known by the company it keeps',
    'Nossa turma',
    'A word as an arrow',
  ]);
  await student.getByRole('link', { name: 'Nossa turma' }).click();
  await expect(student.locator('.slide img')).toHaveJSProperty('naturalWidth', 1);
  await navigate(student, '#/quiz');
  await expect(student.getByRole('heading', { level: 2 })).toHaveText('Quanto é 126?');
  for (let question = 0; question < 17; question++) {
    await settled(student);
    await student.locator('.quiz-options button').nth(1).click();
    await expect(student.locator('.unfetched, .unread')).toHaveCount(0);
    await student.getByRole('button', { name: /Next question|Your result/ }).click();
  }
  await expect(student.locator('.quiz-score')).toHaveText(/^[2-9] \/ 17$/);
  await student.context().close();
});

test('`build --course` gives the site that the editor does', async ({ page, open }) => {
  test.slow();
  const [folder, out] = [test.info().outputPath('curso'), test.info().outputPath('built')];
  mkdirSync(join(folder, 'img'), { recursive: true });
  writeFileSync(
    join(folder, 'aula.md'),
    `\ufeff${EXAMPLE}\n## Foto\n\n![um ponto](img/o%20ponto.png)\n`.replaceAll('\n', '\r\n'),
  );
  writeFileSync(join(folder, 'img/o ponto.png'), PNG);
  const build = (course: string) =>
    execFileSync(
      fromEnvironment('TIQUIRA_XTASK'),
      ['build', '--no-download', '--course', course, '--out', out],
      {
        stdio: 'pipe',
        env: { ...process.env, TIQUIRA_DOWNLOADS: test.info().outputPath('none') },
      },
    );
  expect(() => build(join(folder, 'img'))).toThrow('one Markdown file');
  build(join(folder, 'aula.md'));

  const zip = test.info().outputPath('curso.zip');
  execFileSync(fromEnvironment('TIQUIRA_PYTHON'), ['-m', 'zipfile', '-c', zip, folder]);
  await open('#/edit', 'starter');
  await page.locator('input[type=file]').setInputFiles(zip);
  await button(page, 'Publish').click();
  const published = await unpacked(await saved(page, 'Download the site (zip)'));
  const filesIn = (site: string) =>
    readdirSync(site, { recursive: true })
      .map(String)
      .filter((name) => name.includes('.'))
      .sort();
  expect(filesIn(published)).toEqual(filesIn(out));
  for (const name of filesIn(out))
    expect(readFileSync(join(published, name)).equals(readFileSync(join(out, name))), name).toBe(true);
});

test('the single file holds the course, and publishes another from a disk', async ({ page }) => {
  await visit(page, `${pathToFileURL(join(siteFolder('starter'), 'tiquira.html')).href}#/edit`);
  for (const title of ['Primeiro </script> curso', 'Segundo curso']) {
    await store(page, EXAMPLE.replace('PLN 2027: vetores', title));
    await navigate(page, '#/edit');
    await button(page, 'Publish').click();
    await openSaved(page, await saved(page, 'Download the HTML file'), `${title.slice(0, 3)}.html`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await page.getByRole('link', { name: 'Start the lesson' }).click();
    await expect(page.locator('.slide header')).toContainText('é 1.81');
    await expect(page.locator('script[data-path^="app/course"]')).toHaveCount(1);
  }
});

test('a link opens the course beside the reader’s own, and a cut one says so', async ({ page, open }) => {
  await open('#/edit');
  await store(page, EXAMPLE);
  await button(page, 'Publish').click();
  await expect(dialogOf(page).getByRole('img', { name: 'QR code' })).toBeVisible();
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Link to the course' }).inputValue());
  await store(page, '---\ntitle: O meu\n---\n## Meu slide');

  await open(hash);
  await page.getByRole('link', { name: 'Start the lesson' }).click();
  await page.reload();
  await expect(titleOf(page)).toHaveText('A linha do gato');
  await navigate(page, '#/slides/mine/1');
  await expect(titleOf(page)).toHaveText('Meu slide');
  await open(hash.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
});

test('the course’s own file, and the library’s, bring it back with its pictures', async ({
  page,
  open,
  browser,
}) => {
  await open('#/edit');
  await page.getByRole('button', { name: /^From nothing/ }).click();
  await page.locator('.editor-writing input[type=file]').setInputFiles(upload('notes.txt', 'not a picture'));
  await expect(page.getByRole('alert')).toContainText('is not a PNG');
  await page.locator('.editor-writing input[type=file]').setInputFiles(upload('dot.png', PNG));
  await expect(page.locator('.editor-screen img')).toBeVisible();
  await button(page, 'Publish').click();
  await expect(dialogOf(page)).toContainText('Pictures don’t fit in a link');
  const files = { edit: await saved(page, 'Download the course'), library: '' };
  await navigate(page, '#/library');
  files.library = await saved(page, 'Save everything as a file');

  for (const [route, file] of Object.entries(files)) {
    const other = await (await browser.newContext()).newPage();
    await visit(other, page.url().replace('library', route));
    await other.locator('input[type=file]').setInputFiles(file);
    await settled(other);
    await navigate(other, '#/slides/mine/1');
    await expect(other.locator('.slide img')).toHaveJSProperty('naturalWidth', 1);
    await other.context().close();
  }
});

test('typing, duplicating and deleting are kept and undone, and mistakes are marked on their line', async ({
  page,
  open,
}) => {
  await open('#/edit');
  await store(page, EXAMPLE);
  const before = [
    'Contar',
    '1. A linha do gato',
    '2. What if we skipped PPMI?',
    'Por que "o" perde o primeiro lugar?',
  ];
  await rowOf(page, 'What if').locator('.outline-choice').click();
  await button(page, 'Edit its text').click();
  await expect(sourceOf(page)).toContainText('![](#/figure/two-svds)');
  await write(page, '## Um\n\nBem.\n{{nada}}\n\n## Dois');
  await expect(page.getByRole('list', { name: 'Mistakes' })).toHaveText(
    'Line 25: There is no fact called “nada”.',
  );
  await expect(page.locator('.cm-lintRange-error')).toHaveText('{{nada}}');
  await rowOf(page, 'Por que').locator('.outline-choice').click();
  await button(page, 'Duplicate').click();
  await expect(page.getByRole('status')).toHaveText('3 slides · 8 min · 2 questions');
  await rowOf(page, 'A linha').locator('.outline-choice').click();
  await button(page, 'Delete').click();
  await expect(outlineOf(page)).toHaveCount(5);

  for (let step = 0; step < 4; step++) await page.keyboard.press('ControlOrMeta+Z');
  await expect(outlineOf(page)).toHaveText(before);
  await button(page, 'Redo').click();
  await sourceOf(page).pressSequentially(' até já');
  await page.reload();
  await expect(sourceOf(page)).toContainText('até já');

  await button(page, 'New or open').click();
  await page.getByRole('button', { name: /^A 50-minute class/ }).click();
  await expect(page.getByRole('status')).toContainText('50 min');
  expect(await namesIn(page, 'Courses')).toEqual(['My course', 'PLN 2027: vetores']);
});

test('a simulator’s Share adds it to my course as it stands', async ({ page, open }) => {
  await open('#/explorer?panel=analogy&a=paris&b=france&c=japan');
  await button(page, 'Share').click();
  await button(page, 'Add to my course').click();
  await page.getByRole('link', { name: 'Open the editor' }).click();
  await expect(sourceOf(page)).toContainText('![](#/explorer?panel=analogy&a=paris&b=france&c=japan)');
  await page.getByRole('link', { name: 'Play' }).click();
  await expect(page.locator('.slide .ranking').first()).toContainText('tokyo');
});
