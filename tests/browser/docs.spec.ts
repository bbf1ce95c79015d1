// The manual's examples run, and its links lead somewhere.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, expectCleanText, test } from './support';

const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const matches = (path: string, pattern: RegExp) =>
  [...readFileSync(path, 'utf8').matchAll(pattern)].map(([, found]) => found);

const anchors = (path: string) =>
  matches(path, /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every JavaScript example runs on a site with no downloads', async ({ open, page }) => {
  const examples = PAGES.flatMap((path) => matches(path, /```js\n(.*?)```/gs));
  expect(examples.length).toBeGreaterThan(0);
  await open('#/', 'starter');
  for (const example of examples) await page.evaluate(`(async () => { ${example} })()`);
});

test('every example link opens without a complaint', async ({ open, page }) => {
  const links = PAGES.flatMap((path) => matches(path, /`(#\/[^`\s]*\?[^`\s…]*)`/g));
  expect(links.length).toBeGreaterThan(0);
  for (const link of links) {
    await open(link);
    await expect(page.getByRole('alert'), link).toHaveCount(0);
    await expectCleanText(page);
  }
});

test('every link between pages finds its file and heading', () => {
  for (const path of PAGES) {
    for (const link of matches(path, /\]\((?!https?:|#\/)([^)]+)\)(?!`)/g)) {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(path), file) : path;
      expect(existsSync(target), `${path}: ${link}`).toBe(true);
      if (anchor) expect(anchors(target), `${path}: ${link}`).toContain(anchor);
    }
  }
});
