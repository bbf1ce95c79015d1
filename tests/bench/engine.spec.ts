// The page API beside gensim and scikit-learn. docs/performance.md explains the method.

import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { TUNED } from '../../www/library/vectors/tuned';
import { expect, fromEnvironment, test } from '../browser/support';
import {
  CORPORA,
  exportResult,
  type Figures,
  loadCorpus,
  MILLION,
  native,
  repeated,
  SEEDS,
  summarise,
  timed,
  trainInPage,
  trainNatively,
} from './measure';
import { record } from './report';

const PREDICTORS = [
  { method: 'skipgram', name: 'Skip-gram', targets: [6.5, 10] },
  { method: 'cbow', name: 'CBOW', targets: [3, 5] },
  { method: 'fasttext', name: 'fastText', targets: [4, 8] },
];
const { questions } = CORPORA.text8;

test.beforeEach(({ open }) => open('#/'));

test('the machine', ({ browser }) => {
  const { kernels } = native<{ kernels: string[] }>('blas');
  console.log(
    `${cpus().length} × ${cpus()[0].model}; Chromium ${browser.version()}; BLAS: ${kernels.join(', ')}`,
  );
});

test.describe("The lab's defaults", () => {
  test('the lab', async ({ page }) => {
    const corpus = await loadCorpus(page, 'text8');
    let nativeLab = 0;
    const compare = (work: string, ours: Figures, theirs: Figures, targets?: number[], timesInLab = 1) => {
      record({ work, ours, theirs, targets });
      nativeLab += timesInLab * theirs.seconds;
    };

    const counting = await repeated(7, () => timed(page, () => window.tiquira.count(window.corpus)));
    const nativeCounting = native('ppmi', { corpus, repeats: 3 });
    compare('Text → PPMI', counting, nativeCounting, [6, 12]);

    for (const [work, method, targets] of [
      ['Truncated SVD of raw counts', 'count-svd'],
      ['Truncated SVD', 'ppmi-svd', [2, 3]],
    ]) {
      const whole = await trainInPage(page, 'text8', { method });
      const run = (seed: number) =>
        native('svd', { corpus, questions, seed, reweight: method === 'ppmi-svd' });
      const theirs = summarise(SEEDS.map(run));
      compare(work, { ...whole, seconds: whole.seconds - counting.seconds }, theirs, targets);
      if (method !== 'ppmi-svd') continue;
      const seconds = nativeCounting.seconds + theirs.seconds;
      compare('Text → PPMI + SVD vectors', whole, { ...theirs, seconds }, [3, 5], 0);
    }

    const theirs = native('analogies', { vectors: await exportResult(page), questions, repeats: 5 });
    await page.evaluate(async () => {
      [window.space, window.result, window.questions] = [
        window.result,
        null,
        await window.tiquira.questions(),
      ];
    });
    const scoring = await repeated(7, () => timed(page, () => window.space.score(window.questions)));
    const accuracy = await page.evaluate(() => window.result.right / window.result.asked);
    compare('3,732 analogies', { ...scoring, accuracy }, theirs, [2, 4], 5);

    for (const { method, name, targets } of PREDICTORS) {
      const ours = await trainInPage(page, 'text8', { method });
      const theirs = trainNatively(corpus, 'text8', { method });
      compare(name, ours, theirs, targets);
      if (method !== 'skipgram') continue;
      compare(
        `${name}, one core`,
        await trainInPage(page, 'text8', { method, workers: 1 }),
        theirs,
        [4, 6],
        0,
      );
      compare(
        `${name}, against two workers`,
        ours,
        trainNatively(corpus, 'text8', { method }, SEEDS, 2),
        [2],
        0,
      );
    }

    const lab = async () => {
      const methods = ['fasttext', 'skipgram', 'cbow', 'ppmi-svd', 'count-svd'];
      const run = async (method: string) => {
        const space = await window.tiquira.train(window.corpus, { method });
        await space.score(window.questions);
        return space;
      };
      const spaces = await Promise.all(methods.map(run));
      return { free: () => Promise.all(spaces.map((space) => space.free())) };
    };
    const ours = await repeated(3, () => timed(page, lab));
    record({
      work: 'The whole lab: five models and the test',
      ours,
      theirs: { seconds: nativeLab },
      targets: [6],
    });
  });

  test('pretrained vectors', async ({ page }) => {
    const path = fromEnvironment('TIQUIRA_GLOVE');
    const mapped = readFileSync('assets/explorer-words.txt', 'utf8')
      .replace(/^\w+:/gm, '')
      .trim()
      .split(/\s+/);
    const probes = mapped.filter((_, at) => at % 3 === 0);
    const theirs = native('glove', { path, probes, mapped, many: 5000, seeds: SEEDS });

    await page.evaluate(() =>
      document.body.insertAdjacentHTML('beforeend', '<input type="file" id="bench">'),
    );
    await page.setInputFiles('#bench', path);
    const opening = await repeated(3, () => timed(page, () => window.tiquira.open(window.bench.files[0])));
    record({ work: 'Open `glove.6B.50d.txt`', ours: opening, theirs, targets: [8, 15] });

    await page.evaluate(() => {
      [window.space, window.result] = [window.result, null];
      return window.space.neighbours('the');
    });
    const search = async (probes: string[]) => {
      const found = [];
      for (const probe of probes) found.push((await window.space.neighbours(probe)).map(({ word }) => word));
      return found;
    };
    const searching = await repeated(3, () => timed(page, search, probes));
    expect(await page.evaluate(() => window.result)).toEqual(theirs.search.found);
    const ours = { ...searching, seconds: searching.seconds / probes.length };
    record({ work: 'Neighbours among 400,000', ours, theirs: theirs.search, targets: [1, 2] });

    for (const [work, words, natively, targets] of [
      ['t-SNE, 143 words', mapped, theirs.maps, [12]],
      ['t-SNE, 5,000 words', theirs.commonest, theirs.large, [2, 5]],
    ]) {
      const maps = [];
      for (const seed of SEEDS) {
        const draw = ([words, seed]) => window.space.map(words, { method: 'tsne', perplexity: 15, seed });
        const { seconds } = await timed(page, draw, [words, seed]);
        maps.push({ seconds, kept: await page.evaluate(() => window.result.kept) });
      }
      record({ work, ours: summarise(maps), theirs: summarise(natively), targets });
    }
  });
});

