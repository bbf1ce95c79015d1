import type { Locator, Page } from '@playwright/test';
import { button } from './library';
import {
  drawer,
  expect,
  expectAccessible,
  expectCleanText,
  expectClearLabels,
  expectFitsPhone,
  expectFitsProjector,
  PHONE,
  pressTucked,
  settled,
  test,
} from './support';

const STEP = { softmax: 4, noise: 6, draw: 7, scores: 9, loss: 11, gradient: 12, outputs: 13 };
const [TRAIN, TRAINED, MEET, LAST] = [16, 17, 18, 20];

const ALL_NUMBERS = 'Every number of W and W′';

const route = (step: number, query = '') => `#/word2vec?step=${step}&${query}`;
const toNumber = (text: string) => Number.parseFloat(text.replace('−', '-').replaceAll(',', ''));
const numbers = async (cells: Locator) => (await cells.allInnerTexts()).map(toNumber);
const column = (page: Page, name: string) => numbers(page.locator(`tbody [data-column=${name}]`));
const cosines = (page: Page) => numbers(page.locator('.w2v-cosines .explain'));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const sigmoid = (score: number) => 1 / (1 + Math.exp(-score));

async function press(page: Page, name: string) {
  await button(page, name).click();
  await settled(page);
}

/** The text of the bubble that a number opens. */
async function explanation(page: Page, number: Locator) {
  await number.click();
  const bubble = page.locator('.explanation');
  await expect(bubble).toContainText(/\d/);
  const text = await bubble.innerText();
  await page.keyboard.press('Escape');
  return text;
}

/** Every word's place on the training map, to the last digit drawn. */
const drawing = (page: Page) => page.locator('.word-map .figure-area svg').innerHTML();

for (const [lang, fits] of [
  ['en', expectFitsProjector],
  ['pt', expectFitsProjector],
  ['pt', expectFitsPhone],
] as const) {
  test(`PageDown alone walks through all six parts: ${lang}, ${fits.name}`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(`#/word2vec?lang=${lang}`, 'starter');
    const titles = new Set<string>();
    for (let step = 1; step <= LAST; step++) {
      await fits(page);
      await expectCleanText(page);
      await expectClearLabels(page);
      titles.add(await page.locator('.w2v-story h2').innerText());
      await page.keyboard.press('PageDown');
    }
    expect(titles.size).toBe(LAST);
    await expect(page.locator('.step-bar .primary')).toHaveAttribute('aria-disabled', 'true');
  });
}

test('each part is accessible in both themes', async ({ page, open }) => {
  test.slow();
  for (const step of [1, STEP.softmax, STEP.draw, STEP.gradient, STEP.outputs, TRAINED, MEET, LAST]) {
    await open(route(step));
    await expectAccessible(page);
  }
});

test('the lesson’s sentence gives 18 skip-gram examples and 6 for CBOW', async ({ page, open }) => {
  await open('#/word2vec');
  await expect(page.locator('.w2v-example')).toHaveCount(18);
  await expect(page.locator('.chosen .w2v-example')).toHaveText(
    ['o', 'gato', 'leite', 'gelado'].map((context) => `bebe → ${context}`),
  );
  await page.keyboard.press('PageDown');
  await expect(page.locator('.w2v-example')).toHaveCount(6);
  await button(page, 'hoje').click();
  await expect(page.locator('.chosen .w2v-example')).toHaveText('leite, gelado → hoje');
  await page.getByLabel('Sentence').fill('só');
  await expect(page.getByRole('alert')).toContainText('No two words share a window');
});

test('full CBOW starts by guessing, and learns', async ({ page, open }) => {
  await open(route(STEP.softmax, 'at=0&speed=100'));
  const probabilities = () => numbers(page.locator('.w2v-layer .w2v-share .explain'));
  await expect(page.locator('.w2v-out li')).toHaveText([...Array(6).fill(/5\.0%$/), /70\.0%$/]);
  await pressTucked(page, ALL_NUMBERS);
  expect(await probabilities()).toEqual(Array(20).fill(5));
  await page.getByRole('button', { name: 'Close' }).click();
  await button(page, 'Train').click();
  await expect(button(page, 'Replay')).toBeVisible();
  await settled(page);
  await pressTucked(page, ALL_NUMBERS);
  expect(sum(await probabilities())).toBeCloseTo(100, 0);
  expect((await numbers(page.locator('.target .w2v-share .explain')))[0]).toBeGreaterThan(40);
  await page.getByRole('button', { name: 'Close' }).click();
  await page.keyboard.press('PageDown');
  await expect(page.locator('.ranking-value')).toHaveText(['10,000,000', '600']);
});

