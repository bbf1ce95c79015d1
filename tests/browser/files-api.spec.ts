import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import type { ExportFormat } from '../../www/engine/export';
import { counted, hugeVectors, inPage, type Row, read, sample, type Upload, upload, zipped } from './files';
import { expect, fromEnvironment, reference, test } from './support';

const ROWS: Row[] = [
  ['gato', [1, 0.25, -0.5]],
  ['cão', [0.75, 0.5, -0.5]],
  ['carro', [-0.5, 1, 0.25]],
  ['nan', [0, 0.5, 1]],
];
const CLEAN = { rows: ROWS, notices: [] };
const VECTORS = sample('vectors-header.txt');
const CORPUS = sample('corpus-clean.txt');

const gzipped = ({ name, buffer }: Upload) => upload(`${name}.gz`, gzipSync(buffer));
const fromBase64 = (data: string) => upload('written', Buffer.from(data, 'base64'));

async function exported(page: Page, file: Upload, format: ExportFormat): Promise<Upload> {
  const bytes = await (await inPage(page, [file])).evaluate(async (files, format) => {
    const blob = await (await window.tiquira.open(...files)).export(format);
    return [...new Uint8Array(await blob.arrayBuffer())];
  }, format);
  return upload(format, Buffer.from(bytes));
}

test.beforeEach(({ open }) => open('#/'));

test('every way of saving the four vectors gives one space', async ({ page }) => {
  const pair = [sample('projector-metadata.tsv'), sample('projector-tensors.tsv')];
  const table = sample('vectors-spreadsheet.csv').buffer.toString();
  const names = ['-header.txt', '-no-header.txt', '-windows.vec', '-spreadsheet.csv', '.bin'];
  const selections = [
    ...names.map((name) => [sample(`vectors${name}`)]),
    pair,
    pair.toReversed().map(gzipped),
    [gzipped(sample('vectors.bin'))],
    [
      zipped(
        VECTORS,
        upload('__MACOSX/._vectors', '\0\u0005'),
        upload('README', 'Four vectors for a class.'),
      ),
    ],
    [zipped(...pair)],
    [upload('unicode-text.txt', Buffer.from(`\ufeff${table.replaceAll(';', '\t')}`, 'utf16le'))],
  ];
  for (const files of selections) expect(await read(page, files), files[0]?.name).toEqual(CLEAN);

  const western = [upload('excel.csv', Buffer.from(table, 'latin1'))];
  await expect(read(page, western)).rejects.toThrow('excel.csv: line 3 is not in the UTF-8 encoding');
  expect(await read(page, western, { encoding: 'windows-1252' })).toEqual(CLEAN);
});

test('a refusal names its cause', async ({ page }) => {
  const several = zipped(VECTORS, sample('vectors-odd-tokens.txt'));
  const refusals: [Upload, RegExp][] = [
    [sample('vectors-cut-off.txt'), /cut off.*line 5/],
    [sample('vectors-error-page.txt'), /web page/],
    [sample('projector-tensors.tsv'), /no words/],
    [sample('projector-metadata.tsv'), /no vectors/],
    [CORPUS, /holds no vectors/],
    [zipped(upload('xl/workbook.xml', '<workbook/>')), /workbook/],
    [upload('cut.gz', gzipped(VECTORS).buffer.subarray(0, 40)), /damaged or cut off/],
    [upload('cut.zip', several.buffer.subarray(0, 200)), /damaged or cut off/],
    [several, /several.*vectors-header.txt, vectors-odd-tokens.txt/],
  ];
  for (const [file, cause] of refusals) await expect(read(page, [file])).rejects.toThrow(cause);
  await expect(read(page, [sample('projector-tensors.tsv'), VECTORS])).rejects.toThrow('several');
  expect(await read(page, [several], { member: VECTORS.name })).toEqual(CLEAN);
  await expect(read(page, [VECTORS], { maxWords: 0 })).rejects.toThrow('maxWords');
});

test('each export reads back the same', async ({ page }) => {
  const odd = sample('vectors-odd-tokens.txt');
  const original = await read(page, [odd]);
  expect(original.rows.slice(4).map(([word]) => word)).toEqual(['r$ 0,0', '\u00a0', '<b>x</b>', '=1+1']);
  for (const format of ['word2vec', 'word2vec-binary', 'projector', 'csv', 'csv-semicolon'] as const)
    expect(await read(page, [await exported(page, odd, format)]), format).toEqual(original);
});

