// From the user's files to a space.

import { type Layout, type OpenedFile, VectorReader } from '../../generated/engine';
import { nameOf, type Source } from '../blobs';
import { detailOf, EngineError, inFile } from '../errors';
import { unpackedSize } from '../gzip';
import { unzip } from '../unzip';
import { asUtf8, type Candidate, choose, notVectors } from './candidates';
import type { ReadNews, TableChoices } from './choices';
import { idColumn, isIndex, numberColumns, wordColumn } from './columns';
import { readLabels } from './labels';
import { numpyMatrix, safetensorsMatrix } from './matrices';
import { type Column, readTable, stemOf, type Table, unclear, viewOf } from './table';

export interface OpenJob extends TableChoices {
  files: Source[];
  maxWords?: number;
  maxNumbers: number;
  encoding?: string;
  member?: string;
}

type Report = (news: ReadNews) => void;

const REPORT_EVERY_MS = 50;
const TOTAL = /^((grand|sub) ?)?(total|totais|totals|soma|sum|média|mean|average)( geral)?:?$/i;

function missingWords({ hasHeader, columns }: Table): EngineError {
  if (hasHeader && !columns.slice(1).some(stemOf)) {
    const message =
      'no column has words. If the words are the titles, transpose the table so that each has a row';
    return new EngineError({ kind: 'wordsInColumns' }, message);
  }
  const message = 'this file has vectors but no words: open it together with its metadata.tsv or vocab.txt';
  return new EngineError({ kind: 'missingWords' }, message);
}

/** GloVe's form: spaces part the cells, the word comes first and may hold spaces, and the numbers end the row. */
function isGloveForm(
  table: Table,
  choices: TableChoices,
  word: Column | undefined,
  numbers: Column[],
): boolean {
  const { columns, dialect, hasHeader } = table;
  if (dialect.separator !== ' ' || word?.at !== 0) return false;
  const start = columns.length - numbers.length;
  if (!numbers.every(({ at, size }, place) => size === 1 && at === start + place)) return false;
  const between = columns.slice(1, start);
  const mayHoldSpaces = !hasHeader && choices.numberColumns === undefined;
  return between.every(({ kind }) => mayHoldSpaces && kind === 'text');
}

/** R puts quotes around every word. Between spaces, any other quote is a word. */
function hasQuotes({ dialect, body }: Table, word?: Column): boolean {
  if (dialect.separator !== ' ') return dialect.quotes;
  return body.every(
    ({ cells }) => cells[word?.at ?? 0]?.startsWith('"') && cells.some((cell) => /."$/.test(cell)),
  );
}

function optionsToSet(table: Table, isWordClear: boolean, areNumbersClear: boolean): string {
  if (table.isHeaderUnclear) return 'header';
  if (isWordClear) return 'numberColumns';
  return areNumbersClear ? 'wordColumn' : 'wordColumn and numberColumns';
}

function layoutOf(table: Table, choices: TableChoices, hasLabels: boolean, report: Report): Layout {
  const { columns, hasHeader, skippedLines, skippedWords } = table;
  const found = wordColumn(table, choices);
  const word = hasLabels ? undefined : (found.value ?? idColumn(table));
  if (!word && !hasLabels) throw missingWords(table);
  const { value: numbers, isClear } = numberColumns(table, choices, word);
  const isPlain = isGloveForm(table, choices, word, numbers);
  const isSure = isClear && (found.isClear || isPlain) && !table.isHeaderUnclear;
  const isFieldFormat = isSure && !hasHeader && (isPlain || hasLabels) && choices.numberColumns === undefined;
  if (!isFieldFormat) report({ table: viewOf(table, word, numbers) });
  if (!isSure) throw unclear(table, optionsToSet(table, found.isClear, isClear));
  if (numbers.length === 0) throw notVectors();
  const rest = columns.filter((column) => column !== word && !numbers.includes(column));
  const ignored = isPlain ? [] : rest.filter((column) => column.kind !== 'empty' && !isIndex(table, column));
  if (ignored.length > 0 && choices.numberColumns === undefined)
    report({ notice: { kind: 'ignoredColumns', count: ignored.length } });
  return {
    dialect: { ...table.dialect, quotes: hasQuotes(table, word) },
    dimensions: numbers.length === 1 ? numbers[0]?.size || 1 : numbers.length,
    word: word?.at,
    numbers: isPlain ? [] : numbers.map(({ at }) => at),
    width: columns.length,
    skippedLines,
    skippedWords,
  };
}

/** A spreadsheet's last row may sum up the others. Our own export's never does. */
function refuseTotal(word: string, { columns, dialect }: Table): void {
  const isExport = columns[0]?.title === 'word' && columns[1]?.title === 'd1' && word === word.toLowerCase();
  if (!TOTAL.test(word) || isExport || dialect.separator === ' ') return;
  const message = `the last row, "${word}", may be a total: set skipRows to ["${word}"], or keepLastRow to true`;
  throw new EngineError({ kind: 'maybeTotal', word }, message);
}

async function read(vectors: Candidate, words: Candidate | undefined, job: OpenJob, report: Report) {
  const { maxWords, maxNumbers, numberColumns, keepLastRow } = job;
  if (vectors.role === 'words' && numberColumns === undefined) {
    const message =
      'this file has words but no vectors: open it together with its tensors.tsv, .npy or .safetensors';
    throw new EngineError({ kind: 'missingVectors' }, message);
  }
  const findMatrix = { numpy: numpyMatrix, safetensors: safetensorsMatrix }[vectors.format as string];
  const { file, tensor } = (await findMatrix?.(vectors.file)) ?? { file: vectors.file, tensor: undefined };
  // Beside a file of words, the choices are about that file, but for the numbers' columns.
  const choices = words
    ? { numberColumns, header: numberColumns === undefined ? undefined : job.header }
    : job;
  const table = vectors.text && readTable(vectors.text, 'vectors', choices);
  const layout = table && layoutOf(table, choices, !!words, report);
  const labels = words && (await readLabels(words.file, job, tensor?.rows, report));
  const bytes = table?.titles ? table.bytes.length : await unpackedSize(file);
  const reader = new VectorReader({ bytes, maxWords, maxNumbers }, layout, labels?.join('\n'), tensor);
  let reported = 0;
  for await (const piece of asUtf8({ ...vectors, file })) {
    if (!reader.push(piece)) break;
    if (performance.now() - reported < REPORT_EVERY_MS) continue;
    reported = performance.now();
    report({ progress: reader.progress() });
  }
  const opened = reader.finish();
  const isCutShort = opened.notices().some(({ kind }) => kind === 'firstWords');
  if (table && !words && !keepLastRow && !isCutShort && !table.titles) refuseTotal(opened.lastWord(), table);
  report({ progress: 1 });
  return opened;
}

export async function openVectors(job: OpenJob, report: Report): Promise<OpenedFile> {
  const [vectors, words] = await choose(await unzip(job.files), job);
  return read(vectors, words, job, report).catch((error: unknown) => {
    const counts = detailOf(error, 'countMismatch');
    if (counts && counts.words === counts.vectors + 1)
      (error as Error).message += '; if the first line of the words is a header, set header to true';
    throw inFile(nameOf(vectors.file), error);
  });
}
