import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectCleanText,
  expectFitsPhone,
  expectFitsProjector,
  settled,
  test,
} from './support';

const STEPS = 28;

// A walk trains up to seven models.
test.describe.configure({ timeout: 900_000 });

/** Goes through the lab by PageDown alone. Each step must fit both screens and hold its own `expected` text. */
async function walk(page: Page, expected: Record<number, (string | RegExp)[]>) {
  for (let step = 1; step <= STEPS; step++) {
    if (step > 1) await expect(page).toHaveURL(new RegExp(`step=${step}\\b`));
    await expectFitsPhone(page);
    await expectFitsProjector(page);
    for (const table of await page.locator('main .scroll').all())
      expect(await table.evaluate((box) => box.scrollHeight - box.clientHeight), `step ${step}`).toBe(0);
    await expectCleanText(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    for (const prediction of await page.locator('.predict').all()) {
      expect((await prediction.locator('[data-verdict="right"]').count()) > 0).toBe(step % 2 === 0);
    }
    for (const text of expected[step] ?? [])
      await expect(page.locator('main')).toContainText(text, { useInnerText: true });
    await page.keyboard.press('PageDown');
  }
  await expect(page.locator('.step-bar .primary')).toHaveAttribute('aria-disabled', 'true');
}

test('shows the lesson’s figures on text8 and GloVe, within 300 MB', async ({ page, open }) => {
  test.skip(!process.env.TIQUIRA_TEXT8, 'needs text8');
  await open('#/lab');
  await walk(page, {
    1: ['anarchism originated as a term of abuse'],
    2: ['8,412 of 52,754'],
    4: ['1,740,671 of the 70,761,744 cells', /queen\s+7\s/, /the\s+321\s/, /car\s+0\s/],
    6: [/car\s+136×\s+racing/],
    14: [/prince\s+queen\s+ii\s+emperor\s+son\s+uncle/, '8,383 words', '29 of 8,412'],
    18: ['2,241 of 3,732', /Semantic 418[^A-Z]*72\.2%/, /Syntactic 3,314[^A-Z]*58\.5%/],
    20: [
      /right word\s+2,241\s+1,389/,
      /input c\s+0\s+1,766/,
      /input b\s+0\s+125/,
      /another word\s+1,491\s+452/,
    ],
    22: [/compuetr\s+never seen\s+no vector\s+computing 10\s+computer 10\s/],
    24: ['They keep 36%'],
    26: ['11 of 32'],
    28: [/60\.0% \(55–65%\) with the rule and 37\.2% \(\d+–\d+%\) without/],
  });
  const { peak } = await page.evaluate(() => window.tiquira.memory());
  expect(peak).toBeLessThan(300e6);
});

test('works with the embedded packs alone, and names what stands in for GloVe', async ({ page, open }) => {
  await open('#/lab', 'starter');
  await walk(page, {
    1: ['English Wikipedia articles'],
    13: ['built without GloVe'],
    14: ['BERT-base 100d (pretrained)'],
    22: [/compuetr\s+never seen\s+no vector\s+combine 3\s+computers 10\s/],
  });
});

test('works on the Portuguese corpus, with questions marked as model-labelled', async ({ page, open }) => {
  await open('#/lab?lang=pt&words=300000&corpus=machado', 'starter');
  await walk(page, {
    6: ['médico'],
    13: ['não tem vetores pré-treinados em português'],
    18: ['rotuladas por um modelo'],
    22: [/casamneto\s+nunca vista\s+sem vetor\s+cas/],
  });
});

test('a guess is kept in the link, and judged only at the next step', async ({ page, open }) => {
  await open('#/lab?words=100000&corpus=wikipedia', 'starter');
  await page.getByRole('button', { name: 'king' }).click();
  await page.getByRole('button', { name: 'under 25%' }).click();
  await expect(page.locator('[data-verdict]')).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await page.reload();
  await settled(page);
  await expect(page.locator('.predict')).toContainText(['Not this time', 'You got it']);
  await expectAccessible(page);
});
