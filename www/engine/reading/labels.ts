// The words of a two-file format: the Projector's metadata, or the vocabulary beside a matrix.

import { nameOf, type Source } from '../blobs';
import { inFile } from '../errors';
import { readText } from '../jobs/corpus';
import type { ReadNews, TableChoices } from './choices';
import { wordColumn } from './columns';
import { kindOf } from './kinds';
import { cellsOf, readTable, type Table, tableText, unclear, viewOf, WORD_TITLE } from './table';

/** A word may hold a comma or a space, so those part columns only under a title, or before a count. */
function hasColumns({ titles, dialect, columns, body }: Table): boolean {
  const [first, second, third] = columns;
  if (titles) return true;
  if (!first || !second) return false;
  if (dialect.separator === '\t' || columns.some(({ title }) => WORD_TITLE.test(title))) return true;
  const isRegular = body.every(({ cells }) => cells.length === columns.length);
  const isDistinct = 2 * new Set(first.cells).size > first.cells.length;
  return isRegular && isDistinct && (dialect.separator !== ' ' || (!third && !second.hasText));
}

/** Blank lines are passed over, as the Projector does, unless it takes them to make up a known number of `rows`. */
function linesOf(text: string, { header, skipRows = [] }: TableChoices, rows?: number): string[] {
  const all = text.replace(/\r?\n$|\r$/, '').split(text.includes('\n') ? '\n' : '\r');
  const kept = all
    .map((line) => line.replace(/^[ \t]+|[ \t\r]+$/g, ''))
    .filter((line, at) => !skipRows.includes(at + 1) && !skipRows.includes(line));
  const start = header ? 1 : 0;
  const lines = (kept.length - start === rows ? kept : kept.filter(Boolean)).slice(start);
  const areQuoted = lines.length > 1 && lines.every((line) => /^".*"$/s.test(line));
  return areQuoted ? lines.map((line) => line.slice(1, -1).replaceAll('""', '"')) : lines;
}

export async function readLabels(
  file: Source,
  choices: TableChoices & { encoding?: string },
  rows: number | undefined,
  report: (news: ReadNews) => void,
): Promise<string[]> {
  const text = await readText(file, choices.encoding);
  try {
    const table = readTable(
      tableText(nameOf(file), text, kindOf(nameOf(file), text.slice(0, 1000)) === 'json'),
      'words',
      choices,
    );
    if (choices.wordColumn === undefined && !choices.separator && !hasColumns(table))
      return linesOf(text, choices, rows);
    const { value = table.columns[0], isClear } = wordColumn(table, choices);
    report({ table: viewOf(table, value) });
    if (!value || !isClear) throw unclear(table, 'wordColumn');
    return cellsOf(table, value).map((word) => word.replace(/[\r\n]+/g, ' '));
  } catch (error) {
    throw inFile(nameOf(file), error);
  }
}
