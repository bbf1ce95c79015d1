import type { Locator, Page } from '@playwright/test';
import { ruleFaults, watchCanvasType } from './rules';
import {
  drawer,
  expect,
  expectAccessible,
  expectCleanText,
  expectClearLabels,
  expectFitsPhone,
  expectFitsProjector,
  paste,
  reference,
  settled,
  test,
  toNumber,
} from './support';

const STAGES = 9;

const editor = (page: Page) => page.getByRole('textbox', { name: 'The corpus' });
const story = (page: Page) => page.locator('.chain-story');
const cosines = (page: Page) => page.locator('.chain-cosines td.chain-shade');
const distinctWords = (count: number) => Array.from({ length: count }, (_, at) => `w${at}`).join(' ');

async function append(page: Page, text: string) {
  await editor(page).fill((await editor(page).inputValue()) + text);
  await settled(page);
}

/** A figure's numbers by row, read from its table as a user would. */
async function tableOf(page: Page, figure: Locator): Promise<Record<string, number[]>> {
  await settled(page);
  await figure.getByRole('button', { name: 'Table and downloads' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.waitFor();
  const rows = await dialog
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent ?? '')));
  await page.keyboard.press('Escape');
  return Object.fromEntries(rows.map(([name, ...cells]) => [name, cells.map(toNumber)]));
}

async function walk(page: Page, check: () => Promise<void>) {
  for (let stage = 1; stage <= STAGES; stage++) {
    await expect(page.locator('.step-position')).toContainText(new RegExp(`${stage} \\w+ ${STAGES}`));
    await settled(page);
    await check();
    await page.keyboard.press('PageDown');
  }
}

test('the cosine table has the lesson’s figures, and takes new pairs', async ({ page, open }) => {
  await open('#/corpus?stage=cosines', 'starter');
  await expect(page.locator('.chain-summary')).toHaveText('11 sentences, 20 different words, 126 pairs');
  await expect(cosines(page)).toHaveText(
    '0.00 0.73 0.22 0.99 0.00 0.87 0.75 1.00 0.00 0.50 0.05 0.06'.split(' '),
  );
  await page.getByRole('button', { name: '0.73' }).click();
  await expect(page.locator('.chain-pair')).toContainText('=82.828×3.873=0.73');

  await drawer(page);
  await page.getByLabel('Second word').selectOption('leite');
  await page.getByRole('button', { name: 'Add pair' }).click();
  await page.getByRole('button', { name: 'Remove gato, carro' }).click();
  const names = ['gato – cachorro', 'carro – automóvel', 'água – leite'];
  await expect(page.locator('.chain-cosines tbody th')).toHaveText(names);
  await editor(page).fill((await editor(page).inputValue()).replace('leite', 'chá'));
  await page.reload();
  await expect(page.getByRole('row', { name: 'água – leite' })).toContainText('not in the text');
});

test('a cell shows its formula and windows, and follows an edit', async ({ page, open }) => {
  await open('#/corpus?stage=pmi');
  await expect(story(page)).toContainText('PMI(gato,bebe)=log2(1×1266×6)=1.81');
  await append(page, '\no gato bebe água');
  await expect(story(page)).toContainText('(2×1369×9)=1.75');
  await expect(page.locator('.chain-evidence li')).toHaveText(['ogatobebeleite+1', 'ogatobebeágua+1']);
  await page.getByRole('application').press('ArrowRight');
  await expect(story(page)).toContainText('No window of gato holds cachorro.');
  await page
    .getByRole('application')
    .locator('canvas')
    .click({ position: { x: 100, y: 100 } });
  await expect(story(page)).toContainText('PMI(água,água)');
});

test('at rank 3 the drinks are alike and apart from gato', async ({ page, open }) => {
  await open('#/corpus?stage=rebuilt');
  await expect(cosines(page)).toHaveText(['0.54', '1.00', '0.23', '1.00']);
  await page.getByRole('button', { name: 'Part leite from gato' }).click();
  await expect(cosines(page)).toHaveText(['0.54', '1.00', '0.23', '0.51']);
});

test('the page’s matrices agree with NumPy', async ({ page, open }) => {
  const input = { text: 'a b c a d\nb d e f\nf a c\ng e b b\nh g a e c', window: 3, k: 3 };
  const matrices = ['bag', 'counts', 'ppmi', 'rebuilt'] as const;
  const [wanted] = reference<Record<(typeof matrices)[number], number[][]>[]>('counting.py', [input]);
  for (const stage of matrices) {
    await open(
      `#/corpus?stage=${stage}&window=${input.window}&k=${input.k}&text=${encodeURIComponent(input.text)}`,
    );
    const found = Object.values(await tableOf(page, page.getByRole('figure')));
    expect(found).toEqual(wanted?.[stage].map((row) => row.map((value) => expect.closeTo(value, 2))));
  }
});

