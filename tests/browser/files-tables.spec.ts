// Vectors in tables: the files of tests/files/more, and the other ways in which people save them.

import type { Page } from '@playwright/test';
import { choose, dialogOf, more, type Row, read, sample, type Upload, upload } from './files';
import { expect, expectAccessible, expectFitsPhone, reference, settled, test } from './support';

const rounded = (rows: Row[]) => rows.map(([word, vector]) => [word, vector.map(Math.fround)]);
const rowsOf = async (page: Page, files: Upload[], options = {}) => (await read(page, files, options)).rows;

const GLOVE = 'gato 1 0.25 -0.5\ncão 0.75 0.5 -0.5\ncarro -0.5 1 0.25\nnan 0 0.5 1\n';
const CSV = GLOVE.replaceAll(' ', ',');
const ROWS = GLOVE.trim()
  .split('\n')
  .map((line): Row => [line.split(' ')[0], line.split(' ').slice(1).map(Number)]);
const eachRow = (line: (word: string, vector: number[], at: number) => unknown) =>
  ROWS.map(([word, vector], at) => `${line(word, vector, at)}\n`).join('');

const SIGNED = [
  [0.1, 0.2, 0.3],
  [-0.5, 0.6, -0.7],
];
const FOUR = [
  [0.1, 0.2, 0.3, 0.4],
  [0.5, 0.6, 0.7, 0.8],
];
const OPENED: [files: string[], vectors: number[][]][] = [
  ...['index-word-last', 'count-column', 'cluster-column'].map((name) => [[`01-${name}.csv`], SIGNED]),
  ...[
    'spaces-in-one-cell.csv',
    'tab-then-commas.tsv',
    'word-then-list.txt',
    'list-in-cell.csv',
    'numpy-in-cell.csv',
    'dictionary.json',
  ].map((name) => [[`02-${name}`], FOUR]),
  [['03-tensors.tsv', '03-metadata.tsv'], FOUR.map((vector) => vector.slice(0, 3))],
  [['03-label-before-word.csv'], FOUR.map((vector) => vector.slice(0, 2))],
] as never;
const REFUSED: [files: string[], cause: RegExp][] = [
  [['12-all-nan.txt'], /very vector holds NaN/],
  [['12-words-as-columns.csv'], /titles, transpose/],
  [['12-tensors.tsv', '12-metadata.tsv'], /3 words .* 2 vectors.*first line .* a header/],
];

