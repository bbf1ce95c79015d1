// Training through the page API, on the embedded corpora alone: its quality, its workers and its defaults.

import { readFileSync } from 'node:fs';
import { exportResult, loadCorpus, SEEDS, timed } from '../bench/measure';
import { expect, reference, test } from './support';

const TOY = readFileSync('assets/toy-corpus.txt', 'utf8');
const USUAL = { dimensions: 50, epochs: 5, minCount: 10, sample: 0.001 };
const BOLD = { ...USUAL, method: 'skipgram', learningRate: 0.1, negative: 20 };

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const spread = (values) => Math.max(...values) - Math.min(...values);

test.beforeEach(({ open }) => open('#/', 'starter'));

for (const [corpus, words, settings, theirs = settings] of [
  ['wikipedia', 50_000, BOLD],
  ['wikipedia', 50_000, { ...BOLD, learningRate: 0.2 }],
  ['wikipedia', 200_000, BOLD],
  ['wikipedia', 100_000, { ...USUAL, method: 'fasttext', epochs: 10 }],
  ['wikipedia', 30_000, { method: 'skipgram' }, { method: 'skipgram', epochs: 30 }],
  ['wikipedia', 30_000, { method: 'cbow' }, { method: 'cbow', epochs: 30 }],
  ['machado', 50_000, { ...USUAL, method: 'cbow', epochs: 20, window: 10 }],
  ['machado', 250_000, { ...USUAL, method: 'skipgram', window: 2, negative: 1 }],
]) {
  test(`${words} words of ${corpus} with ${JSON.stringify(settings)} do as well as gensim`, async ({
    page,
  }) => {
    const path = await loadCorpus(page, corpus);
    const train = (options) => window.tiquira.train(window.corpus, options);
    if (corpus === 'machado') await timed(page, train, { method: 'ppmi-svd' });
    else await timed(page, () => window.tiquira.pretrained('starter'));
    const [judge, exported] = [await exportResult(page, 'judge'), []];
    for (const seed of SEEDS) {
      await timed(page, train, { ...settings, seed, maxWords: words });
      exported.push(await exportResult(page, `seed-${seed}`));
    }
    const request = { corpus: path, words, settings: theirs, judge, exported };
    const { ours, gensim } = reference('neighbour_quality.py', request);
    const allowance = Math.max(spread(ours), spread(gensim));
    expect(allowance).toBeLessThan(0.03);
    expect(mean(ours), JSON.stringify({ ours, gensim })).toBeGreaterThanOrEqual(mean(gensim) - allowance);
  });
}

test('one worker or eight give the same file, and a cancelled run leaves none behind', async ({ page }) => {
  await loadCorpus(page, 'wikipedia');
  const files = [];
  for (const workers of [1, 2, 3, 8]) {
    const options = { method: 'skipgram', dimensions: 20, epochs: 2, maxWords: 250_000, workers };
    await timed(page, (options) => window.tiquira.train(window.corpus, options), options);
    files.push(readFileSync(await exportResult(page)));
  }
  expect(files.map((file) => file.equals(files[0]))).toEqual([true, true, true, true]);

  await page.evaluate(() => {
    window.stopping = new AbortController();
    const options = { method: 'skipgram', epochs: 10_000, workers: 8, signal: window.stopping.signal };
    const onProgress = () => Object.assign(window, { isTraining: true });
    window.outcome = window.tiquira
      .train(window.corpus, { ...options, onProgress })
      .catch(({ name }) => name);
  });
  await page.waitForFunction(() => window.isTraining);
  expect(page.workers().length).toBeGreaterThanOrEqual(8);
  await page.evaluate(() => window.stopping.abort());
  expect(await page.evaluate(() => window.outcome)).toBe('AbortError');
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
});

test('a short text gets settings of its own, but never in place of the user’s', async ({ page }) => {
  const [chosen, given] = await page.evaluate(async (text) => {
    const train = async (options) => {
      const space = await window.tiquira.train(text, { method: 'skipgram', ...options });
      const [cachorro, carro] = [await space.cosine('gato', 'cachorro'), await space.cosine('gato', 'carro')];
      return { ...space.training, lead: cachorro - carro };
    };
    return [await train({}), await train({ epochs: 5, dimensions: 100 })];
  }, TOY);
  expect(chosen.settings).toMatchObject({ minCount: 1, dimensions: 20, epochs: 200 });
  expect(chosen.health.trouble).toBeUndefined();
  expect(chosen.lead).toBeGreaterThan(0);
  expect(given).toMatchObject({ settings: { minCount: 1, epochs: 5 }, health: { trouble: 'untrained' } });
});

test('word similarity is gensim’s, however the list was saved', async ({ page }) => {
  await loadCorpus(page, 'wikipedia');
  await timed(page, () => window.tiquira.train(window.corpus, { method: 'ppmi-svd' }));
  const expected = reference('similarity.py', await exportResult(page));
  const found = await page.evaluate(async () => {
    const list = await window.tiquira.questions('wordsim');
    const lines = list.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
    const rows = lines.map((line) => line.replace(/\s+/g, ';').replace('.', ','));
    const spreadsheet = new Blob([`\ufeffpalavra;outra;nota\r\n${rows.join('\r\n')}\r\n`]);
    const refusal = await window.result.similarity('war peace 3\nwar army').catch(({ message }) => message);
    return [await window.result.similarity(list), await window.result.similarity(spreadsheet), refusal];
  });
  expect(found[0].rho).toBeCloseTo(expected.rho, 3);
  expect(found[0].skipped).toBe(expected.skipped);
  expect(found[1]).toEqual(found[0]);
  expect(found[2]).toMatch(/[Ll]ine 2/);
});

test('an interval is Wilson’s for independent questions, and wider for those that fail together', async ({
  page,
}) => {
  const [independent, together] = await page.evaluate(async () => {
    const space = await window.tiquira.pretrained('starter');
    const questions = [];
    for (const word of 'king father brother uncle husband actor prince boy son he'.split(' ')) {
      const [answer] = await space.analogy('woman', 'man', word);
      questions.push(
        `man woman ${word} ${questions.length < 3 ? answer.word : ['table', 'river', 'stone', 'cloud', 'paper', 'metal', 'grass'][questions.length - 3]}`,
      );
    }
    const score = async (lines) => (await space.score(`: family\n${lines.join('\n')}`)).all;
    return [await score(questions), await score(Array(20).fill(questions).flat())];
  });
  // SciPy's binomtest(3, 10).proportion_ci(method="wilson") is 0.108–0.603. Ten clusters count as nine.
  expect(independent).toMatchObject({ asked: 10, right: 3, clusters: 10 });
  expect(independent.interval[0]).toBeCloseTo(0.108, 1);
  expect(independent.interval[1]).toBeCloseTo(0.603, 1);
  expect(together.asked).toBe(200);
  expect(together.interval[1]).toBeCloseTo(independent.interval[1], 6);
});
