// "In Python" and the notebooks. Every script is taken from the page and run.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { FIGURES } from '../../www/course/figures/registry';
import { literal } from '../../www/widgets/python/literal';
import { store } from './courses';
import { siteFolder } from './host';
import { type Python, prints, runScript, runShown, saveFrom, test } from './python';
import { openVectors } from './spaces';
import {
  expect,
  expectAccessible,
  expectFitsPhone,
  navigate,
  pressTucked,
  settled,
  siteUrl,
} from './support';

/** What is compared: `rows` start with their word, `numbers` are only that, and `says` is for what chance decides. */
type Case = [route: string, shown: { rows?: string; numbers?: string; says?: RegExp }];

const RANKING = { rows: '.ranking li' };
const COSINES = { rows: '.chain-cosines tbody tr' };
const UPDATE = { rows: '.w2v-pairs tbody tr', numbers: '.w2v-pairs tfoot td' };
const LEANS = { rows: 'g.lean-row' };

const ON_TEXT: Case[] = [
  ['gato?step=sort', RANKING],
  ['gato?step=cosines', COSINES],
  ['gato?step=svd', { rows: `${COSINES.rows}, .gato-vector` }],
  ['corpus?stage=bag', { says: /^1 +[.\d]/m }],
  ['corpus?stage=counts', { says: /\d+ pairs, \d+ cells/ }],
  ['corpus?stage=bridge', { says: /bag +counts/ }],
  ['corpus?stage=pmi', { numbers: '.chain-equation:last-of-type > math:last-child' }],
  ['corpus?stage=ppmi', { numbers: '.chain-equation:last-of-type > math:last-child' }],
  ['corpus?stage=spectrum', { numbers: '.chain-equation' }],
  ['corpus?stage=rebuilt', COSINES],
  ['corpus?stage=maps', { says: /raw counts[\s\S]+PPMI/ }],
  ['corpus?stage=cosines', COSINES],
  ['word2vec?step=1', { numbers: '.panel-title' }],
  ['word2vec?step=2', { numbers: '.panel-title' }],
  ['word2vec?step=4', { rows: '.w2v-out li:not(.muted)' }],
  ['word2vec?step=5', { numbers: '.w2v-story p', says: /softmax 10,000,000, negative sampling 600/ }],
  ['word2vec?step=6', { rows: '.w2v-noise li' }],
  ['word2vec?step=7', { says: /is true\n(.* is false\n){5}$/ }],
  ['word2vec?step=11', UPDATE],
  ['word2vec?step=15&model=cbow', { numbers: '.w2v-pairs .w2v-share, .w2v-pairs tfoot td' }],
  ['word2vec?step=17', { says: /\d\.\d\d\n/ }],
  ['word2vec?step=18', { says: /correlation over \d+ pairs: 0\.[89]/ }],
  ['word2vec?step=20', { says: /correlation over \d+ pairs: -?0\.\d/ }],
];

const ON_VECTORS: Case[] = [
  ['explorer?', { ...RANKING, numbers: '.explorer-fidelity' }],
  ['explorer?method=tsne&panel=offsets', { ...RANKING, says: /t-SNE keeps 1\d of 18/ }],
  ['explorer?panel=analogy', RANKING],
  ['explorer?case=similar', RANKING],
  ['explorer?case=senses', RANKING],
  ['explorer?case=order&second=pai+cat+fish+sol', { numbers: '.takeaway' }],
  ['explorer?case=maps&revealed=1', { numbers: '.case-map:first-child .explorer-fidelity' }],
  ['analogies?step=1', RANKING],
  ['analogies?step=2', { numbers: '.arithmetic > span' }],
  ['analogies?step=3', { numbers: '.offset-angle > p' }],
  ['analogies?step=4', { rows: '.terms tbody tr' }],
  ['analogies?step=5', { rows: '.analogy-scores tbody tr', numbers: 'b.large' }],
  ['bias?step=1', LEANS],
  ['bias?step=2', LEANS],
  ['bias?step=3', { numbers: '.caption' }],
  ['bias?step=4', RANKING],
];

