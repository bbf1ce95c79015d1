// Archives and files at and past the limits, in a browser whose memory is capped.

import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { counted, dialogOf, read, type Upload, upload, zipped } from './files';
import { expect, test } from './support';

/** What any one process of the browser may ever hold. An idle page has about 250 MB. */
const CAP = 500e6;

// A browser of its own, whose processes have done nothing else.
test.use({
  launchOptions: async ({ launchOptions }, use) =>
    use({ ...launchOptions, args: ['--js-flags=--max-old-space-size=256'] }),
});

/** Only Linux tells. */
async function expectUnderCap(browser: Browser) {
  if (process.platform !== 'linux') return;
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]));
  test.info().annotations.push({ type: 'peak', description: String(Math.max(...peaks)) });
  expect(Math.max(...peaks)).toBeGreaterThan(0);
  expect(Math.max(...peaks)).toBeLessThan(CAP);
}

/** Handing the page megabytes any other way takes up to 100 MB that are not the product's. */
function onDisk({ buffer }: Upload, name: string): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, buffer);
  return path;
}

const gigabyteAfter = (start: string, fill: string) => {
  const bytes = Buffer.alloc(1e9, fill);
  bytes.write(start);
  return upload('endless.gz', gzipSync(bytes, { level: 1 }));
};

const refusalOfLongLine = (page: Page) =>
  page.evaluate(() => {
    const piece = new Blob([' 0.5'.repeat(250_000)]);
    const file = new Blob(['a 1 2\nb 2 1\nc', ...Array(1000).fill(piece)]);
    return window.tiquira.open(file).catch((error) => error.message);
  });

test('a gigabyte is refused as soon as a limit is passed', async ({ page, open, browser }) => {
  await open('#/', 'starter');
  const picker = await page.evaluateHandle(() =>
    Object.assign(document.createElement('input'), { type: 'file' }),
  );
  await picker.setInputFiles(onDisk(gigabyteAfter('a 1 2\nb 2 1\nc', ' 0.5'), 'endless.gz'));
  const use = (method: string) =>
    picker.evaluate(({ files }, method) => window.tiquira[method](files[0]), method);
  await expect(use('count')).rejects.toThrow('the limit is 300 MB');
  await expect(use('open')).rejects.toThrow('line 3 is too long: the limit is 1000000 bytes');
  expect(await refusalOfLongLine(page)).toContain('line 3 is too long');
  const word = upload('word.txt', `a 1 2\nb 2 1\n${'c'.repeat(10_001)} 1 1\n`);
  for (const use of [counted, read])
    await expect(use(page, [word])).rejects.toThrow('line 3 is too long: the limit is 10000 bytes');
  await expectUnderCap(browser);
});

test('a zip of 20,000 texts is previewed and used, and one more is refused', async ({
  page,
  open,
  browser,
}) => {
  const texts = Array.from({ length: 20_001 }, (_, at) =>
    upload(`texts/${at}.txt`, `o gato ${at} bebe leite\n`),
  );
  await open('#/lab?view=bench&tab=corpus', 'starter');
  await page.getByRole('button', { name: 'Your own text' }).click();
  const picker = dialogOf(page).locator('input[type=file]');
  await picker.setInputFiles(onDisk(zipped(...texts), 'more.zip'));
  await expect(dialogOf(page)).toContainText('the limit is 20,000');
  await picker.setInputFiles(onDisk(zipped(...texts.slice(1)), 'most.zip'));
  await expect(dialogOf(page)).toContainText('100,000 words in 20,000 sentences');
  await dialogOf(page).getByRole('button', { name: 'Use this text' }).click();
  await expect(page.getByRole('main')).toContainText('o gato 1 bebe leite o gato 2');
  await expectUnderCap(browser);
});

test('a member of any size is checked against its checksum', async ({ page, open }) => {
  await open('#/', 'starter');
  for (const lines of [10, 100_000]) {
    const text = Array.from({ length: lines }, (_, at) => `gato ${at % 997}\n`).join('');
    const { buffer } = zipped(upload('a.txt', text));
    expect((await counted(page, [upload('a.zip', buffer)])).tokens).toBe(2 * lines);
    buffer[buffer.lastIndexOf('PK\x01\x02') + 16] ^= 1;
    await expect(counted(page, [upload('a.zip', buffer)])).rejects.toThrow('a.txt is damaged');
  }
});
