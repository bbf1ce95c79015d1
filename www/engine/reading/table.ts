// The first rows of a table: where its body starts, and what each column holds.

import { type Dialect, type HeadRow, tableColumn, tableHead } from '../../generated/engine';
import { badOption } from '../arguments';
import type { Bytes } from '../delivery';
import { EngineError } from '../errors';
import { type ColumnName, SEPARATORS, type Separator, type TableChoices, type TableView } from './choices';
import { jsonAsTable } from './json';
import { TEXT_TITLE } from './kinds';

export const WORD_TITLE = /^(words?|palavras?|tokens?|term(s|os?)?)$/i;

const ROWS_SHOWN = 6;
const TITLE_LINES = 8;
const COLUMNS_NAMED = 12;
/** A vector typed by hand may well be 1, 2, 3, 4. */
const LONGEST_COUNT_BY_CHANCE = 4;

/** A table's bytes, or the first of them. JSON gives its own titles. */
export interface TableText {
  file: string;
  bytes: Bytes;
  isWhole: boolean;
  titles?: string[];
}

export interface Column {
  at: number;
  title: string;
  kind: 'empty' | 'text' | 'number' | 'list';
  cells: string[];
  /** How many numbers most of its cells hold. */
  size: number;
  hasText: boolean;
}

export interface Table extends TableText {
  use: TableView['use'];
  dialect: Dialect;
  hasHeader: boolean;
  /** The first row may as well be titles as a vector. */
  isHeaderUnclear: boolean;
  /** From the header down. */
  rows: HeadRow[];
  body: HeadRow[];
  columns: Column[];
  skippedLines: number[];
  skippedWords: string[];
}

