// Playwright drives only its own patched Firefox. Puppeteer drives the stock one, over WebDriver BiDi.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { siteFolder } from './host';
import { fromEnvironment, siteUrl } from './support';
import { type Run, useGatoAndExplorer } from './tour';

/** Trains skip-gram on the English corpus, which the page fetches if it must. */
async function trainOnWikipedia(run: Run) {
  const neighbours = await run(async (word) => {
    const corpus = await window.tiquira.corpus('wikipedia');
    const space = await window.tiquira.train(corpus, { method: 'skipgram', dimensions: 32, epochs: 3 });
    return (await space.neighbours(word, 10)).map((neighbour) => neighbour.word);
  }, 'march');
  expect(neighbours).toContain('april');
}

test('gato, the explorer and training work in Firefox, hosted and from a disk', async () => {
  const executablePath = fromEnvironment('TIQUIRA_FIREFOX');
  const firefox = await launch({ browser: 'firefox', executablePath, timeout: test.info().timeout });
  try {
    const page = await firefox.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const run = ((script, text) => page.evaluate(script, text)) as Run;

    for (const url of [pathToFileURL(join(siteFolder(), 'tiquira.html')).href, siteUrl()]) {
      await page.goto(url, { timeout: 0 });
      await useGatoAndExplorer(run);
      await trainOnWikipedia(run);
    }
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
