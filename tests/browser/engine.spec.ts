// The page API, as a teacher's console or the benchmark calls it.

import { readFileSync } from 'node:fs';
import { expect, reference, test } from './support';

const TOY = readFileSync('assets/toy-corpus.txt', 'utf8');

test.beforeEach(({ open }) => open('#/'));

test('counts the eleven sentences from a string or a file', async ({ page }) => {
  const results = await page.evaluate(async (toy) => {
    const read = async (source) => {
      const counts = await window.tiquira.count(source, { window: 2, minCount: 1 });
      return { summary: await counts.summary(), cell: await counts.cell('gato', 'bebe') };
    };
    return [await read(toy), await read(new Blob([toy]))];
  }, TOY);
  expect(results[0].summary).toMatchObject({ words: 20, pairs: 126 });
  expect(results[0].cell).toMatchObject({ count: 1, pmi: expect.closeTo(1.81), ppmi: expect.closeTo(1.81) });
  expect(results[1]).toEqual(results[0]);
});

test('a bad argument is an error that names it, and the engine goes on working', async ({ page }) => {
  const { messages, gato } = await page.evaluate(async (toy) => {
    const { tiquira } = window;
    const options = { method: 'ppmi-svd', window: 2, minCount: 1, dimensions: 2 };
    const [space, freed] = [await tiquira.train(toy, options), await tiquira.train(toy, options)];
    await freed.free();
    await freed.free();
    const attempts = [
      tiquira.train(toy, { method: 'bert' }),
      tiquira.train(toy, { dimension: 5 }),
      tiquira.train(toy, { window: 0 }),
      tiquira.train(toy, { epochs: 1.5 }),
      tiquira.train(toy, { seed: -1 }),
      tiquira.train(toy, { minCount: 10 }),
      tiquira.train(42),
      tiquira.count('', {}),
      tiquira.pretrained('elmo'),
      space.neighbours('zebra'),
      space.neighbours('gato', -1),
      space.vector(),
      space.map(['gato', 'carro', 'o'], { method: 'umap' }),
      space.map(['gato', 'carro', 'o'], { method: 'tsne', perplexity: 30 }),
      space.score('gato carro'),
      freed.words(),
    ];
    const outcomes = await Promise.allSettled(attempts);
    const messages = outcomes.map(({ reason }) => (reason instanceof Error ? reason.message : 'no error'));
    return { messages, gato: [...(await space.vector('gato'))] };
  }, TOY);
  const causes = [
    /method.*bert/,
    /dimension is not an option/,
    /window must be from 1/,
    /epochs/,
    /seed/,
    /10 times \(minCount\)/,
    /corpus must be a string/,
    /no words/,
    /"elmo"/,
    /"zebra"/,
    /count must be/,
    /word must be a string/,
    /method.*umap/,
    /perplexity must be from 1 to 2/,
    /line 1/,
    /freed/,
  ];
  expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  expect(gato).toEqual([expect.closeTo(3.77), expect.closeTo(-0.97)]);
});

test('a pack’s vectors can be scored on a file of questions', async ({ page }) => {
  const [fromText, fromFile] = await page.evaluate(async () => {
    const space = await window.tiquira.pretrained('starter');
    const questions = 'man king woman queen';
    return [await space.score(questions), await space.score(new Blob([questions]))];
  });
  expect(fromText).toMatchObject({ asked: 1, right: 1 });
  expect(fromFile).toEqual(fromText);
});

test('a seed gives identical vectors whatever else is running, and a cancelled run harms none', async ({
  page,
}) => {
  const { alone, together, cancelled } = await page.evaluate(async () => {
    const { tiquira } = window;
    const corpus = await tiquira.corpus('wikipedia');
    const methods = ['ppmi-svd', 'count-svd', 'skipgram', 'cbow', 'fasttext', 'glove', 'lsa'];
    const run = async (method, extra) => {
      const space = await tiquira.train(corpus, {
        method,
        maxWords: 60_000,
        dimensions: 30,
        seed: 5,
        ...extra,
      });
      return [...(await space.vector('the')), ...(await space.vector('state'))];
    };
    const alone = [];
    for (const method of methods) alone.push(await run(method));
    const controller = new AbortController();
    const endless = { epochs: 100_000, signal: controller.signal, onProgress: () => controller.abort() };
    const cancelled = run('skipgram', endless).catch((error) => error.name);
    const together = await Promise.all(methods.map((method) => run(method, { probes: ['the'] })));
    return { alone, together, cancelled: await cancelled };
  });
  expect(together).toEqual(alone);
  expect(cancelled).toBe('AbortError');
});

test('fifty train-and-discard cycles do not grow memory', async ({ page }) => {
  const [early, late] = await page.evaluate(async () => {
    const { tiquira } = window;
    const corpus = await tiquira.corpus('wikipedia');
    const readings = [];
    for (let cycle = 0; cycle < 50; cycle++) {
      const space = await tiquira.train(corpus, { method: 'cbow', maxWords: 20_000, minCount: 1, epochs: 1 });
      await space.free();
      readings.push((await tiquira.memory()).now);
    }
    return [readings[2], readings[49]];
  });
  expect(late).toBe(early);
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
});

// Up to 256 documents the SVD is exact; past that it is randomized.
for (const [size, tolerance] of [
  [400, 1e-3],
  [100, 0.05],
]) {
  test(`LSA agrees with scikit-learn on blocks of ${size} words`, async ({ page }) => {
    const dimensions = 10;
    const { cosines, ...request } = await page.evaluate(
      async ([size, dimensions]) => {
        const text = await (await window.tiquira.corpus('wikipedia')).text();
        const tokens = text
          .toLowerCase()
          .match(/[a-z]+/g)
          .slice(0, 60_000);
        const space = await window.tiquira.train(tokens.join(' '), {
          method: 'lsa',
          documents: size,
          dimensions,
        });
        const words = await space.words();
        const rows = Array.from({ length: 25 }, (_, at) => 7 + 13 * at);
        const pairs = rows.flatMap((a) => rows.map((b) => space.cosine(words[a], words[b])));
        const block = (_, at) => tokens.slice(at * size, (at + 1) * size).join(' ');
        const documents = Array.from({ length: tokens.length / size }, block);
        return { documents, words, rows, cosines: await Promise.all(pairs) };
      },
      [size, dimensions],
    );
    const expected = reference<number[]>('lsa.py', { ...request, dimensions });
    expect(Math.max(...cosines.map((cosine, at) => Math.abs(cosine - expected[at])))).toBeLessThan(tolerance);
  });
}
