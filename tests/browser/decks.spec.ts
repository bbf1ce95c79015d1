// Both decks from end to end, as a clicker takes them.

import type { Page } from '@playwright/test';
import { findLabelFaults } from './layout';
import { ruleFaults, watchCanvasType } from './rules';
import {
  expect,
  expectAccessible,
  expectCleanText,
  expectFitsPhone,
  layoutFaults,
  PHONE,
  PROJECTOR,
  settled,
  test,
} from './support';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Words that would give away a sentence left in the other language. */
const FOREIGN = { pt: /\b(the|which|with|from)\b/, en: /(^|\s)(não|uma|que|para|palavras?)\s/ };
const UNREAD_MARKS = /\*\w|\{[{.]|\]\{/;

function readSlide(page: Page) {
  return page.evaluate(() => {
    const shown = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
    const [number = 0, count = 0] = (shown('.show-number')[0]?.textContent ?? '').split('/').map(Number);
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
    const whole = document.body.innerText;
    return {
      number,
      count,
      step: shown('.show-step')[0]?.textContent ?? '',
      text: shown('cite').reduce((rest, { textContent }) => rest.replace(textContent ?? '', ''), whole),
      line: shown('.slide > header p')[0]?.textContent,
      figure: shown('.slide-figure')[0]?.textContent,
      stages: shown('.stage-strip [aria-current]').length,
      alerts: shown('[role=alert]').map(({ textContent }) => textContent),
    };
  });
}

/** Presses PageDown until nothing changes, and returns the numbers of the slides that it met. */
async function walk(page: Page, language: 'pt' | 'en', isProjector: boolean) {
  const met = new Set<number>();
  for (let previous = ''; ; await page.keyboard.press('PageDown')) {
    await settled(page);
    const slide = await readSlide(page);
    const where = `slide ${slide.number}, ${slide.step}`;
    if (where === previous) return { met: [...met], count: slide.count };
    previous = where;
    met.add(slide.number);
    expect(slide, where).toMatchObject({ alerts: [], stages: 1 });
    expect(slide.line, where).toBeTruthy();
    expect(slide.figure, where).toBeTruthy();
    expect(slide.text, where).not.toMatch(FOREIGN[language]);
    expect(slide.text, where).not.toMatch(UNREAD_MARKS);
    await expectCleanText(page);
    const faults = async () => [
      ...(await layoutFaults(page, isProjector)),
      ...(await page.evaluate(findLabelFaults)),
      ...(await ruleFaults(page, 'slide')),
    ];
    await expect.poll(faults, { message: where, timeout: 5000 }).toEqual([]);
  }
}

for (const deck of ['basic', 'advanced']) {
  for (const site of ['full', 'starter'] as const) {
    for (const language of ['pt', 'en'] as const) {
      for (const [screen, size] of Object.entries({ projector: PROJECTOR, phone: PHONE })) {
        test(`PageDown walks the ${deck} deck: ${site} site, ${language}, ${screen}`, async ({
          page,
          open,
        }) => {
          await page.setViewportSize(size);
          await watchCanvasType(page);
          await open(`#/slides/${deck}/1?lang=${language}`, site);
          const { met, count } = await walk(page, language, size === PROJECTOR);
          expect(count).toBeGreaterThan(15);
          expect(met).toEqual(Array.from({ length: count }, (_, index) => index + 1));
        });
      }
    }
  }

  test(`the ${deck} deck reads as one page, and prints with its figures`, async ({ page, open }) => {
    test.slow();
    await open(`#/slides/${deck}/1`);
    const { count } = await readSlide(page);
    await page.getByRole('link', { name: 'Read as one page' }).click();
    const sections = page.locator('.reading-section');
    await expect(sections).toHaveCount(count);
    await settled(page);
    await expectCleanText(page);
    for (const prose of await sections.locator('> .prose').allInnerTexts()) {
      expect(prose.length).toBeGreaterThan(200);
      expect(prose).not.toMatch(UNREAD_MARKS);
    }
    // Every slide's figure is here, so this covers them all.
    await expectAccessible(page);

    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.step-bar:visible, .figure-tools:visible')).toHaveCount(0);
    const figures = await sections
      .locator('.slide-figure')
      .evaluateAll((all) => all.map((figure) => figure.getBoundingClientRect().toJSON() as DOMRect));
    const A4_TEXT_WIDTH = 680;
    for (const { width, height } of figures) {
      expect(width).toBeLessThanOrEqual(A4_TEXT_WIDTH);
      expect(height).toBeGreaterThan(80);
    }
    await page.emulateMedia({ media: 'screen' });
    await expectFitsPhone(page);
  });
}

test('the models that the slides train are not saved for the lab', async ({ page, open }) => {
  test.slow();
  await open('#/slides/advanced/read', 'starter');
  await expect(page.getByRole('button', { name: 'Print the handout' })).toBeEnabled({ timeout: 150_000 });
  await expect(page.locator('.lsa .word-lists li')).toHaveCount(4);
  const typo = page.locator('.unseen li', { hasText: 'compuetr' });
  await expect(typo).toContainText('no vector');
  await expect(typo.locator('.row').last()).toContainText('comput');
  await open('#/lab?view=bench&models=lsa+ppmi-svd+skipgram+fasttext', 'starter');
  await expect(page.getByRole('button', { name: 'Train 4 models' })).toBeVisible();
});

test('a chart is drawn in the light theme for as long as it prints', async ({ page, open }) => {
  const picture = () => page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await open('#/corpus?stage=ppmi');
  await settled(page);
  const light = await picture();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await picture()) === light).toBe(false);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect((await picture()) === light).toBe(true);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  expect((await picture()) === light).toBe(false);
});

test('the prose quotes the lesson’s figures, in the reader’s notation', async ({ page, open }) => {
  await open('#/slides/basic/read?lang=pt&space=glove');
  const prose = async () => (await page.locator('.reading-section > .prose').allInnerTexts()).join(' ');
  for (const quote of ['126 encontros', 'PMI de 1,81', '0,99 para os bichos', '7 acertos em 12', 'amorim']) {
    expect(await prose()).toContain(quote);
  }
  await page.getByRole('button', { name: 'English' }).click();
  await expect.poll(prose).toContain('a PMI of 1.81');
});

test('without GloVe, nothing is said that holds only for GloVe', async ({ page, open }) => {
  await open('#/slides/basic/read', 'starter');
  await expect(page.locator('.reading')).toContainText('BERT');
  await expect(page.locator('.reading')).not.toContainText(/GloVe|amorim|costa|400,000/);
});

for (const language of ['pt', 'en']) {
  test(`the teacher’s guide prints on one page: ${language}`, async ({ page, open }) => {
    await open(`#/guide?lang=${language}`);
    await expect(page.getByRole('table')).toHaveCount(2);
    await expectCleanText(page);
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type\s*\/Page\b/g), format).toHaveLength(1);
    }
    await expectAccessible(page);
    await expectFitsPhone(page);
  });
}
