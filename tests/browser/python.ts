// Running the Python that the page and the build hand out, and comparing what it prints with the screen.

import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Locator, Page } from '@playwright/test';
import { test as base, expect, fromEnvironment, pressTucked } from './support';

interface Result {
  tags: string[];
  output: string;
  error: string;
}

export type Python = (job: { cells: string[] } | { notebook: string }) => Promise<Result[]>;

/** One interpreter for all the tests, since it takes long to read GloVe. Each job has its test's own folder. */
export const test = base.extend<object, { python: Python }>({
  python: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const env = {
        ...process.env,
        PYTHONUTF8: '1',
        PYTHONHASHSEED: '0',
        OPENBLAS_NUM_THREADS: '1',
        OMP_NUM_THREADS: '1',
      };
      const child = spawn(fromEnvironment('TIQUIRA_PYTHON'), ['tests/reference/run_code.py'], {
        env,
        stdio: ['pipe', 'pipe', 'inherit'],
      });
      const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
      await use(async (job) => {
        const folder = base.info().outputDir;
        mkdirSync(folder, { recursive: true });
        child.stdin.write(`${JSON.stringify({ folder, ...job })}\n`);
        return JSON.parse((await answers.next()).value);
      });
      child.kill();
    },
    { scope: 'worker' },
  ],
});

export async function saveFrom(page: Page, button: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Saves the script that `holder` shows and the files that it reads, and runs it. */
export async function runShown(page: Page, holder: Locator, python: Python) {
  const path = await saveFrom(page, holder.getByRole('button', { name: 'Download', exact: true }));
  const script = readFileSync(path, 'utf8');
  expect(await holder.locator('.python pre').textContent()).toBe(script);
  for (const button of await holder.getByRole('button', { name: /\.(bin|txt)$/ }).all())
    await saveFrom(page, button);
  const [{ output, error }] = await python({ cells: [script] });
  expect(error, `${page.url()}\n${script.slice(-1500)}`).toBe('');
  return { script, output };
}

export async function runScript(page: Page, python: Python) {
  await pressTucked(page, 'In Python');
  const result = await runShown(page, page.getByRole('dialog'), python);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  return result;
}

const NUMBER = /(?<![\p{L}\d.])-?\d[\d,]*(?:\.\d+)?(?!\p{L})/gu;

const numbersIn = (text: string) =>
  (text.replaceAll('−', '-').match(NUMBER) ?? []).map((one) => one.replaceAll(',', ''));

/**
 * Whether one printed line has these numbers in this order, after `label`. With `slack`, each may be off by one in
 * its last digit.
 */
export function prints(output: string, shown: string, label = '', slack = false): boolean {
  const agree = (ours: string, theirs: string) => {
    const unit = 10 ** -(ours.split('.')[1]?.length ?? 0);
    const allowed = slack && ours.includes('.') ? 1.001 : 0.501;
    return Math.abs(Number(ours) - Number(theirs)) <= allowed * unit;
  };
  return output.split('\n').some((line) => {
    const words = line.trim().split(/[,:]? +/);
    const rest = numbersIn(words.slice(Math.max(0, words.indexOf(label))).join(' '));
    if (label && !words.includes(label)) return false;
    return numbersIn(shown).every(
      (number) => rest.splice(0, rest.findIndex((one) => agree(number, one)) + 1).length > 0,
    );
  });
}