test.describe('through the page API', () => {
  test.beforeEach(({ open }) => open('#/'));

  test('each sample gives its result', async ({ page }) => {
    for (const [names, [sol, lua]] of OPENED)
      expect(await rowsOf(page, names.map(more)), names[0]).toEqual(
        rounded([
          ['sol', sol],
          ['lua', lua],
        ]),
      );
    for (const [names, cause] of REFUSED) await expect(read(page, names.map(more))).rejects.toThrow(cause);
    expect((await read(page, [more('01-count-column.csv')])).notices).toEqual([
      { kind: 'ignoredColumns', count: 1 },
    ]);
    const titled = await rowsOf(page, ['12-tensors.tsv', '12-metadata.tsv'].map(more), { header: true });
    const matrix = await rowsOf(page, ['12-matrix.npy', '12-matrix.vocab'].map(more));
    expect([titled, matrix].map((rows) => rows.map(([word, { length }]) => word + length))).toEqual([
      ['sol3', 'lua3'],
      ['sol2', 'lua2'],
    ]);
  });

  test('other ways of saving give the same space', async ({ page }) => {
    const saved = [
      GLOVE.replaceAll(' ', ', '),
      GLOVE.replaceAll(' ', '\t'),
      GLOVE.replaceAll(' ', '|'),
      GLOVE.replaceAll('\n', '\r'),
      GLOVE.replaceAll('.', ',').replaceAll('-', '−'),
      `\`\`\`text\n${GLOVE}\`\`\`\n`,
      `Vetores da aula,,,\n,,,\npalavra,x,y,z\n${CSV},,,\n`,
      `sep=,\n${CSV}`,
      `,0,1,2\n${CSV}`,
      `Aula 3,vetores,turma,B\nword,0,1,2\n${CSV}`,
      `palavra,2019,2020,2021\n${CSV}`,
      `,word,0,1,2\n${eachRow((word, vector, at) => [at, word, vector])}`,
      eachRow((word, vector) => `${word}\t${vector.join(' ')}`),
      eachRow((word, vector) => [...vector, word].join(';')),
      eachRow(
        (word, vector) => `"${[word, ...vector].join('";"').replaceAll('.', ',').replaceAll(';', ',')}"`,
      ),
      `"V1" "V2" "V3"\n${eachRow((word, vector) => `"${word}" ${vector.join(' ')}`)}`,
      eachRow((word, embedding) => JSON.stringify({ word, embedding })),
      JSON.stringify({ model: 'a', data: ROWS.map(([text, vector]) => ({ text, vector })) }),
      JSON.stringify({ words: ROWS.map(([word]) => word), vectors: ROWS.map(([, vector]) => vector) }),
      JSON.stringify(Object.fromEntries(ROWS.map(([word, vector]) => [word, { ...vector }])), null, 2),
      JSON.stringify(ROWS),
      JSON.stringify(Object.fromEntries(ROWS.map(([word, vector]) => [word, vector.map(String)]))),
    ];
    for (const text of saved)
      expect(await read(page, [upload('saved', text)]), text).toEqual({ rows: ROWS, notices: [] });

    const words = async (text: string) => (await rowsOf(page, [upload('saved', text)])).map(([word]) => word);
    expect(await rowsOf(page, [upload('saved', '{"a": [1, 2], "b": [3, 4]}')])).toEqual([
      ['a', [1, 2]],
      ['b', [3, 4]],
    ]);
    expect(await words('gato,1,2,3\ncão,3,2,1\n')).toEqual(['gato', 'cão']);
    expect(await words('word 0.5 1\n1984 1 2\n" 2 1\n')).toEqual(['word', '1984', '"']);
    expect(await words('the\t0.5\t1\n"\t1\t2\n')).toEqual(['the', '"']);
    expect(await words('7 0.5 0.1\n12 0.3 0.2\n')).toEqual(['7', '12']);
    expect(await words('new york 0.5 0.1\nsão paulo 0.3 0.2\n')).toEqual(['new york', 'são paulo']);
    const grouped = await read(page, [
      upload(
        'saved',
        eachRow((word, vector) => [word, 'animal', vector]),
      ),
    ]);
    expect(grouped).toEqual({ rows: ROWS, notices: [{ kind: 'ignoredColumns', count: 1 }] });
  });

  test('lists of words and NumPy’s matrices are read however they are saved', async ({ page }) => {
    const tensors = sample('projector-tensors.tsv');
    const plain = eachRow((word) => word);
    const lists = [
      `\ufeff${plain.replaceAll('\n', '\r\n')}\r\n`,
      plain.replaceAll('\n', '\t12\n'),
      plain.replaceAll('\n', ' 12\n'),
      `Aula 3\npalavra;grupo\n${plain.replaceAll('\n', ';a\n')}`,
      `Aula três\n\t\ncount\tword\n${eachRow((word, _, at) => `${at}\t${word}`)}`,
      eachRow((word) => `"${word}"`),
      JSON.stringify(ROWS.map(([word]) => word)),
    ];
    for (const list of lists) expect(await rowsOf(page, [tensors, upload('list', list)]), list).toEqual(ROWS);
    await expect(read(page, [tensors, upload('list', 'gato\ncão\n')])).rejects.toThrow(
      '2 words were given for 4',
    );

    const { floats, others } = reference<Record<string, string[]>>(
      'save_numpy.py',
      ROWS.map(([, vector]) => vector),
    );
    const withWords = (data: string) => [
      upload('matrix.npy', Buffer.from(data, 'base64')),
      upload('words.txt', plain),
    ];
    for (const data of floats) expect(await rowsOf(page, withWords(data))).toEqual(ROWS);
    for (const data of others) await expect(read(page, withWords(data))).rejects.toThrow('no matrix');
  });

  test('an ambiguous table is rejected with its columns, and options settle it', async ({ page }) => {
    const tables: [text: string, cause: RegExp, options: object][] = [
      [
        eachRow((word, vector, at) => [word, 900 - at, vector]),
        /numberColumns.* 1, 2, 3, 4, 5\n/,
        { numberColumns: [3, 4, 5] },
      ],
      [
        eachRow((word, vector, at) => [word, 900 - at, ...vector].join(' ')),
        /numberColumns/,
        { numberColumns: { from: 3, to: 5 } },
      ],
      [
        eachRow((word, vector, at) => [at, word, ...vector].join('\t')),
        /numberColumns/,
        { numberColumns: { from: 3, to: 5 } },
      ],
      [
        `word,peso,d1,d2,d3\n${eachRow((word, vector) => [word, 0.5, vector])}`,
        /2 "peso", 3 "d1"/,
        { numberColumns: { from: 'd1', to: 'd3' } },
      ],
      [
        `en,pt,x,y,z\n${eachRow((word, vector, at) => [`w${at}`, word, vector])}`,
        /set wordColumn.* 1 "en", 2 "pt"/,
        { wordColumn: 'pt' },
      ],
      [`${CSV}Total,1.25,2.25,0.25\n`, /"Total", may be a total/, { skipRows: ['Total'] }],
      [`${CSV}Fonte: a turma\n`, /line 5 should have 3 numbers/, { skipRows: [5] }],
      [`vocab,0,1,2\n${CSV}`, /set header/, { header: true }],
    ];
    for (const [text, cause, options] of tables) {
      await expect(read(page, [upload('table', text)]), text).rejects.toThrow(cause);
      expect(await rowsOf(page, [upload('table', text)], options), text).toEqual(ROWS);
    }
    expect(await rowsOf(page, [upload('table', `${CSV}sum,1,2,3\n`)], { keepLastRow: true })).toHaveLength(5);
  });

  test('a damaged row or a bad option is named', async ({ page }) => {
    const refusals: [text: string, cause: string, options?: object][] = [
      [GLOVE.replace(' -0.5', ''), 'line 1 should have 3 numbers, but has 2'],
      [CSV.replace('0.75', 'O.75'), 'line 2 has "O.75"'],
      [`ruim,NA,NA,NA\n${CSV}`, 'line 1 has "NA"'],
      [`ruim,x,y,z\n${CSV}`, 'line 1 has "x"', { header: false }],
      ['{"x": {"sol": 1, "lua": 2, "mar": 3}, "y": {"sol": 3, "lua": 1, "mar": 2}}', 'set wordColumn'],
      [CSV.replace('-0.5', '(0.5)'), 'line 1 has "(0.5)"'],
      [CSV.replace('0.75', '0,75'), 'line 2 has more cells'],
      ['a;0,5;1\nb;0,5;2\nc;1.234;3\n', 'line 3 has "1.234"'],
      ['a,"[1 2 3]"\nb,"[1 2 3]"\nc,"[1 ... 3]"\n', 'line 3 has "..."'],
      ['{"a": [1, 2]', 'neither JSON'],
      [
        CSV,
        'wordColumn must be the place or the title of one of the columns 1, 2, 3, 4',
        { wordColumn: 'w' },
      ],
      [CSV, 'skipRows must be', { skipRows: 3 }],
    ];
    for (const [text, cause, options] of refusals)
      await expect(read(page, [upload('table', text)], options), text).rejects.toThrow(cause);
    const pair = [
      upload('tensors', 'n/a\t1\t2\n1\t1\t2\n2\t1\t2\n3\t1\t2\n'),
      upload('words', 'a\nb\nc\nd\n'),
    ];
    await expect(read(page, pair)).rejects.toThrow('line 1 has "n/a"');
  });
});

