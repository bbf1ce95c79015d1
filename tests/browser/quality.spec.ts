// On text8's first million words, through the page API: the lesson's counts, and gensim's quality.

import { loadCorpus, trainInPage } from '../bench/measure';
import { expect, test } from './support';

test.skip(!process.env.TIQUIRA_TEXT8, 'needs text8');

test.beforeEach(async ({ open, page }) => {
  await open('#/');
  await loadCorpus(page, 'text8');
});

test('the counts and the analogy test are those of the lesson', async ({ page }) => {
  const found = await page.evaluate(async () => {
    const { tiquira, corpus } = window;
    const [counts, questions] = [await tiquira.count(corpus), await tiquira.questions()];
    const glove = await (await tiquira.pretrained('glove')).restrict(await counts.words());
    return {
      summary: await counts.summary(),
      cell: await counts.cell('king', 'queen'),
      excluding: await glove.score(questions),
      including: await glove.score(new Blob([questions]), { excludeInputs: false }),
      counted: await (await tiquira.train(corpus, { method: 'ppmi-svd' })).score(questions),
    };
  });
  expect(found).toMatchObject({
    summary: { tokens: 1_000_000, distinct: 52_754, words: 8412, nonZero: 1_740_671, positive: 1_508_032 },
    cell: { count: 7 },
    excluding: { asked: 3732, right: 2241 },
    including: { right: 1389, inputs: [0, 125, 1766] },
  });
  expect(found.counted.right / 3732).toBeGreaterThanOrEqual(0.115);
});

// gensim 4.4 on the same text and settings, as the mean of three seeds. `cargo xtask bench` measures it afresh.
for (const [method, accuracy, rho, allowance] of [
  ['skipgram', 0.059, 0.41, 0.01],
  ['cbow', 0.033, 0.3, 0.01],
  ['fasttext', 0.41, 0.38, 0.02],
]) {
  test(`${method} is as good as gensim's`, async ({ page }) => {
    const ours = await trainInPage(page, 'text8', { method });
    expect(ours.accuracy).toBeGreaterThanOrEqual(accuracy - allowance);
    expect(ours.rho).toBeGreaterThanOrEqual(rho - 0.03);
  });
}