test('the exponent reshapes the noise, and the true word is never kept', async ({ page, open }) => {
  await open(route(STEP.noise, 'calls=tf'));
  const commonest = page.locator('.w2v-noise .explain').first();
  await expect(commonest).toHaveText('16.4%');
  await page.getByLabel('Exponent').fill('1');
  await expect(commonest).toHaveText('22.9%');
  // The cards are dealt anew, so the calls on the old ones go.
  await expect(page).not.toHaveURL(/calls=/);
  await page.getByLabel('Exponent').fill('0');
  await expect(commonest).toHaveText('5.0%');

  await open(route(STEP.draw, `negative=20&text=a+b+c&calls=${'f'.repeat(21)}`));
  const kept = await page.locator('.w2v-draws [data-tone=negative]').allInnerTexts();
  expect(kept).toHaveLength(20);
  expect(new Set(kept)).toEqual(new Set(['a', 'b']));
  await expect(page.locator('.w2v-draws [data-tone=context]')).toHaveText('c');
});

for (const model of ['skipgram', 'cbow']) {
  test(`the numbers of one update follow from each other: ${model}`, async ({ page, open }) => {
    await open(route(STEP.scores, `model=${model}`));
    const names = await page.locator('.w2v-pairs tbody th').allInnerTexts();
    const times = names.map((name) => Number(name.split('×')[1] ?? 1));
    expect(times).toContain(2);
    expect(sum(times)).toBe(6);

    const scores: number[] = [];
    for (const score of await page.locator('tbody [data-column=score] .explain').all()) {
      const operands = (await explanation(page, score)).match(/−?\d+\.\d+/g)?.map(toNumber) ?? [];
      const result = operands.pop() ?? Number.NaN;
      const products = operands.flatMap((value, at) => (at % 2 ? value * (operands[at - 1] ?? 0) : []));
      expect(sum(products)).toBeCloseTo(result, 2);
      scores.push(result);
    }
    const loss = (score: number, at: number) => -(times[at] ?? 0) * Math.log(sigmoid(at ? -score : score));

    await open(route(STEP.loss, `model=${model}`));
    expect(await column(page, 'loss')).toEqual(
      scores.map((score, at) => expect.closeTo(loss(score, at), 1.9)),
    );
    await page.keyboard.press('PageDown');
    await settled(page);
    const slopes = scores.map((score, at) => (loss(score + 1e-4, at) - loss(score - 1e-4, at)) / 2e-4);
    expect(await column(page, 'error')).toEqual(slopes.map((slope) => expect.closeTo(slope, 1.9)));
    const [measured = 0, plus, minus] = await numbers(page.locator('.w2v-sign td'));
    expect(plus).toBeCloseTo(measured, 2);
    expect(minus).not.toBeCloseTo(measured, 1);

    await page.keyboard.press('PageDown');
    await expect(page.locator('.w2v-rows .changed')).toHaveCount(names.length);
    await expect(page.locator('.map-arrow')).toHaveCount(names.length);
    await page.keyboard.press('PageDown');
    await settled(page);
    const inputs = page.locator(`.w2v-excerpt [data-tone=${model === 'cbow' ? 'context' : 'centre'}]`);
    expect(new Set(await page.locator('.w2v-rows .changed > .word').allInnerTexts())).toEqual(
      new Set(await inputs.allInnerTexts()),
    );
  });
}

test('a link, and a step back, restore the very same update', async ({ page, open }) => {
  await open(route(STEP.outputs, 'update=700&seed=4'));
  const rows = () =>
    page.locator('.w2v-rows .strip').evaluateAll((all) => all.map((strip) => strip.innerHTML));
  const first = await rows();
  await press(page, 'Next update');
  const second = await rows();
  expect(second).not.toEqual(first);
  await page.reload();
  await settled(page);
  expect(await rows()).toEqual(second);
  await press(page, 'Previous update');
  expect(await rows()).toEqual(first);
});

test('stepping, playing and jumping reach the same vectors', async ({ page, open }) => {
  await open(route(TRAIN, 'epochs=3&speed=100'));
  const start = await drawing(page);
  await pressTucked(page, '+1 update');
  const afterOne = await drawing(page);
  expect(afterOne).toBe(start); // W′ is zero, so the first update leaves W alone.
  await pressTucked(page, '+1 epoch');
  const afterEpoch = await drawing(page);
  await pressTucked(page, '+1 update');
  expect(await drawing(page)).not.toBe(afterEpoch);
  await pressTucked(page, 'Undo one update');
  expect(await drawing(page)).toBe(afterEpoch);
  await button(page, 'Train').click();
  await expect(button(page, 'Replay')).toBeVisible();
  await settled(page);
  const played = await drawing(page);
  await open(route(TRAIN, 'epochs=3&at=378'));
  expect(await drawing(page)).toBe(played);
  await open(route(TRAIN, 'epochs=3&at=127'));
  expect(await drawing(page)).toBe(afterEpoch);
});

