// The site draws with its own fonts, so what fits on this machine fits on every other.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { siteFolder } from './host';
import { expect, expectFitsPhone, layoutFaults, PHONE, settled, siteUrl, test, visit } from './support';

/** The installed fonts that draw any of the text of these elements. */
async function systemFontsIn(page: Page, selector: string): Promise<string[]> {
  const browser = await page.context().newCDPSession(page);
  await browser.send('DOM.enable');
  await browser.send('CSS.enable');
  const { root } = await browser.send('DOM.getDocument');
  const { nodeIds } = await browser.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector });
  const used = await Promise.all(
    nodeIds.map((nodeId) => browser.send('CSS.getPlatformFontsForNode', { nodeId })),
  );
  const fonts = used.flatMap(({ fonts }) => fonts);
  expect(fonts.length).toBeGreaterThan(0);
  return [...new Set(fonts.filter(({ isCustomFont }) => !isCustomFont).map(({ familyName }) => familyName))];
}

test('the fonts hold every character of the sources, hosted and in the single file', async ({ page }) => {
  const sources = ['www', 'assets']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))))
    .filter((path) => /\.(tsx?|css|html|txt|md|toml)$/.test(path) && !path.includes('generated'));
  const characters = [...new Set(sources.map((path) => readFileSync(path, 'utf8')).join(''))].join('');
  for (const url of [siteUrl('starter'), pathToFileURL(join(siteFolder('starter'), 'tiquira.html')).href]) {
    await visit(page, url);
    await page.evaluate((characters) => {
      for (const font of [
        '400 1em var(--sans)',
        '600 1em var(--sans)',
        '700 1em var(--serif)',
        '1em var(--mono)',
      ]) {
        const sample = Object.assign(document.createElement('p'), { id: 'sample', textContent: characters });
        document.body.appendChild(sample).style.font = font;
      }
    }, characters);
    await settled(page);
    expect(await systemFontsIn(page, '#sample')).toEqual([]);
  }
});

test('no slide or formula is drawn with an installed font', async ({ page, open }) => {
  for (const route of [
    'slides/basic/read',
    'slides/advanced/read',
    'gato?step=pmi',
    'corpus?stage=rebuilt',
  ]) {
    await open(`#/${route}`, 'starter');
    expect(await systemFontsIn(page, 'main :is(math *, h1, h3, p, button, select, input)'), route).toEqual(
      [],
    );
  }
});

test('every box is the same on two machines with different fonts', async ({ playwright, launchOptions }) => {
  test.skip(process.platform !== 'linux', 'needs fontconfig');
  const installed = execFileSync('fc-list', ['--format=%{file}\n'], { encoding: 'utf8' }).split('\n');
  const boxesWith = async (font: string) => {
    const folder = test.info().outputPath(font);
    mkdirSync(folder);
    copyFileSync(installed.find((path) => basename(path) === font) ?? font, join(folder, font));
    const FONTCONFIG_FILE = join(folder, 'fonts.conf');
    writeFileSync(
      FONTCONFIG_FILE,
      `<fontconfig><dir>${folder}</dir><cachedir>${folder}</cachedir></fontconfig>`,
    );
    const browser = await playwright.chromium.launch({
      ...launchOptions,
      env: { ...process.env, FONTCONFIG_FILE },
    });
    const page = await browser.newPage({ viewport: PHONE, reducedMotion: 'reduce' });
    const boxes = [];
    for (const route of [
      'slides/basic/read?lang=pt',
      'slides/advanced/6?step=4',
      'lab?view=bench',
      'homework',
    ]) {
      await visit(page, `${siteUrl('starter')}#/${route}`);
      const measure = (all: Element[]) =>
        all.map((element) => {
          const { width, height } = element.getBoundingClientRect();
          return `${element.localName} ${Math.round(width)}×${Math.round(height)}`;
        });
      boxes.push(...(await page.locator('#app *').evaluateAll(measure)));
    }
    await browser.close();
    return boxes;
  };
  const [one, other] = [await boxesWith('DejaVuSansMono.ttf'), await boxesWith('DejaVuSerif-Bold.ttf')];
  expect(one.length).toBeGreaterThan(1000);
  expect(one.flatMap((box, at) => (box === other[at] ? [] : `${box}, ${other[at]}`)).slice(0, 20)).toEqual(
    [],
  );
});

test('the layout checks notice text that is too wide, broken or clipped', async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  for (const [route, style, fault] of [
    ['slides/advanced/6', '.derivation .table { letter-spacing: 0.1em }', /^div.panel is \d+px too wide$/],
    [
      'slides/advanced/6',
      '.derivation td span { display: block; width: 2ch; white-space: normal }',
      /^−0.\d\d is broken$/,
    ],
    ['gato?step=pmi', '.gato-row .table { min-width: calc(100% + 14px) }', /^126 is clipped$/],
  ] as const) {
    await open(`#/${route}`, 'starter');
    await expectFitsPhone(page);
    await page.addStyleTag({ content: style });
    expect(await layoutFaults(page, false)).toContainEqual(expect.stringMatching(fault));
  }
});
