import { readFileSync } from 'node:fs';
import { editWords, enter, expectMapped, FIND, ranking, top, unfold } from './spaces';
import {
  drawer,
  expect,
  expectClearLabels,
  navigate,
  pressTucked,
  reference,
  settled,
  test,
} from './support';

const ALL = 'Among all 400,000 words';
const MAPPED = 'Among the 143 mapped';

test('the first screen loads only the 143 words, and draws the true neighbours', async ({ page, open }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open('#/explorer');
  expect(fetched.filter((url) => url.includes('/packs/'))).toHaveLength(2);
  expect(fetched.filter((url) => url.includes('charts'))).toEqual([]);
  await expect(page.getByRole('button', { name: /GloVe 6B 50d · 143 of 400,000 words/ })).toBeVisible();
  await expect(page.getByText(/keeps 24.6% of the variance and 18 of 143 nearest/)).toBeVisible();
  expect(await top(page, MAPPED, 3)).toBe('prince 0.82, queen 0.78, emperor 0.77');
  await expect(page.locator('.map-line')).toHaveCount(5);
  await unfold(page);
  await expect(page.getByRole('img', { name: /^king: 50 numbers/ })).toBeVisible();

  await page.locator('text[data-word=prince]').click({ force: true });
  await expect(page).toHaveURL(/word=prince/);
  await pressTucked(page, 'Zoom in');
  await expectClearLabels(page);
});

test("the lesson's five neighbour lists are of the whole vocabulary", async ({ page, open }) => {
  await open('#/explorer');
  for (const [word, expected] of Object.entries({
    car: 'truck 0.92, cars 0.89, vehicle 0.88, driver 0.85, driving 0.84',
    mango: 'pineapple 0.91, guava 0.90, papaya 0.89, pear 0.85, coconut 0.85',
    doctor: 'nurse 0.80, physician 0.80, patient 0.76, child 0.76, teacher 0.75',
    brazil: 'portugal 0.88, argentina 0.87, rica 0.84, spain 0.83, costa 0.83',
    python: 'reticulated 0.69, spamalot 0.66, php 0.64, owl 0.63, mouse 0.63',
  })) {
    await enter(page, FIND, word);
    expect(await top(page, ALL, 5)).toBe(expected);
  }
  await enter(page, FIND, 'Hot');
  await unfold(page);
  await enter(page, 'Word to compare with', 'cold');
  await expect(page.getByText('cos(hot, cold) = 0.80')).toBeVisible();
});

test('the guided cases show the eight similarities, the senses and the two sentences', async ({
  page,
  open,
}) => {
  await open('#/explorer?case=similar');
  expect((await ranking(page, 'Similar isn’t synonymous')).sort()).toEqual([
    'car–automobile 0.70',
    'car–banana 0.22',
    'coffee–tea 0.81',
    'doctor–guitar 0.28',
    'doctor–physician 0.80',
    'good–bad 0.80',
    'hot–cold 0.80',
    'love–hate 0.65',
  ]);

  await navigate(page, '#/explorer?case=senses');
  const words = async (name: string) => (await ranking(page, name)).map((row) => row.split(' ')[0]).join(' ');
  expect(await words('Neighbours of bank')).toBe(
    'banks securities banking investment exchange financial credit lender capital brokerage',
  );
  expect(await top(page, 'Cosine with a word from each sense', 2)).toBe('bank–money 0.64, bank–river 0.41');
  await page.getByRole('radio', { name: 'apple' }).check();
  expect(await words('Neighbours of apple')).toBe(
    'blackberry chips iphone microsoft ipad pc ipod intel ibm software',
  );

  await navigate(page, '#/explorer?case=order');
  await expect(page.getByText('equal in every number: cosine 1.00')).toBeVisible();
  await page.getByLabel('Second sentence').fill('Mother ate bread.');
  await expect(page.getByText(/The two means have cosine 0\.\d{3}/)).toBeVisible();

  await (await drawer(page)).getByLabel('Guided cases').selectOption('maps');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Less than half' }).click();
  await expect(page.getByText('You got it.')).toBeVisible();
  await expect(page.getByText(/keeps 35.6% of the variance and 11 of 32/)).toBeVisible();
});

