// The main screens, checked in a way that any browser's driver can follow.

import { expect, type Page } from '@playwright/test';

/** Runs a function in the page. */
export type Run = <Result>(
  script: (text: string) => Result | Promise<Result>,
  text: string,
) => Promise<Result>;

export const inPage =
  (page: Page): Run =>
  (script, text) =>
    page.evaluate(script, text);

export const expectText = (run: Run, selector: string, text: string | RegExp) =>
  expect
    .poll(() => run((part) => document.querySelector(part)?.textContent ?? '', selector), {
      timeout: 30_000,
    })
    .toMatch(text);

/** Opens a route without loading the page again, and waits for a part of it to show what it should. */
export async function expectScreen(run: Run, route: string, selector: string, text: string | RegExp) {
  await run((hash) => location.assign(hash), route);
  await expectText(run, selector, text);
}

/** Presses the first button or label with these words, once there is one and the page is at rest. */
export async function press(run: Run, words: string) {
  const tryTo = (words: string) => {
    const control = [...document.querySelectorAll<HTMLElement>('button:enabled, label')].find(
      ({ textContent }) => textContent.trim().startsWith(words),
    );
    if (!control || document.documentElement.hasAttribute('data-busy')) return false;
    control.click();
    return true;
  };
  await expect.poll(() => run(tryTo, words), { message: words }).toBe(true);
}

export async function useGatoAndExplorer(run: Run) {
  await expectScreen(run, '#/gato?lang=en&step=svd', '.gato-vector', 'gato → (3.77, −0.97)');
  await expectScreen(run, '#/explorer?lang=pt&word=king', '.ranking', /^prince\s*0,82queen\s*0,78/);
}
