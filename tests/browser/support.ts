import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { findBrokenText, findLabelFaults, findOverflow } from './layout';

export { expect };

export const PROJECTOR = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 844 };

/** `full` has GloVe; `starter` has only the embedded packs. */
export type SiteName = 'full' | 'starter';

export function fromEnvironment(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run the browser tests with "cargo xtask test"`);
  return value;
}

export const siteUrl = (site: SiteName = 'full') => fromEnvironment(`TIQUIRA_${site.toUpperCase()}_URL`);

/** Waits until the view is on screen, its work is done and its transitions have ended. */
export async function settled(page: Page) {
  await page.waitForFunction(async () => {
    const isMoving = (animation: Animation) =>
      animation.playState === 'running' &&
      animation.effect?.getTiming().iterations !== Number.POSITIVE_INFINITY;
    for (let calmFrames = 0; calmFrames < 3; calmFrames++) {
      await new Promise(requestAnimationFrame);
      const isBusy =
        document.documentElement.hasAttribute('data-busy') ||
        document.fonts.status === 'loading' ||
        document.getAnimations().some(isMoving);
      if (isBusy || !document.querySelector('main')) calmFrames = -1;
    }
    return true;
  });
}

/** Loads an address afresh, even when only its hash differs from the current one. */
export async function visit(page: Page, url: string) {
  await page.goto('about:blank');
  await page.goto(url);
  await settled(page);
}

/** Follows a link within the page, so that whatever it has loaded stays loaded. */
export async function navigate(page: Page, hash: string) {
  await page.evaluate((hash) => location.assign(hash), hash);
  await settled(page);
}

/** Opens the screen's drawer, unless it is open, and returns what it holds. */
export async function drawer(page: Page) {
  await settled(page);
  const button = page.locator('.drawer > button').first();
  if ((await button.getAttribute('aria-expanded')) === 'false') await button.click();
  await settled(page);
  return page.locator('.drawer-inside');
}

/** Presses one of the buttons that a screen keeps in its drawer. */
export async function pressTucked(page: Page, name: string | RegExp) {
  await (await drawer(page)).getByRole('button', { name, exact: true }).click();
  await settled(page);
}

/** A number as the English interface writes it. */
export const toNumber = (text: string) => Number(text.replace('−', '-'));

interface Fixtures {
  /** Loads a route afresh, such as `'#/gato?lang=pt'`, and waits for it to settle. */
  open(route: string, site?: SiteName): Promise<void>;
  /** The test fails if any remain at its end. A test that expects some checks and removes them. */
  consoleErrors: string[];
}

export const test = base.extend<Fixtures>({
  consoleErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors, 'console errors').toEqual([]);
    },
    { auto: true },
  ],
  open: ({ page }, use) => use((route, site) => visit(page, siteUrl(site) + route)),
});

/** No trace of a failed computation or a missing translation. */
export async function expectCleanText(page: Page) {
  const text = await page.evaluate(() => {
    const names = [...document.querySelectorAll('[aria-label]')].map((element) => element.ariaLabel);
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts, with its line breaks
    return [document.body.innerText, ...names].join('\n');
  });
  expect(text).not.toMatch(/\bNaN\b|\bundefined\b|\bInfinity\b|\[object |−0[.,]0+(?!\d)/);
}

async function expectNone(page: Page, find: () => Promise<string[]>) {
  await settled(page);
  await expect.poll(find, { message: page.url(), timeout: 5000 }).toEqual([]);
}

export async function layoutFaults(page: Page, mustFitHeight: boolean): Promise<string[]> {
  return [...(await page.evaluate(findOverflow, mustFitHeight)), ...(await page.evaluate(findBrokenText))];
}

/** At 1280×720, nothing scrolls or is cut off. Leaves the page at that size. */
export async function expectFitsProjector(page: Page) {
  await page.setViewportSize(PROJECTOR);
  await expectNone(page, () => layoutFaults(page, true));
}

/** At 390×844, nothing scrolls sideways. Leaves the page at that size. */
export async function expectFitsPhone(page: Page) {
  await page.setViewportSize(PHONE);
  await expectNone(page, () => layoutFaults(page, false));
}

export const expectClearLabels = (page: Page) => expectNone(page, () => page.evaluate(findLabelFaults));

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** axe finds no serious violation, in either theme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await settled(page);
    // A theme changes only the colours, so the other rules run once.
    const axe = new AxeBuilder({ page });
    const { violations } = await (colorScheme === 'dark' ? axe.withRules(COLOUR_RULES) : axe).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`)),
    ).toEqual([]);
  }
}

/** Runs a script of tests/reference, which reads JSON on its standard input and prints JSON. */
export function reference<T>(script: string, input: unknown = null): T {
  const path = fileURLToPath(new URL(`../reference/${script}`, import.meta.url));
  const options = { input: JSON.stringify(input), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync(fromEnvironment('TIQUIRA_PYTHON'), [path], options));
}

/** As a paste does. Chromium takes half a minute over `fill` with thousands of lines. */
export const paste = (field: Locator, text: string) =>
  field.evaluate((field: HTMLTextAreaElement, text) => {
    field.value = text;
    field.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true }));
  }, text);