test('gensim reads our files, and we read those of gensim and safetensors', async ({ page }) => {
  const words = ['ação', 'r$␣0,0', '\u00a0', '"', '1984', ...Array.from({ length: 30 }, (_, at) => `w${at}`)];
  const values = (row: number) =>
    Array.from({ length: 20 }, (_, at) => Math.sin(row * 20 + at) * 10 ** (2 - (at % 9)));
  const rows = words.map((word, row): Row => [word, values(row).map(Math.fround)]);
  const source = upload('source', rows.map(([word, vector]) => `${word} ${vector.join(' ')}\n`).join(''));
  const exports: Record<string, string> = {};
  for (const format of ['word2vec', 'word2vec-binary'] as const)
    exports[format] = (await exported(page, source, format)).buffer.toString('base64');

  const theirs = reference<{
    read: Record<string, Row[]>;
    written: Record<string, string>;
    pickle: string;
    tensors: { file: string; values: number[][] }[];
  }>('exchange.py', exports);
  expect(theirs.read).toEqual({ word2vec: rows, 'word2vec-binary': rows });
  const spaced = rows.map(([word, vector]) => [word.replace('␣', ' '), vector]);
  for (const data of Object.values(theirs.written))
    expect(await read(page, [fromBase64(data)])).toEqual({ rows: spaced, notices: [] });
  await expect(read(page, [fromBase64(theirs.pickle)])).rejects.toThrow('save_word2vec_format');

  const vocabulary = upload('vocab.txt', words.join('\n'));
  for (const { file, values } of theirs.tensors) {
    const opened = await read(page, [vocabulary, upload('config.json', '{}'), fromBase64(file)]);
    expect(opened.rows).toEqual(words.map((word, row) => [word, values[row]]));
  }
});

test('a bfloat16 is the upper half of a 32-bit float', async ({ page }) => {
  const halves = new Uint16Array(Float32Array.from(ROWS.flatMap(([, vector]) => vector)).buffer);
  const data = Buffer.from(halves.filter((_, at) => at % 2 === 1).buffer);
  const header = JSON.stringify({
    embeddings: { dtype: 'BF16', shape: [4, 3], data_offsets: [0, data.length] },
  });
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  const file = upload('embeddings.safetensors', Buffer.concat([length, Buffer.from(header), data]));
  expect(await read(page, [file, upload('vocab.txt', 'gato\ncão\ncarro\nnan\n')])).toEqual(CLEAN);
});

test('GloVe opens and is searched in under 300 MB', async ({ page }) => {
  const picker = await page.evaluateHandle(() =>
    Object.assign(document.createElement('input'), { type: 'file' }),
  );
  await picker.setInputFiles(fromEnvironment('TIQUIRA_GLOVE'));
  const { peak, ...result } = await picker.evaluate(async ({ files }) => {
    const space = await window.tiquira.open(...(files ?? []));
    const [best] = await space.analogy('king', 'man', 'woman');
    const { peak } = await window.tiquira.memory();
    return { words: space.shape.words, notices: space.notices, best: best?.word, peak };
  });
  expect(result).toEqual({ words: 400_000, notices: [], best: 'queen' });
  expect(peak).toBeLessThan(300e6);
});

test('a million words of 300 dimensions are refused, read in part or cancelled', async ({ page }) => {
  const outcome = await (await hugeVectors(page)).evaluate(async (files) => {
    const part = await window.tiquira.open(...files, { maxWords: 1500 });
    const refusal = await window.tiquira.open(...files).catch((error) => error.message);
    const controller = new AbortController();
    const options = { maxWords: 5000, signal: controller.signal, onProgress: () => controller.abort() };
    const cancelled = await window.tiquira.open(...files, options).catch((error) => error.name);
    return { refusal, cancelled, notices: part.notices, last: (await part.words()).at(-1) };
  });
  expect(outcome).toEqual({
    refusal: expect.stringMatching(/too big for memory: \d+ words of 300 dimensions fit/),
    cancelled: 'AbortError',
    notices: [{ kind: 'firstWords', count: 1500 }],
    last: 'w1499',
  });
});

test('every way of saving the corpus gives the clean counts', async ({ page }) => {
  const clean = await counted(page, [CORPUS]);
  expect(clean).toMatchObject({ words: 20, pairs: 126 });
  const lines = CORPUS.buffer.toString().split('\n');
  const files = [
    ...['notepad', 'utf16', 'decomposed', 'typed'].map((name) => sample(`corpus-${name}.txt`)),
    gzipped(CORPUS),
    zipped(...lines.map((line, at) => upload(`aula/${at}.txt`, line)), upload('aula/.DS_Store', '\0')),
    upload('scraped.txt', `${CORPUS.buffer}\ufffd`),
  ];
  for (const file of files) expect(await counted(page, [file]), file.name).toEqual(clean);

  const western = [sample('corpus-cp1252.txt')];
  await expect(counted(page, western)).rejects.toThrow('line 3 is not in the UTF-8 encoding');
  expect(await counted(page, western, { encoding: 'windows-1252' })).toEqual(clean);
});

test('what is no text, or too much of it, is refused as a corpus', async ({ page }) => {
  const refusals: [Upload, string][] = [
    [upload('livro.pdf', '%PDF-1.7\n'), 'livro.pdf: this file is a PDF: copy its text and paste it'],
    [zipped(upload('xl/workbook.xml', '<w/>')), 'save it as CSV'],
    [zipped(sample('vectors.bin')), 'vectors.bin: this file is binary'],
    [gzipped(upload('endless.txt', Buffer.alloc(300_000_001, 'a '))), 'the limit is 300 MB'],
  ];
  for (const [file, cause] of refusals) await expect(counted(page, [file])).rejects.toThrow(cause);
});