export function tableText(file: string, text: string, isJson: boolean): TableText {
  const table = isJson ? jsonAsTable(text) : { text, titles: undefined };
  return { file, isWhole: true, titles: table.titles, bytes: new TextEncoder().encode(table.text) };
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const isWhole = (cell: string) => /^[-−]?\d+$/.test(cell);
export const isPhrase = (cell: string) =>
  /\p{L}.*\s.*\p{L}|[\p{sc=Han}\p{sc=Thai}\p{sc=Hira}]{4}/su.test(cell);

/** The value that most often occurs: of two, the larger. */
function usual(values: number[]): number {
  const count = (value: number) => values.filter((other) => other === value).length;
  return [...values].sort((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}

function columnsOf(titles: string[], body: HeadRow[]): Column[] {
  const width = Math.max(titles.length, usual(body.map(({ cells }) => cells.length)));
  const full = body.filter(({ cells }) => cells.length <= width);
  return Array.from({ length: width }, (_, at) => {
    const filled = full.filter(({ cells }) => cells[at]);
    const sizes = filled.map(({ numbers }) => numbers[at] ?? 0);
    const isText = 2 * sizes.filter((size) => size === 0).length > sizes.length;
    const size = isText ? 0 : usual(sizes.filter(Boolean));
    const kind = filled.length === 0 ? 'empty' : isText ? 'text' : size > 1 ? 'list' : 'number';
    const cells = filled.map(({ cells }) => cells[at] ?? '');
    return { at, title: titles[at] ?? '', kind, cells, size, hasText: sizes.includes(0) };
  });
}

/** pandas titles its columns 0, 1, 2…, and a short row typed by hand may look just the same. */
function titlesVectors([first, ...others]: HeadRow[], { separator }: Dialect): boolean | 'unclear' {
  const numbersIn = ({ cells, numbers }: HeadRow) => cells.filter((_, at) => numbers[at]);
  if (!first || !numbersIn(first).every(isWhole)) return false;
  const titles = numbersIn(first).map(Number);
  const countsUp = titles.length > 1 && titles.every((title, at) => title === (titles[0] ? 1 : 0) + at);
  const namesWords = first.cells.some((cell, at) => WORD_TITLE.test(cell) && !first.numbers[at]);
  const standsOverNumbers = (at: number) => others.length > 0 && others.every(({ numbers }) => numbers[at]);
  const namesNumbers =
    countsUp && titles[0] === 0 && first.cells.some((_, at) => !first.numbers[at] && standsOverNumbers(at));
  if (separator !== ' ' && (namesWords || namesNumbers || first.cells[0] === '')) return true;
  const standsOut = countsUp && others.length > 0 && !others.some((row) => numbersIn(row).every(isWhole));
  if (!standsOut) return false;
  if (titles.length > LONGEST_COUNT_BY_CHANCE) return true;
  // GloVe's and the Projector's files have no titles.
  const isFieldFormat = separator === ' ' || (separator === '\t' && first.numbers.every(Boolean));
  return isFieldFormat ? false : 'unclear';
}

function titlesTexts([first, ...others]: HeadRow[], use: Table['use']): boolean {
  if (!first || others.length === 0) return false;
  const below = columnsOf([], others);
  const isKnown = (cell: string) => TEXT_TITLE.test(cell) || WORD_TITLE.test(cell);
  // In the Projector's metadata, only several columns have a header.
  if (use === 'words') return below.length > 1 && !first.numbers.some(Boolean);
  const namesPhrases = ({ at, cells }: Column) => cells.every(isPhrase) && !isPhrase(first.cells[at] ?? '');
  const namesNumbers = ({ at, hasText, kind }: Column) => kind !== 'empty' && !hasText && !first.numbers[at];
  return first.cells.some(isKnown) || below.some((column) => namesPhrases(column) || namesNumbers(column));
}

/** Where the body starts, and whether the row above it has its titles. A damaged vector is no title. */
function findBody(rows: HeadRow[], dialect: Dialect, use: Table['use'], header?: boolean) {
  const width = usual(rows.map(({ cells }) => cells.length));
  const size = usual(rows.map(({ numbers }) => sum(numbers)));
  const isFull = ({ cells }: HeadRow) => cells.length >= Math.min(width, 2) && !/^sep=/.test(cells[0] ?? '');
  const holdsValues = ({ cells, numbers }: HeadRow) =>
    2 * sum(numbers) > size || (sum(numbers) > 0 && cells.length >= width && dialect.separator !== ' ');
  const namesWords = (row?: HeadRow) => !!row?.cells.some((cell) => WORD_TITLE.test(cell));
  const titled = rows
    .slice(0, TITLE_LINES)
    .findIndex((row) => isFull(row) && namesWords(row) && !sum(row.numbers));
  const first =
    use === 'words' && titled > 0 && width > 1
      ? titled
      : Math.max(0, rows.findIndex(use === 'vectors' ? holdsValues : isFull));
  const below = rows.slice(first);
  const guess = use === 'vectors' ? titlesVectors(below, dialect) : titlesTexts(below, use);
  // R gives the words' column no title.
  const above = use === 'vectors' ? (rows[first - 1]?.cells ?? []) : [];
  // "gato,NA,NA" is a vector that lacks its numbers.
  const isRowAbove =
    above.length === width && (header === false || (width > 2 && new Set(above.slice(1)).size === 1));
  if (isRowAbove && !header) return { start: first - 1, hasHeader: false, isHeaderUnclear: false };
  const hasTitlesAbove = above.length >= Math.max(2, width - 1);
  const isTitled = below[0]?.cells[0] === '' || namesWords(below[0]);
  const hasBetterTitles = guess === true && isTitled && !namesWords(rows[first - 1]);
  if (hasTitlesAbove && !hasBetterTitles) return { start: first, hasHeader: true, isHeaderUnclear: false };
  const hasHeader = header ?? guess !== false;
  return {
    start: first + Number(hasHeader),
    hasHeader,
    isHeaderUnclear: header === undefined && guess === 'unclear',
  };
}

export function readTable(text: TableText, use: Table['use'], choices: TableChoices): Table {
  const { separator, header, skipRows = [] } = choices;
  const separators = text.titles
    ? '\t'
    : (separator ?? SEPARATORS.filter((one) => one !== ' ' || use !== 'text').join(''));
  const start = text.bytes.subarray(0, 1 << 23);
  const head = tableHead(start, text.isWhole && start.length === text.bytes.length, separators);
  if (!head) throw new EngineError({ kind: 'emptyFile' }, 'the file is empty');
  const dialect = { ...head.dialect, quotes: head.dialect.quotes || !!text.titles };
  const found = text.titles
    ? { start: 0, hasHeader: true, isHeaderUnclear: false }
    : findBody(head.rows, dialect, use, header);
  const [above, rows] = [head.rows.slice(0, found.start), head.rows.slice(found.start)];
  const skippedWords = skipRows.filter((row) => typeof row === 'string');
  const skippedLines = [
    ...above.map(({ line }) => line),
    ...skipRows.filter((row) => typeof row === 'number'),
  ];
  const body = rows.filter(
    ({ line, cells }) => !skippedLines.includes(line) && !cells.some((cell) => skippedWords.includes(cell)),
  );
  const titles = text.titles ?? (found.hasHeader ? (above.at(-1)?.cells ?? []) : []);
  const isShifted =
    use === 'vectors' &&
    !text.titles &&
    titles.length === columnsOf([], body).length - 1 &&
    !titles.some((title) => WORD_TITLE.test(title));
  const columns = columnsOf(isShifted ? ['', ...titles] : titles, body);
  return { ...text, ...found, use, dialect, rows, body, columns, skippedLines, skippedWords };
}

/** The titles, or else the places, of the first and the last columns. */
function listColumns({ columns }: Table): string[] {
  const names = columns.map(({ at, title }) => (title ? `${at + 1} "${title}"` : `${at + 1}`));
  return names.length > COLUMNS_NAMED
    ? [...names.slice(0, COLUMNS_NAMED - 4), '…', ...names.slice(-3)]
    : names;
}

export function unclear(table: Table, options: string): EngineError {
  const message = `the table can be read in more than one way: set ${options}. Its columns are ${listColumns(table).join(', ')}`;
  return new EngineError({ kind: 'unclearTable' }, message);
}

export function columnNamed(table: Table, option: string, name: ColumnName): Column {
  const found = table.columns.filter(({ at, title }) => (typeof name === 'number' ? at + 1 : title) === name);
  if (found[0] && found.length === 1) return found[0];
  throw badOption(
    option,
    `must be the place or the title of one of the columns ${listColumns(table).join(', ')}`,
  );
}

/** One column of a whole table. */
export function cellsOf(table: Table, { at }: Column): string[] {
  const { bytes, dialect, columns, skippedLines, skippedWords } = table;
  const cells = tableColumn(bytes, dialect, at, columns.length, Uint32Array.from(skippedLines));
  return cells.filter((cell) => !skippedWords.includes(cell));
}

/** What "d12" shares with "d13". */
export const stemOf = ({ title }: Column) => (/\d/.test(title) ? title.replace(/\d+/, '#') : undefined);

export function viewOf(table: Table, word: Column | undefined, numbers: Column[] = []): TableView {
  const { file, use, dialect, hasHeader, titles, rows } = table;
  const likeness = (column?: Column) =>
    column?.kind === 'number' &&
    [stemOf(column) ?? column.title, column.cells.every(isWhole), numbers.includes(column)].join();
  let run = 0;
  const columns = table.columns.map((column, at) => {
    if (!likeness(column) || likeness(column) !== likeness(table.columns[at - 1])) run++;
    return { title: column.title, run };
  });
  return {
    file,
    use,
    hasHeader,
    columns,
    separator: titles ? undefined : (dialect.separator as Separator),
    rows: rows.slice(0, ROWS_SHOWN).map(({ line, cells }) => ({ line, cells })),
    word: word?.at,
    numbers: numbers.map(({ at }) => at),
  };
}
