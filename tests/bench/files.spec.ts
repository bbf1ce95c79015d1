// Reading the user's files through the page API. Each is made from GloVe or text8.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { upload, zipped } from '../browser/files';
import { fromEnvironment, test } from '../browser/support';
import { native, repeated, timed } from './measure';
import { record } from './report';

const open = () => window.tiquira.open(window.bench.files[0]);
const count = () => window.tiquira.count(window.bench.files[0]);

async function compare(page: Page, work: string, name: string, contents: Buffer | string, task?: string) {
  const path = test.info().outputPath(name);
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(path, contents);
  await page.setInputFiles('#bench', path);
  const ours = await repeated(3, () => timed(page, task ? open : count));
  record({ work, ours, theirs: task ? native(task, { path }) : undefined, targets: task ? [2] : undefined });
}

test.describe("The user's files", () => {
  test.beforeEach(async ({ page, open }) => {
    await open('#/');
    await page.evaluate(() =>
      document.body.insertAdjacentHTML('beforeend', '<input type="file" id="bench">'),
    );
  });

  test('vectors', async ({ page }) => {
    const lines = readFileSync(fromEnvironment('TIQUIRA_GLOVE'), 'utf8').split('\n', 100_000);
    const rows = lines.map((line) => line.split(' '));
    const titles = `word,count,${rows[0].slice(1).map((_, at) => at)}\n`;
    const table = rows.map(
      ([word, ...vector], at) => `"${word.replaceAll('"', '""')}",${1e6 - at},${vector}\n`,
    );
    await compare(page, 'Open a CSV, 100,000 × 50', 'vectors.csv', titles + table.join(''), 'read_csv');
    const dictionary = Object.fromEntries(rows.map(([word, ...vector]) => [word, vector.map(Number)]));
    await compare(page, 'Open JSON, 100,000 × 50', 'vectors.json', JSON.stringify(dictionary), 'read_json');
  });

  test('texts', async ({ page }) => {
    const words = readFileSync(fromEnvironment('TIQUIRA_TEXT8'), 'utf8').split(' ', 1_000_000);
    const pieces = Array.from({ length: 20_000 }, (_, at) => words.slice(50 * at, 50 * at + 50).join(' '));
    const each = (write: (piece: string, at: number) => string) => pieces.map(write).join('');
    const texts = {
      'plain text': ['a.txt', each((piece) => `${piece}\n`)],
      CSV: ['a.csv', `id,review\n${each((piece, at) => `${at},${piece}<br />\n`)}`],
      HTML: ['a.html', each((piece) => `<p>${piece}</p>\n`)],
      Markdown: ['a.md', each((piece) => `${piece}\n\n`)],
      'a zip of 20,000 files': [
        'a.zip',
        zipped(...pieces.map((piece, at) => upload(`${at}.txt`, piece))).buffer,
      ],
    };
    for (const [kind, [name, contents]] of Object.entries(texts))
      await compare(page, `Text → PPMI, from ${kind}`, name, contents);
  });
});