test.describe('Other corpora and settings', () => {
  const seeds = SEEDS.slice(0, Number(process.env.TIQUIRA_BENCH_SEEDS ?? 1));
  for (const [variant, corpus, settings] of [
    ['Portuguese', 'machado', {}],
    ['50 dimensions', 'text8', { dimensions: 50 }],
    ['300 dimensions', 'text8', { dimensions: 300 }],
    ['window 10', 'text8', { window: 10 }],
    ['15 negatives', 'text8', { negative: 15 }],
  ]) {
    test(variant, async ({ page }) => {
      const path = await loadCorpus(page, corpus);
      for (const { method, name, targets } of PREDICTORS) {
        const ours = await trainInPage(page, corpus, { ...settings, method }, seeds);
        const theirs = trainNatively(path, corpus, { ...settings, method }, seeds);
        record({ work: `${name}, ${variant}`, ours, theirs, targets });
      }
    });
  }
});

test.describe('Methods with no native reference', () => {
  for (const corpus of ['text8', 'wikipedia', 'machado']) {
    test(`counting methods on ${corpus}`, async ({ page }) => {
      await loadCorpus(page, corpus);
      const methods = [
        ['PPMI + SVD', { method: 'ppmi-svd' }],
        ['PPMI + SVD, tuned', { ...TUNED, method: 'ppmi-svd' }],
        ['GloVe', { method: 'glove' }],
        ['LSA', { method: 'lsa' }],
      ];
      for (const [name, settings] of methods) {
        record({ work: `${name}, ${corpus}`, ours: await trainInPage(page, corpus, settings) });
      }
    });
  }
});

test.describe('Growth with the corpus', () => {
  test('1 to 10 million words', async ({ page }) => {
    await page.evaluate(async (wanted) => {
      const { words } = (await window.tiquira.packs()).find(({ name }) => name === 'text8');
      window.corpus = new Blob(
        Array(Math.ceil(wanted / words)).fill(await window.tiquira.corpus('text8', wanted)),
      );
    }, 10 * MILLION);
    for (const method of ['ppmi-svd', 'skipgram', 'cbow', 'fasttext']) {
      for (const millions of [1, 3, 10]) {
        const options = { method, maxWords: millions * MILLION };
        const ours = await timed(page, (options) => window.tiquira.train(window.corpus, options), options);
        record({ work: `${method}, ${millions} million words`, ours });
      }
    }
  });
});
