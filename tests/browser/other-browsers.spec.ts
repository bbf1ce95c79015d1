// Firefox and Safari's engine, hosted and from a disk.

import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type Driver, firefox, webkit } from './drivers';
import { siteFolder } from './host';
import { findOverflow } from './layout';
import { expect, siteUrl, test } from './support';
import { expectScreen, expectText, inPage, press, type Run, useGatoAndExplorer } from './tour';

/** The whole of three trained models, as digests of their exports. */
const train = (run: Run) =>
  run(async (name) => {
    const corpus = await window.tiquira.corpus(name);
    const digests = [];
    for (const method of ['skipgram', 'cbow', 'ppmi-svd']) {
      const space = await window.tiquira.train(corpus, { method, dimensions: 32, epochs: 2 });
      const digest = await crypto.subtle.digest(
        'SHA-256',
        await (await space.export('word2vec-binary')).arrayBuffer(),
      );
      digests.push(new Uint8Array(digest).join());
    }
    return digests;
  }, 'wikipedia');

async function walkDeck(run: Run) {
  await expectScreen(run, '#/slides/basic/1?lang=en', '.show-number', '1 / ');
  const nextStep = async () => {
    for (let calm = 0; calm < 3; calm = document.documentElement.hasAttribute('data-busy') ? 0 : calm + 1)
      await new Promise((resolve) => setTimeout(resolve, 10));
    const textOf = (selector: string) =>
      [...document.querySelectorAll(selector)].map((part) => part.textContent);
    const seen = { place: textOf('.show-number, .show-step').join(), alerts: textOf('main [role=alert]') };
    document.querySelector<HTMLElement>('.show-forward').click();
    return seen;
  };
  for (
    let [previous, seen] = [undefined, await run(nextStep, '')];
    ;
    [previous, seen] = [seen, await run(nextStep, '')]
  ) {
    expect(seen.alerts, seen.place).toEqual([]);
    if (seen.place === previous?.place) return expect(seen.place).toMatch(/,(\d\d) \/ \1$/);
  }
}

async function openOwnFiles({ run, pick }: Driver) {
  const gzipped = test.info().outputPath('packed.txt.gz');
  writeFileSync(gzipped, gzipSync(readFileSync('tests/files/vectors-header.txt')));
  await run((hash) => location.assign(hash), '#/explorer?lang=en');
  await press(run, 'Vectors:');
  await press(run, 'Open a file');
  await expectText(run, '.files-drop', /./);
  for (const [path, name] of [
    [resolve('tests/files/vectors.bin'), 'vectors'],
    [gzipped, 'packed'],
  ]) {
    await pick(path);
    await expectText(run, 'dialog', new RegExp(`${name}.*4 words × 3 dimensions`));
  }

  await run((hash) => location.assign(hash), '#/lab?lang=en&view=bench&models=ppmi-svd&probes=caminhão');
  await press(run, 'Your own text');
  await expectText(run, '.files-drop', /./);
  await pick(resolve('tests/files/corpus-utf16.txt'));
  await expectText(run, 'dialog', '48 words in 11 sentences');
  await press(run, 'Use this text');
  await expectText(run, 'main', /corpus-utf16/);
  await expect.poll(() => run(() => location.hash, '')).toContain('corpus=my-');
  await press(run, 'Train');
  await expectText(run, '.lab-lists', 'automóvel');
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  for (const place of ['hosted', 'from a disk']) {
    test(`${name}, ${place}: the screens, a deck, the user’s files, and Chromium’s digits`, async ({
      page,
      open,
    }) => {
      test.skip(name === 'WebKit' && process.platform !== 'linux', 'WebKit is driven on Linux only');
      test.slow();
      await open('#/');
      const wanted = await train(inPage(page));
      const driver = await start();
      try {
        const { run } = driver;
        await driver.goto(
          place === 'hosted' ? siteUrl() : pathToFileURL(join(siteFolder(), 'tiquira.html')).href,
        );
        await useGatoAndExplorer(run);
        expect(await run(findOverflow, '')).toEqual([]);
        await walkDeck(run);
        expect(await train(run)).toEqual(wanted);
        await openOwnFiles(driver);
        await expectText(run, '.problems', /^$/);
        if (place === 'hosted')
          await expect.poll(() => run(() => navigator.serviceWorker.controller?.state, '')).toBe('activated');
        expect(await driver.errors()).toEqual([]);
      } finally {
        await driver.close();
      }
    });
  }
}

test('Firefox with cookies blocked still runs, and says that it can’t save', async () => {
  const driver = await firefox({ 'network.cookie.cookieBehavior': 2 });
  try {
    await driver.goto(siteUrl());
    await useGatoAndExplorer(driver.run);
    await openOwnFiles(driver);
    await expectText(driver.run, '.problems', /sav/);
    expect(await driver.errors()).toEqual([]);
  } finally {
    await driver.close();
  }
});

test('WebKit at a phone’s width keeps each sketch beside its text', async () => {
  test.skip(process.platform !== 'linux', 'WebKit is driven on Linux only');
  const driver = await webkit();
  // Its window can't be made that narrow.
  const overlapsOn = async (route: string) => {
    const frame = Object.assign(document.createElement('iframe'), {
      src: `./${route}`,
      width: 390,
      height: 844,
    });
    document.body.prepend(frame);
    const sketches = () => [...frame.contentDocument.querySelectorAll('.slide .sketch')];
    while (sketches().length === 0) await new Promise((resolve) => setTimeout(resolve, 50));
    return sketches().filter(
      (sketch) =>
        sketch.getBoundingClientRect().right >
        sketch.parentElement.querySelector('strong').getBoundingClientRect().left,
    ).length;
  };
  try {
    await driver.goto(siteUrl());
    for (const slide of ['basic/1', 'advanced/1', 'basic/summary?step=5'])
      expect(await driver.run(overlapsOn, `#/slides/${slide}`), slide).toBe(0);
  } finally {
    await driver.close();
  }
});