test('maps keep their sides through edits, and the eleven sentences their coordinates', async ({
  page,
  open,
}) => {
  await open('#/corpus?stage=maps');
  const map = () => tableOf(page, page.getByRole('figure', { name: 'SVD of the PPMI' }));
  const original = await editor(page).inputValue();
  // The second edit makes the vehicles the first direction.
  for (const sentence of ['o gato bebe leite', 'o gato come peixe', 'o cachorro bebe água']) {
    await append(page, `\n${sentence}`);
    const { gato: [catX = 0, catY = 0] = [], carro: [carX = 0, carY = 0] = [] } = await map();
    expect(catX).toBeGreaterThan(carX);
    expect(carY).toBeGreaterThan(catY);
  }
  await expect(page.getByText('Turned so that the words stay put')).toBeVisible();
  await editor(page).fill(original);
  expect((await map()).gato.slice(0, 2)).toEqual([expect.closeTo(3.77), expect.closeTo(-0.97)]);
});

test('an example or an edit travels on to the other simulators', async ({ page, open }) => {
  await open('#/corpus?stage=cosines&window=3');
  await drawer(page);
  await page.getByLabel('Example corpus').selectOption('ambiguous');
  await expect(page.locator('.chain-cosines tbody th').first()).toHaveText('manga – goiaba');
  await page.getByLabel('Example corpus').selectOption('english');
  await append(page, '\nthe cat <b>naps</b> & purrs');
  await drawer(page);
  const onward = page.locator('.chain-onward');
  await expect(onward.getByText('word2vec')).toHaveAttribute(
    'href',
    /^#\/word2vec\?text=the\+cat.*purrs&window=3$/,
  );
  await onward.getByText('One vector').click();
  await expect(page.locator('.gato-row')).toContainText('row of cat');
  await expect(page.locator('.gato-row')).toContainText('naps');
});

test('a larger text is offered to the lab, and none of it is lost', async ({ page, open }) => {
  await open('#/corpus?stage=spectrum');
  await editor(page).fill(distinctWords(200));
  await expect(story(page)).toContainText('Keeping 2 of 200');
  await append(page, ' another');
  await expect(page.getByText('more than 200 different words')).toBeVisible();
  const long = 'um dois\n'.repeat(3000);
  await paste(editor(page), long);
  await expect(page.getByText('too many for a link')).toBeVisible();
  await expect(editor(page)).toHaveValue(long);
  await page.getByRole('button', { name: 'Take it to the lab' }).click();
  await expect(page).toHaveURL(/#\/lab/);
});

const ODD_CASES = [
  ['an empty corpus', 'text=', 'There are no words to count'],
  ['one word', 'text=oi', 'The matrix is all zeros'],
  ['a word with no context', 'text=a+b+c%0Azebra&word=zebra&pairs=zebra+a', 'a vector of zeros (zebra)'],
  ['k above the rank', 'k=50', 'the matrix has rank 19'],
];

for (const [name, query, message] of ODD_CASES) {
  test(`${name} gets a message, and no stage shows NaN`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(`#/corpus?${query}`);
    let shown = '';
    await walk(page, async () => {
      await expectCleanText(page);
      shown += await page.locator('.chain-figure').textContent();
    });
    expect(shown).toContain(message);
  });
}

test('every stage fits a projector and a phone', async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open('#/corpus?lang=pt');
  await walk(page, async () => {
    await expectFitsPhone(page);
    await expectFitsProjector(page);
    await expectClearLabels(page);
  });
});

test('each kind of stage is accessible', async ({ page, open }) => {
  for (const stage of ['ppmi', 'maps', 'cosines']) {
    await open(`#/corpus?stage=${stage}`);
    await expectAccessible(page);
  }
});

test('every count can be read for a text of 35 words', async ({ page, open }) => {
  await watchCanvasType(page);
  await open(`#/slides/basic/6?stage=counts&text=${distinctWords(35).replaceAll(' ', '+')}&step=5`);
  const drawn = await page.locator('canvas').evaluate((canvas) => canvas.texts);
  expect(drawn).toContain('1');
  expect(drawn).not.toContain('0');
  expect(await ruleFaults(page, 'slide')).toEqual([]);
});

test('a text of one’s own that mentions a gato is not taken for the example', async ({ page, open }) => {
  const text = encodeURIComponent('meu gato dorme no sofá\nminha avó bebe café');
  await open(`#/corpus?stage=counts&text=${text}`);
  await expect(page.locator('.chain-evidence li').first()).toContainText('+1');
  for (const route of ['corpus?stage=maps', 'gato?step=svd', 'word2vec?step=17']) {
    await open(`#/${route}&text=${text}`);
    await expect(page.locator('.word-map').first()).toContainText('gato');
    await expect(page.locator('main')).not.toContainText(/animals|vehicles/i);
  }
});