test('an analogy has arrows, the exclusion switch and both answers', async ({ page, open }) => {
  await open('#/explorer?panel=analogy');
  await expect(page.locator('.map-arrow')).toHaveCount(2);
  await unfold(page);
  await expect(page.getByText('7 of 12 right among 400,000 words')).toBeVisible();
  expect(await top(page, ALL, 1)).toBe('queen 0.85');
  await page.getByRole('switch', { name: 'Exclude the inputs' }).uncheck();
  expect(await top(page, ALL, 2)).toBe('king 0.89, queen 0.85');
  await page.getByRole('switch', { name: 'Exclude the inputs' }).check();

  await page.getByRole('button', { name: 'miss glove − hand + foot' }).click();
  expect(await top(page, ALL, 1)).toBe('50,000-square 0.68');
  expect(await top(page, MAPPED, 1)).not.toContain('50,000-square');

  await enter(page, FIND, 'shoe - hand + foot');
  await expect(page.getByRole('list', { name: ALL })).toHaveCount(0);
  await unfold(page);
  await expect(page.getByRole('button', { name: /^Search 50,\d{3} words \(4\.\d.MB\)/ })).toBeVisible();
});

test('lost neighbours are ringed and named, and offsets are drawn together', async ({ page, open }) => {
  await open('#/explorer?panel=lost&list=lab');
  await expect(page.locator('.explorer-lost li')).toHaveCount(21);
  await expect(page.getByRole('button', { name: /^cow → dog / })).toBeVisible();
  expect((await page.locator('.map-marks').getAttribute('d'))?.match(/M/g)).toHaveLength(21);

  await (await drawer(page)).getByLabel('What to show').selectOption('offsets');
  await expect(page.locator('.map-arrow')).toHaveCount(9);
  await page.getByLabel('A pair on each line').fill('queen → king\nwoman man\nlonely');
  expect(await ranking(page, 'The arrows of a relation')).toEqual(['queen → king 0.58', 'woman → man 0.58']);
  await expect(page.getByText('Left out: lonely')).toBeVisible();
});

test('t-SNE keeps at least 114 neighbours, and can be watched converging to the same map', async ({
  page,
  open,
}) => {
  await open('#/explorer');
  await page.getByRole('radio', { name: 't-SNE' }).check();
  await settled(page);
  const kept = page.locator('.explorer-fidelity button');
  const finished = await kept.innerText();
  expect(Number.parseInt(finished, 10)).toBeGreaterThanOrEqual(114);

  const frames = await page.evaluateHandle(() => {
    const seen = new Set<string | null | undefined>();
    const record = () => seen.add(document.querySelector('.word-map svg path')?.getAttribute('d'));
    new MutationObserver(record).observe(document.body, { subtree: true, attributes: true });
    return seen;
  });
  await pressTucked(page, 'Watch it converge');
  expect(await frames.evaluate((seen) => seen.size)).toBeGreaterThan(20);
  await expect(kept).toHaveText(finished);

  await page.getByRole('slider', { name: 'Perplexity' }).fill('100');
  await expect(kept).not.toHaveText(finished);
});

