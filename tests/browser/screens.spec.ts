// Every route against the rules of rules.ts. decks.spec.ts does the same for every step of every slide.

import { FIGURES, SIMULATORS } from '../../www/course/figures/registry';
import { ruleFaults, watchCanvasType } from './rules';
import { expect, expectFitsPhone, navigate, PHONE, PROJECTOR, settled, test } from './support';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const OPENINGS = ['home?', 'lab?view=bench&', ...Object.keys(SIMULATORS).map((name) => `${name}?`)];
/** Forms and lists, which have no figure and a control for each item. */
const PAGES = ['quiz', 'homework', 'library', 'guide', 'edit', 'packs', 'desk', 'notebooks'];

for (const [screen, size] of Object.entries({ projector: PROJECTOR, phone: PHONE })) {
  test.describe(screen, () => {
    test.use({ viewport: size });
    test.beforeEach(({ page }) => watchCanvasType(page));

    for (const language of ['pt', 'en']) {
      test(`each simulator opens on its figure, with few controls: ${language}`, async ({ page, open }) => {
        for (const route of OPENINGS) {
          await open(`#/${route}lang=${language}`);
          // The home page goes on below its first screen.
          await page.locator('.home-section').evaluateAll((all) => all.map((section) => section.remove()));
          expect(await ruleFaults(page, 'simulator'), route).toEqual([]);
        }
      });
    }

    test('the figure keeps its room through every step', async ({ page, open }) => {
      for (const route of ['gato', 'corpus', 'word2vec', 'analogies', 'bias']) {
        await open(`#/${route}?lang=pt`);
        const position = () => page.locator('.step-position').textContent();
        for (let last = ''; last !== (await position()); await settled(page)) {
          last = await position();
          expect(await ruleFaults(page, 'simulator', Number.POSITIVE_INFINITY), `${route}, ${last}`).toEqual(
            [],
          );
          await page.keyboard.press('PageDown');
        }
      }
    });

    test('the other pages have no small print', async ({ page, open }) => {
      await open('#/?lang=pt');
      const figures = Object.keys(FIGURES).filter((name) => !(name in SIMULATORS || /lsa|unseen/.test(name)));
      for (const route of [...PAGES, ...figures.map((name) => `figure/${name}`)]) {
        await navigate(page, `#/${route}?lang=pt`);
        const faults = await ruleFaults(page, 'simulator', Number.POSITIVE_INFINITY);
        expect(faults, route).toEqual([]);
      }
    });
  });
}

test('the header has five entries, and the keyboard reaches every page through them', async ({
  page,
  open,
}) => {
  await open('#/');
  const entries = page.locator('.site-header nav').locator('a:visible, button:visible');
  await expect(entries).toHaveText(['Lesson', 'Simulators', 'Lab', 'Exercises', 'Teachers']);
  await entries.nth(1).press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/gato/);
  await expect(entries).toHaveCount(5);
});

test('the home page has a map to touch, and a way in for students and for teachers', async ({
  page,
  open,
}) => {
  await open('#/');
  await page.locator('.home-map text[data-word=car]').click({ force: true });
  await expect(page.locator('.home-map')).toContainText('Nearest to car here: truck 0.92');
  await expect(page.locator('.home-doors a')).toHaveCount(2);
  await expectFitsPhone(page);
});
