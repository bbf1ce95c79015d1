// `cargo xtask serve` follows the sources.

import { spawn } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { freePort } from './drivers';
import { test, visitUntilStored } from './host';
import { expect, fromEnvironment } from './support';

test('a change under www/ reaches the open page, and a mistake leaves the last good site', async ({
  page,
}) => {
  // A generated file stands in for a source, so that an interrupted test spoils nothing. Those aren't watched.
  const [port, source, watched] = [await freePort(), 'www/generated/charts.js', 'www/saved.tmp'];
  const save = (text: string) => {
    writeFileSync(source, text);
    writeFileSync(watched, text);
  };
  const options = ['--no-download', '--port', String(port), '--out', test.info().outputPath('site')];
  const server = spawn(fromEnvironment('TIQUIRA_XTASK'), ['serve', ...options]);
  let said = '';
  for (const output of [server.stdout, server.stderr]) output.on('data', (text) => (said += text));
  const original = readFileSync(source, 'utf8');
  try {
    await expect.poll(() => said, { timeout: 150_000 }).toContain('Tiquira is at');
    await visitUntilStored(page, `http://127.0.0.1:${port}/#/corpus`);
    await page.getByRole('heading', { level: 1 }).click();
    save(`${original}\ndocument.body.dataset.edited = 'yes';\n`);
    await expect(page.locator('body')).toHaveAttribute('data-edited', 'yes');
    save(`${original}\nconst = ;\n`);
    await expect.poll(() => said).toContain("the front end doesn't compile");
    await page.reload();
    await expect(page.locator('body')).toHaveAttribute('data-edited', 'yes');
    save(original);
    await expect(page.locator('body')).not.toHaveAttribute('data-edited');
  } finally {
    await page.close();
    writeFileSync(source, original);
    server.kill();
    rmSync(watched, { force: true });
  }
});