test('an unknown word gets close spellings, then larger vocabularies on request', async ({ page, open }) => {
  await open('#/explorer?word=kingg');
  await page.getByRole('button', { name: 'king', exact: true }).click();
  await enter(page, FIND, 'capybara');
  await expect(page.getByText('“capybara” is not among these 143 words.')).toBeVisible();
  await page.getByRole('button', { name: /^Search 50,\d{3} words \(/ }).click();
  await page.getByRole('button', { name: /^Search 400,000 words \(\d\d.MB\)/ }).click();
  expect(await ranking(page, ALL)).toHaveLength(5);
  await unfold(page);
  expect(await ranking(page, 'The next 5')).toHaveLength(5);
  await page.getByRole('button', { name: 'Keep on the map' }).click();
  await expectMapped(page, 144);

  const field = page.getByRole('combobox', { name: FIND });
  await field.fill('reticula');
  await expect(page.getByRole('option', { name: 'reticulated' })).toBeVisible();
  const first = await page.getByRole('listbox', { name: FIND }).getByRole('option').first().innerText();
  const options = page.getByRole('listbox', { name: FIND }).getByRole('option');
  await field.press('ArrowDown');
  await field.press('ArrowUp');
  await expect(options.last()).toHaveAttribute('aria-selected', 'true');
  await field.press('ArrowDown');
  await field.press('Enter');
  await expect(page).toHaveURL(new RegExp(`word=${first}\\b`));
});

test('words are pasted, removed and taken from a neighbourhood, up to 2,000', async ({ page, open }) => {
  await open('#/explorer');
  await editWords(page, 143);
  await page.getByLabel(/^Type or paste words/).fill("['King', 'queen'], cat;dog\nzzz");
  await page.getByRole('button', { name: 'Map only these' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Take cat off the map' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.reload();
  await expect(page.locator('.word-map text[data-word]')).toHaveText(['king', 'queen', 'dog']);
  await expect(page.getByText('Missing from these 143 words: zzz.')).toBeVisible();

  await navigate(page, '#/explorer?word=mango');
  await editWords(page, 143);
  await page.getByLabel('Start from').selectOption('around');
  await page.getByLabel('How many').fill('2000');
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByText(/ of 2,000 nearest neighbours/)).toBeVisible();
  expect(await top(page, 'Among the 2,000 mapped', 2)).toBe('pineapple 0.91, guava 0.90');
  await expectClearLabels(page);
});

test('the starter vectors are called what they are, and their gaps are shown', async ({ page, open }) => {
  await open('#/explorer', 'starter');
  await expect(
    page.getByRole('button', { name: /Starter vectors \(BERT-base 100d\) · 138 of/ }),
  ).toBeVisible();
  await expect(page.getByText(/: brasilia, pineapple, papaya, homemaker, hairdresser\./)).toBeVisible();
  await unfold(page);
  await expect(page.getByRole('button', { name: /^Search / })).toHaveCount(0);
  await navigate(page, '#/explorer?space=glove');
  await expect(page.getByRole('alert')).toContainText('built without the “glove” data');
  await expectMapped(page, 138);
});

interface Quality {
  kept: number;
  trustworthiness: number;
}

interface Maps {
  pca: Quality & { points: number[][]; variance: number };
  tsne: Quality[];
  ours: Quality[];
}

test("PCA is scikit-learn's, and t-SNE is as faithful as its", async ({ page, open }) => {
  const listed = readFileSync(new URL('../../assets/explorer-words.txt', import.meta.url), 'utf8');
  const words = listed.split(/\s+/).filter((word) => word && !word.endsWith(':'));
  await open('#/explorer');
  const { vectors, pca, maps } = await page.evaluate(async (words) => {
    const space = await window.tiquira.pretrained('glove', { extent: 'explorer' });
    return {
      vectors: await Promise.all(words.map(async (word) => [...(await space.vector(word))])),
      pca: await space.map(words, { method: 'pca' }),
      maps: await Promise.all(
        [0, 1, 2, 3].map((seed) => space.map(words, { method: 'tsne', perplexity: 15, seed })),
      ),
    };
  }, words);
  const theirs = reference<Maps>('maps.py', {
    vectors,
    perplexity: 15,
    maps: maps.map(({ points }) => points),
  });

  expect(pca.variance).toBeCloseTo(theirs.pca.variance, 4);
  expect(pca.kept).toBe(theirs.pca.kept);
  for (const [at, value] of pca.points.flat().entries())
    expect(value).toBeCloseTo(theirs.pca.points.flat()[at] ?? Number.NaN, 3);

  expect(maps.map(({ kept }) => kept)).toEqual(theirs.ours.map(({ kept }) => kept));
  const mean = (runs: Quality[], measure: keyof Quality) =>
    runs.reduce((sum, run) => sum + run[measure], 0) / runs.length;
  expect(mean(theirs.ours, 'kept')).toBeGreaterThan(mean(theirs.tsne, 'kept') - 4);
  expect(mean(theirs.ours, 'trustworthiness')).toBeGreaterThan(mean(theirs.tsne, 'trustworthiness') - 0.008);
});

test('the key of a linked sum names its own words', async ({ page, open }) => {
  await open('#/explorer?panel=analogy&sum=paris+-+france+%2B+italy');
  await expect(page.locator('.simulator-body')).toContainText('rome');
  await expect(page.locator('.simulator-body')).not.toContainText(/from man to king/);
  await expect(page.locator('.simulator-body')).toContainText(/from france to paris/);
});