test.describe('in the dialog', () => {
  const button = (page: Page, name: string) => dialogOf(page).getByRole('button', { name, exact: true });

  test.beforeEach(async ({ page, open }) => {
    await open('#/explorer');
    await page.getByRole('button', { name: /^Vectors:/ }).click();
    await dialogOf(page).getByRole('radio', { name: 'Open a file' }).check();
  });

  test('each sample gives its result', async ({ page }) => {
    for (const [names, [sol]] of [
      ...OPENED,
      [['12-matrix.npy', '12-matrix.vocab'], [[0, 0]]],
    ] as typeof OPENED) {
      await choose(page, ...names.map(more));
      await expect(dialogOf(page), names[0]).toContainText(
        new RegExp(`Opened “${names[0].slice(0, 3)}.*2 words × ${sol.length} dim`),
      );
      await expect(page.locator('text[data-word="sol"]')).toBeAttached();
    }
    for (const [names, cause] of REFUSED) {
      await choose(page, ...names.map(more));
      await expect(dialogOf(page)).toContainText(cause);
    }
    await button(page, 'Skip that line').click();
    await expect(dialogOf(page)).toContainText('2 words × 3 dimensions');
  });

  test('a pair that came one file at a time stays a pair', async ({ page }) => {
    await choose(page, upload('metadata.tsv', 'en\tpt\nsun\tsol\nmoon\tlua\n'));
    await choose(page, more('03-tensors.tsv'));
    await dialogOf(page).getByLabel('pt', { exact: true }).selectOption('word');
    await button(page, 'Read it this way').click();
    await expect(dialogOf(page)).toContainText('2 words × 3 dimensions');
    await expect(page.locator('text[data-word="lua"]')).toBeAttached();
  });

  test('the user settles a table, and can change the reading afterwards', async ({ page }) => {
    const numbers = (at: number) => Array.from({ length: 50 }, (_, place) => Math.sin(at + place).toFixed(3));
    const text = `${eachRow((word, _, at) => [`<b>${at}</b>`, word, 900 - at, numbers(at)])}-,Total,4000,${numbers(9)}\n`;
    await choose(page, upload('aula.csv', text));
    await expect(dialogOf(page)).toContainText('can be read in more than one way');
    await expect(dialogOf(page).getByRole('cell', { name: '<b>0</b>' })).toBeVisible();
    await expect(dialogOf(page).getByLabel('Column 3', { exact: true })).toHaveValue('none');
    await expectAccessible(page);
    await expectFitsPhone(page);
    await dialogOf(page).getByLabel('Column 2', { exact: true }).selectOption('word');
    await button(page, 'Read it this way').click();
    await button(page, 'Skip it').click();
    await expect(dialogOf(page)).toContainText('“aula”: 4 words × 50 dimensions');

    await dialogOf(page).getByLabel('46 more columns').selectOption('none');
    await dialogOf(page).getByLabel('Skip line 1').check();
    await button(page, 'Read it this way').click();
    await expect(dialogOf(page)).toContainText('“aula”: 3 words × 4 dimensions');
    await settled(page);
    await dialogOf(page).getByRole('radio', { name: 'Choose' }).check();
    await expect(dialogOf(page).getByText(/^aula/)).toHaveText(['aula']);
  });
});