const ON_SLIDES: Case[] = [
  ['one-column?step=1', { numbers: '.arrows-reading .big-number' }],
  ['one-column?step=5', { rows: '.one-column-row:not([aria-hidden])' }],
  ['company?', { says: /both \(3\): bebe come o/ }],
  ['rows?', { says: /20 words, 126 pairs/ }],
  ['true-or-false?step=3', { rows: '.w2v-noise li' }],
  ['bridge?step=2', { numbers: '.big-number' }],
  ['rebuilt?step=2', { says: /1\.00 rebuilt\n.*0\.51 rebuilt/ }],
  ['two-svds?', { says: /gato +3\.77 +-0\.97/ }],
  ['scoreboard?step=4', { rows: 'tr:not(:first-child)' }],
  ['tug?', { rows: 'tbody tr' }],
  ['neighbours?step=5', RANKING],
  ['opposites?step=2', { rows: '.scale li' }],
  ['parallelogram?step=3', RANKING],
  ['analogy-board?step=3', { rows: '.analogy-board li' }],
  ['reseeded?', { numbers: '.case-map:first-child .explorer-fidelity' }],
  ['senses?', RANKING],
  ['word-order?', { says: /cosine 1\.000/ }],
  ['loss?step=4', { rows: 'tbody tr' }],
  ['gradients?step=4', { says: /total loss/ }],
  ['lsa?step=2', { says: /car +automobile +0\.29 by TF-IDF, +0\.[78]\d by LSA/ }],
  ['glove-loss?step=3', { numbers: 'tbody tr' }],
  ['pieces?step=3', { numbers: '.exhibit-caption' }],
  ['unseen?step=2', { says: /compuetr\n.*: \n.*fastText: comp/ }],
  ['exclusion?step=2', RANKING],
  ['three-cosines?', { rows: '.terms tbody tr' }],
  ['offsets?', { numbers: '.offset-angle > p' }],
  ['leanings?', LEANS],
  ['erasure?step=3', { rows: '.scale li' }],
];

const IN_THE_LAB: Case[] = [
  ['step=2', RANKING],
  ['step=4', { rows: '.table tbody tr' }],
  ['step=8', { says: /^king\n.*PPMI \+ SVD: \w+ 0\.[78]/m }],
  ['step=12', { says: /CBOW: \w+ 0\.\d\d/ }],
  ['step=14', { says: /searching 8,383 words\nking\n.*\n.*\n.*: prince 0\.82, queen 0\.78/ }],
  ['step=18', { numbers: '.lab-scores tbody td:last-child .lab-meter > :first-child' }],
  ['step=20', { numbers: '.lab-scores tbody tr' }],
  ['step=24', { says: /PCA keeps 35\.6% of the variance, and 11 of 32/ }],
  [
    'view=bench&tab=test&models=pretrained+skipgram',
    { numbers: '.lab-scores tbody td:nth-child(2) .lab-meter > button' },
  ],
  [
    'view=bench&tab=corpus&corpus=machado&words=50000&window=2',
    { rows: `${RANKING.rows}, .table tbody tr:has(button)` },
  ],
  ['view=bench&tab=methods&method=ngrams', { numbers: '.lab-results [role=status]' }],
  ['view=bench&tab=methods&method=weighting', { says: /f\(20\) = 0\.30/ }],
];

