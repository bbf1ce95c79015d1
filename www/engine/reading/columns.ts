// Which columns of a table are meant. Each choice says whether it is the only sensible one.

import { badOption } from '../arguments';
import type { TableChoices } from './choices';
import { TEXT_TITLE } from './kinds';
import { type Column, columnNamed, isPhrase, isWhole, stemOf, sum, type Table, WORD_TITLE } from './table';

export interface Choice<Value> {
  value: Value;
  isClear: boolean;
}

const TALLY_TITLE =
  /^(count|contagem|freq.*|id|index|[ií]ndice|rank|cluster|label|class|classe|group|grupo|total)$/i;
const INDEX_TITLE = /^(Unnamed: 0)?$/;

/** With fewer rows, a column may be all whole numbers by chance. */
const TELLING_ROWS = 5;

const clear = <Value>(value: Value) => ({ value, isClear: true });
const isDistinct = ({ cells }: Column) => 2 * new Set(cells).size > cells.length + 1 || cells.length === 1;
const isAllWhole = ({ cells }: Column) => cells.every(isWhole);
const largest = (columns: Column[]) =>
  Math.max(
    ...columns.map(({ cells }) =>
      Math.max(...cells.map((cell) => Math.abs(Number(cell.replace(',', '.'))) || 0)),
    ),
  );

/** The first test that leaves one candidate decides. */
function only(candidates: Column[], ...tests: ((column: Column) => boolean)[]): Choice<Column | undefined> {
  let left = candidates;
  for (const test of tests) if (left.some(test)) left = left.filter(test);
  return { value: left[0], isClear: left.length <= 1 };
}

export function wordColumn(table: Table, { wordColumn: name }: TableChoices): Choice<Column | undefined> {
  if (name !== undefined) return clear(columnNamed(table, 'wordColumn', name));
  const { columns, dialect } = table;
  const isTitled = ({ title }: Column) => WORD_TITLE.test(title);
  const texts = columns.filter(
    (column) => column.kind === 'text' || (column.kind === 'number' && isTitled(column)),
  );
  // "1984" and "nan" are words too. But one bad cell must not make words of the Projector's first numbers.
  const edge =
    dialect.separator === '\t' ? undefined : [columns[0], columns.at(-1)].find((column) => column?.hasText);
  const { value, isClear } = only(texts.length === 0 && edge ? [edge] : texts, isTitled, isDistinct);
  // In a dictionary of dictionaries, pandas puts the words inside, and people outside.
  const inner = table.titles?.[0] === 'key' ? columns.slice(1) : [];
  if (inner.length > table.body.length && !inner.every(stemOf)) return { value, isClear: false };
  const repeats = value !== undefined && value.cells.length > 2 * new Set(value.cells).size;
  const mayBeClasses = repeats && !table.hasHeader && dialect.separator !== ' ';
  return { value, isClear: isClear && !mayBeClasses };
}

/** The untitled first column that pandas writes. */
export const isIndex = (table: Table, column: Column) =>
  column.at === 0 && table.hasHeader && INDEX_TITLE.test(column.title) && isAllWhole(column);

/** Whole numbers before each row's fractions, as graph embeddings name their nodes. */
export function idColumn(table: Table): Column | undefined {
  const [first, ...others] = table.columns;
  if (!first || !isAllWhole(first) || table.dialect.separator === '\t') return undefined;
  const countsRows = isIndex(table, first) && first.cells.every((cell, at) => Number(cell) === at);
  const areVectors =
    others.length > 1 && !others.every(isAllWhole) && (!table.hasHeader || others.every(stemOf));
  return areVectors && !countsRows ? first : undefined;
}

function namedColumns(table: Table, names: NonNullable<TableChoices['numberColumns']>): Column[] {
  const named = (name: string | number) => columnNamed(table, 'numberColumns', name);
  const isRange = typeof names === 'object' && names !== null && 'from' in names;
  const chosen = isRange
    ? table.columns.slice(named(names.from).at, named(names.to).at + 1)
    : [names].flat().map(named);
  if (chosen.length > 0 && new Set(chosen).size === chosen.length) return chosen;
  throw badOption('numberColumns', 'must name at least one column, and none twice');
}

/** Whether some whole numbers are more likely a count, an index or a class than a dimension. */
function isTally({ dialect, body }: Table, column: Column, fractions: Column[]): boolean {
  if (TALLY_TITLE.test(column.title)) return true;
  if (!isAllWhole(column) || fractions.length < 2) return false;
  if (dialect.separator === ' ') return largest([column]) > 10 * Math.max(1, largest(fractions));
  return body.length >= TELLING_ROWS || largest([column]) > Math.max(1, largest(fractions));
}

export function numberColumns(table: Table, choices: TableChoices, word?: Column): Choice<Column[]> {
  if (choices.numberColumns !== undefined) return clear(namedColumns(table, choices.numberColumns));
  const others = table.columns.filter((column) => column !== word && !isIndex(table, column));
  const numbers = others.filter(({ kind }) => kind === 'number');
  const fractions = numbers.filter((column) => !isAllWhole(column));
  const lists = others.filter(({ kind }) => kind === 'list').sort((a, b) => b.size - a.size);
  if (lists[0] && lists[0].size > fractions.length)
    return { value: [lists[0]], isClear: lists.length === 1 && fractions.length < 2 };

  // Titles such as d1, d2, d3 say which columns belong together.
  const stems = numbers.map(stemOf);
  const seriesOf = (stem?: string) => numbers.filter((_, at) => stem && stems[at] === stem);
  const [series = []] = [...new Set(stems)].map(seriesOf).sort((a, b) => b.length - a.length);
  if (series.length > 1) {
    const strays = numbers.filter((column) => !series.includes(column));
    return {
      value: series,
      isClear:
        lists.length === 0 && strays.every((column) => isAllWhole(column) && isTally(table, column, series)),
    };
  }
  const isProjector = !word && !table.hasHeader && table.dialect.separator === '\t';
  const isBeforeWord = (column: Column) =>
    !!word && column.at < word.at && numbers.some(({ at }) => at > word.at);
  const value = numbers.filter(
    (column) => isProjector || !(isBeforeWord(column) || isTally(table, column, fractions)),
  );
  const isUnbroken = numbers.every(({ at }, place) => at === (numbers[0]?.at ?? 0) + place);
  return { value, isClear: value.length === numbers.length && isUnbroken && lists.length === 0 };
}

export function textColumn(table: Table, { textColumn: name }: TableChoices): Choice<Column | undefined> {
  if (name !== undefined) return clear(columnNamed(table, 'textColumn', name));
  const length = ({ cells }: Column) => sum(cells.map((cell) => cell.length));
  const texts = table.columns.filter(({ hasText }) => hasText).sort((a, b) => length(b) - length(a));
  const hasPhrases = ({ cells }: Column) => 4 * cells.filter(isPhrase).length >= cells.length;
  return only(texts, hasPhrases, ({ title }) => TEXT_TITLE.test(title));
}
