// Two main screens, checked in a way that both Playwright and Puppeteer can drive.

import { expect } from '@playwright/test';

/** Runs a function in the page. */
export type Run = <Result>(
  script: (text: string) => Result | Promise<Result>,
  text: string,
) => Promise<Result>;

/** Opens a route without loading the page again, and waits for a part of it to show what it should. */
async function expectScreen(run: Run, route: string, selector: string, text: string | RegExp) {
  await run((hash) => location.assign(hash), route);
  await expect
    .poll(() => run((part) => document.querySelector(part)?.textContent ?? '', selector))
    .toMatch(text);
}

export async function useGatoAndExplorer(run: Run) {
  await expectScreen(run, '#/gato?lang=en&step=svd', '.gato-vector', 'gato → (3.77, −0.97)');
  await expectScreen(run, '#/explorer?lang=pt&word=king', '.ranking', /^prince\s*0,82queen\s*0,78/);
}