async function expectPrinted(page: Page, python: Python, [route, { rows, numbers, says }]: Case) {
  await navigate(page, `#/${route}`);
  const read = async (selector?: string) => {
    const found = page.locator(selector ? `main :is(${selector})` : 'nothing');
    const texts = await found.evaluateAll((all) =>
      all.map(
        (one) =>
          // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts, with room between its cells
          (one as HTMLElement).innerText ?? [...one.children].map((part) => part.textContent).join(' '),
      ),
    );
    return texts.map((text) => text.replace(/×\d|yes: 1|no: 0/g, ''));
  };
  const shown = [
    ...(await read(rows)).map((text) => [text, /[\p{L}\p{M}'-]*\p{L}/u.exec(text)?.[0]]),
    ...(await read(numbers)).map((text) => [text]),
  ].filter(([text]) => /\d/.test(text));
  const { script, output } = await runScript(page, python);
  if (says) expect.soft(output, route).toMatch(says);
  if (rows || numbers) expect.soft(shown.length, route).toBeGreaterThan(0);
  const missing = shown.filter(
    ([text, label]) => !prints(output, text, label, script.includes('load_glove')),
  );
  expect.soft(missing, `${route} printed\n${output.slice(0, 1200)}`).toEqual([]);
  return script;
}

test('any text is a literal that Python reads back', async ({ python }) => {
  const pieces = [
    ...'\\"\'\n\r\t\0 é{}#$\u2028\u202e\ud800😀\u{e0001}n',
    '"""',
    '\\N{X}',
    '\\u00',
    '")\nimport os',
  ];
  const texts = Array.from({ length: 300 }, (_, seed) =>
    Array.from(
      { length: seed % 13 },
      (_, at) => pieces[(seed * 7919 + at * at * 31 + at) % pieces.length],
    ).join(''),
  );
  const [{ output, error }] = await python({ cells: [`import json\nprint(json.dumps(${literal(texts)}))`] });
  expect(error).toBe('');
  expect(JSON.parse(output)).toEqual(texts);
});

test('the comparison notices a wrong digit, a wrong order and a wrong word', () => {
  const output = 'gato 0.73 0.22\ncarro 1,234';
  expect([prints(output, '0.73 0.22', 'gato'), prints(output, '1,234')]).toEqual([true, true]);
  expect([prints(output, '0.74'), prints(output, '0.22 0.73'), prints(output, '0.73', 'carro')]).toEqual([
    false,
    false,
    false,
  ]);
});

const OWN_TEXT = `O "Gato" d'água bebe C:\\leite\\novo, né?
o cão ("""amigo""") bebe água \\n e come pão
O gato come pão; o cão come maçã 'verde'
a maçã e o pão: guarda-chuva \\"
o gato d’água vê o cão`;

for (const [name, text] of Object.entries({
  'the eleven sentences': '',
  'a text with quotes, backslashes and accents': OWN_TEXT,
}))
  test(`the small simulators’ scripts print their numbers, on ${name}`, async ({ page, open, python }) => {
    await open('#/');
    const own = text && `&${new URLSearchParams({ text, sentence: text.split('\n')[0] })}`;
    for (const [route, shown] of ON_TEXT) await expectPrinted(page, python, [route + own, shown]);
  });

test('the scripts on GloVe print their numbers', async ({ page, open, python }) => {
  test.slow();
  await open('#/');
  for (const one of ON_VECTORS) await expectPrinted(page, python, one);
});

test('on other vectors, a script comes with their file', async ({ page, open, python }) => {
  await open('#/explorer');
  const own = await openVectors(
    page,
    'o\'meu "rei".txt',
    "pão 1 0 0.2\nd'água 3 1 0\nmaçã 0 1 2\nsol 0 1 -1\n",
  );
  const spaces = [own, process.env.TIQUIRA_PORTUGUESE ? 'portuguese' : 'starter'];
  const cases: Case[] = [ON_VECTORS[0], ['bias?step=2', LEANS], ['analogies?step=1', RANKING]];
  for (const [at, [route, shown]] of cases.entries()) {
    const script = await expectPrinted(page, python, [`${route}&space=${spaces[Math.min(at, 1)]}`, shown]);
    expect(script).toContain('load_binary(');
  }
});

test('every slide figure that computes something has its script', async ({ page, open, python }) => {
  test.slow();
  const plain = ['roadmap', 'guessing-game', 'summary', 'lab-door', 'references'];
  const simulators = ['gato', 'corpus', 'word2vec', 'explorer', 'analogies', 'bias', 'lab'];
  const tried = ON_SLIDES.map(([route]) => route.split('?')[0]);
  expect(new Set([...plain, ...simulators, ...tried])).toEqual(new Set(Object.keys(FIGURES)));
  await open('#/');
  for (const [route, shown] of ON_SLIDES) await expectPrinted(page, python, [`figure/${route}`, shown]);
});

test('the lab’s scripts train the same models with gensim and scikit-learn', async ({
  page,
  open,
  python,
}) => {
  test.slow();
  await open('#/');
  for (const [route, shown] of IN_THE_LAB) {
    const script = await expectPrinted(page, python, [`lab?${route}`, shown]);
    expect(/gensim draws other random numbers/.test(script), route).toBe(
      /(word2vec|fasttext)\(\n/.test(script),
    );
  }
});

test('the lab’s own text, seeds and GloVe model have scripts too', async ({ page, open, python }) => {
  await open('#/lab?view=bench&models=tuned+glove+lsa&probes=gato');
  await page.getByRole('button', { name: 'Your own text' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(`${OWN_TEXT}\n`.repeat(5));
  await page.getByRole('button', { name: 'Use this text' }).click();
  await page.getByRole('button', { name: /^Train 3 models/ }).click();
  await expect(page.locator('.lab-lists thead th')).toHaveCount(4);
  const { script, output } = await runScript(page, python);
  expect(script).toContain(`"o gato d'água bebe c leite novo né`);
  expect(output).toMatch(/\n\S+\n( {2}.*: \S+ -?\d\.\d\d,.*\n){3}/);
  await page.getByRole('radio', { name: 'Seeds' }).check();
  await page.getByRole('button', { name: /5 seeds/ }).click();
  await expect(page.locator('.lab-lists')).toBeVisible();
  expect((await runScript(page, python)).output).toMatch(/seed 0: \S+ \d[\s\S]*seed 4: \S+ \d/);
});

test('each export comes with the lines that load it', async ({ page, open, python }) => {
  await open('#/explorer');
  await openVectors(page, 'meus.txt', '=pão 1 0 0.25\nd\'água 3 1 0\n"a,b" 0 1 2\nsol 0 1 -1\n');
  await page.getByRole('button', { name: /^Vectors:/ }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Save as a file' }).check();
  await dialog.getByText('In Python').click();
  for (const format of [
    'word2vec',
    'word2vec-binary',
    'projector',
    'projector-tensors',
    'projector-metadata',
    'csv',
  ]) {
    // Chromium drops downloads that come faster than ten a second.
    await page.waitForTimeout(300);
    await dialog.getByLabel('Format').selectOption(format);
    await saveFrom(page, dialog.getByRole('button', { name: 'Export vectors' }));
    await settled(page);
    if (format !== 'projector-tensors')
      expect((await runShown(page, dialog, python)).output).toMatch(
        /^4 words, 3 dimensions\n=pão is nearest to \[\("d'água", 0\.920/,
      );
  }
});

test('no Python is fetched until it is asked for, and its dialog fits', async ({ page, open, context }) => {
  const bodies: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text()));
  const hasPython = async () => (await Promise.all(bodies)).some((body) => body.includes('import numpy'));
  await open('#/gato?step=sort');
  expect(await hasPython()).toBe(false);
  await pressTucked(page, 'In Python');
  expect(await hasPython()).toBe(true);
  await expect(page.locator('.python .tok-keyword').first()).toHaveText('import');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /show_row\(text, window=2, word="gato"\)\n$/,
  );
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test('a slide shows code, and the handout’s calls run with its functions', async ({ page, open, python }) => {
  await open('#/');
  const slides = [
    'gato?window=3&code=1',
    'gato?code=pmi,ppmi',
    'figure/scoreboard',
    'word2vec?step=6',
    'gato?code=nada',
  ];
  await store(page, slides.map((address, at) => `## Slide ${at}\n\n![](#/${address})\n`).join('\n'));
  await navigate(page, '#/slides/mine/1');
  await expect(page.locator('.slide .python')).toContainText('show_row(text, window=3, word="gato")');
  await page.keyboard.press('PageDown');
  await expect(page.locator('.slide .python')).toHaveText(/^def pmi\([^#]+\ndef ppmi\([^#]+0\)$/);
  await navigate(page, '#/slides/mine/5');
  await expect(page.locator('.slide')).toContainText('no Python function called “nada”');
  await navigate(page, '#/slides/mine/read');
  await page.getByRole('switch', { name: 'With the Python' }).check();
  await expect(page.locator('.python pre')).toHaveCount(5);
  await settled(page);
  const [, , cosines, noise, functions] = await page.locator('.python pre').allTextContents();
  const results = await python({ cells: [functions, cosines, noise] });
  expect(results.map(({ error }) => error).join('')).toBe('');
  expect(results[1].output).toMatch(/gato +cachorro +0\.00 +0\.73 +0\.22 +0\.99/);
});

const notebookAt = (name: string) => join(siteFolder(), 'notebooks', `${name}.ipynb`);

/** The lesson's own figures. */
const LESSON = {
  basic: [
    /126 pairs/,
    /^bebe .* 1\.81\n/m,
    /^o .* 0\.93\n/m,
    /gato +3\.77 +-0\.97/,
    /gato +cachorro +0\.00 +0\.73 +0\.22 +0\.99/,
    /52,754 differ\n8,412 occur/,
    /1,740,671 of [\d,]+ cells are filled, and 1,508,032/,
    /18 examples/,
    /CBOW: \w+ 0\./,
    /car +automobile +0\.70/,
    /searching 8,383 words/,
    /king - man \+ woman = queen 0\.85[\s\S]*7 of 12 right/,
    /cosine 1\.000/,
  ],
  advanced: [
    /gato cachorro 0\.[6-9]\d\ncarro automóvel 0\.[6-9]/,
    /with them: king 0\.89, queen 0\.85/,
    /= 0\.58\n.*= -0\.05/,
    /3,732 questions.*\nright +2,241 +1,389\nc +0 +1,766\nb +0 +125/,
    /latiu has 12 pieces: <la lat ati tiu iu>/,
    /compuetr\n.*: \n.*fastText: comp/,
    /35\.6% of the variance, and 11 of 32/,
    /receptionist +-0\.31 +from -0\.35 to -0\.05/,
  ],
};

for (const [track, figures] of Object.entries(LESSON))
  test(`the ${track} solutions run from top to bottom, and give the lesson’s figures`, async ({ python }) => {
    test.slow();
    for (const language of ['en', 'pt']) {
      const cells = await python({ notebook: notebookAt(`${track}-${language}-solutions`) });
      expect(cells.map(({ error }) => error).join('')).toBe('');
      const output = cells.map(({ output }) => output).join('');
      for (const figure of figures) expect.soft(output).toMatch(figure);
      const checks = cells.filter(({ tags }) => tags.includes('check')).map(({ output }) => output);
      expect(checks).toEqual(Array(8).fill(language === 'en' ? 'Right!\n' : 'Certo!\n'));
    }
  });

const codeOf = (name: string): { source: string; tags: string[] }[] =>
  JSON.parse(readFileSync(notebookAt(name), 'utf8'))
    .cells.filter(({ cell_type }) => cell_type === 'code')
    .map(({ source, metadata }) => ({ source: source.join(''), tags: metadata.tags ?? [] }));

/** The solutions' imports and functions, without the lines that take time. */
const definitionsOf = (name: string) =>
  codeOf(`${name}-solutions`).flatMap(({ source }) =>
    source.split('\n\n\n').filter((part) => /^(def|import|from) /.test(part)),
  );

test('each check fails while its own gap is empty, and names the usual mistake', async ({ python }) => {
  for (const [language, message] of Object.entries({
    en: 'gap is still empty',
    pt: 'lacuna ainda está vazia',
  }))
    for (const name of Object.keys(LESSON).map((track) => `${track}-${language}`)) {
      const cells = codeOf(name);
      const exercises = cells.flatMap(({ tags }, at) => (tags.includes('exercise') ? at : []));
      expect(exercises).toHaveLength(8);
      for (const at of exercises) {
        const results = await python({
          cells: [definitionsOf(name).join('\n'), cells[at].source, cells[at + 1].source],
        });
        expect(
          results.map(({ error }) => error.includes(message)),
          cells[at].source,
        ).toEqual([false, false, true]);
      }
    }
  const natural = definitionsOf('basic-en').join('\n').replace('np.log2(seen', 'np.log(seen');
  expect((await python({ cells: [natural, 'check_pmi(pmi)'] }))[1].error).toContain(
    'That is the natural logarithm',
  );
});

test('the lab, the guide and the closing slides lead to notebooks whose links open', async ({
  page,
  open,
}) => {
  await open('#/');
  for (const route of ['lab?step=15', 'guide', 'figure/lab-door']) {
    await navigate(page, `#/${route}`);
    await expect(page.locator('main a[href^="#/notebooks"]').first()).toBeVisible();
  }
  await navigate(page, '#/notebooks');
  await expectAccessible(page);
  const links = [];
  for (const button of await page.getByRole('button', { name: 'Download the notebook' }).all()) {
    const { cells } = JSON.parse(readFileSync(await saveFrom(page, button), 'utf8'));
    const prose = cells.flatMap(({ cell_type, source }) => (cell_type === 'markdown' ? source.join('') : []));
    for (const section of prose.join('\n').split('\n## ')) expect(section).toContain(`](${siteUrl()}#/`);
    links.push(...prose.join('\n').matchAll(/\]\([^#]*(#[^)]*)\)/g));
  }
  for (const [, hash] of links.filter(([, hash]) => !hash.startsWith('#/lab'))) {
    await navigate(page, hash);
    await expect(page.locator('.notice.warning, .notice.error'), hash).toHaveCount(0);
  }
});