test('the clicker sets training going, and pause holds it', async ({ page, open }) => {
  await open(route(TRAIN, 'speed=0'));
  await press(page, 'gato–carro');
  await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/at=[1-9]/);
  await press(page, 'Pause');
  await expect(button(page, 'Train')).toBeVisible();
  await expect(page.locator('.predict [data-verdict]')).toHaveCount(0);
  await page.getByLabel('Progress of training').press('End');
  await expect(page.locator('.predict strong')).toHaveAttribute('data-verdict', 'right');
});

test('over ten seeds, like words end close and dot products match shifted PMI', async ({ page, open }) => {
  await open(route(TRAINED, 'numbers=1'));
  await drawer(page);
  const seeds = Array.from({ length: 10 }, (_, seed) => String(seed));
  const endings: number[][] = [];
  for (const seed of seeds) {
    await page.getByLabel('Seed').fill(seed);
    await settled(page);
    endings.push(await cosines(page));
  }
  expect(new Set(endings.map(String)).size).toBe(10);
  const sorted = endings.filter(
    ([animals = 0, vehicles = 0, mixed = 1]) => Math.min(animals, vehicles) > mixed,
  );
  expect(sorted.length).toBeGreaterThanOrEqual(9);

  await page.keyboard.press('PageDown');
  await drawer(page);
  for (const seed of seeds) {
    await page.getByLabel('Seed').fill(seed);
    await settled(page);
    expect((await numbers(page.locator('.w2v-headline')))[0]).toBeGreaterThanOrEqual(0.95);
  }
});

test('a rate that diverges is caught and explained', async ({ page, open }) => {
  for (const step of [MEET, TRAINED]) {
    await open(route(step, 'rate=2'));
    await expect(page.getByRole('alert')).toContainText('Training diverged');
    await expectCleanText(page);
    await expectFitsProjector(page);
  }
  await press(page, 'Use the default rate');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a corpus with nothing to learn gets a message and a way out', async ({ page, open }) => {
  const large = Array.from({ length: 201 }, (_, word) => `w${word}`).join('+');
  const messages = {
    '': 'no words',
    gato: 'only one word',
    'gato%0Acarro': 'share a window',
    [large]: 'over 200',
  };
  for (const [text, message] of Object.entries(messages)) {
    await open(route(STEP.scores, `text=${text}`));
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await press(page, 'Use the eleven sentences');
  await expect(page.locator('.w2v-pairs')).toContainText('leite');
});

test('the smallest corpus and the largest settings work in every part', async ({ page, open }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const query of [
    'text=a+b&dimensions=2&negative=1',
    'model=cbow&window=10&dimensions=50&negative=20&update=1',
  ]) {
    await open(route(1, `lang=pt&${query}`));
    for (let step = 1; step <= LAST; step++) {
      await expectFitsProjector(page);
      await expectCleanText(page);
      await expect(page.locator('.w2v-story h2')).toBeVisible();
      await page.keyboard.press('PageDown');
    }
  }
});

test('on a phone, a new step starts at its top', async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open(route(STEP.outputs));
  await page.locator('.word-map').scrollIntoViewIfNeeded();
  await page.locator('.step-bar .primary').click();
  await expect(page.locator('.w2v-stepper')).toBeInViewport();
});

test('the card game is played before it says where the cards came from', async ({ page, open }) => {
  await open(route(STEP.draw));
  const cards = page.locator('.w2v-draws li');
  await expect(page.locator('.w2v-draws [data-true]')).toHaveCount(0);
  const words = await cards.locator('.word:nth-child(2)').allInnerTexts();
  // No false card is a word that truly stands beside “bebe”.
  expect(words.filter((word) => ['o', 'gato', 'cachorro', 'leite', 'água'].includes(word))).toEqual([
    'leite',
  ]);
  for (const [at, word] of words.entries())
    await press(page, word === 'leite' || at === 0 ? 'True' : 'False');
  await expect(page.locator('.w2v-turn')).toContainText('5 of 6');
  await press(page, 'Draw again');
  await expect(page.locator('.w2v-draws [data-true]')).toHaveCount(0);
});

test('a derivation keeps to one update through all its steps', async ({ page, open }) => {
  const scores = new Set<string>();
  for (const place of ['5?step=1', '5?step=4', '6?step=2', '6?step=3']) {
    await open(`#/slides/advanced/${place}`);
    scores.add(await page.locator('.derivation tbody td').first().innerText());
  }
  expect([...scores]).toEqual(['−0.57']);
});
