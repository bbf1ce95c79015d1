// What the user can say about a table, and what the page shows of one.

import type { FileNotice } from '../../generated/engine';
import { asFlag, badOption, withoutUndefined } from '../arguments';

export const SEPARATORS = ['\t', ';', ',', '|', ' '] as const;
export type Separator = (typeof SEPARATORS)[number];

/** A column's title, or its place from 1. */
export type ColumnName = string | number;

export interface TableChoices {
  separator?: Separator;
  /** Whether the first row has the columns' titles. */
  header?: boolean;
  /** Rows, by their line or their word. */
  skipRows?: (string | number)[];
  wordColumn?: ColumnName;
  /** Several columns, or the one whose cells hold a whole vector each. */
  numberColumns?: ColumnName | ColumnName[] | { from: ColumnName; to: ColumnName };
  /** The last row is a word's, although it is named like a total. */
  keepLastRow?: boolean;
  textColumn?: ColumnName;
}

export interface TableView {
  file: string;
  /** What is taken from it. */
  use: 'vectors' | 'words' | 'text';
  /** None in JSON. */
  separator?: Separator;
  hasHeader: boolean;
  /** `run` is the same for neighbours that are alike, such as a vector's 300 numbers. */
  columns: { title: string; run: number }[];
  rows: { line: number; cells: string[] }[];
  /** The column of the words or the text, and those of the numbers, counted from 0. */
  word?: number;
  numbers: number[];
}

export type ReadNotice =
  | FileNotice
  | { kind: 'ignoredColumns'; count: number }
  | { kind: 'passedOver'; count: number; names: string[] };

/** What a reader tells while it works. */
export interface ReadNews {
  progress?: number;
  table?: TableView;
  notice?: ReadNotice;
}

/** Columns are checked against the table itself. */
export function checkedChoices(choices: TableChoices): TableChoices {
  const { separator, header = false, keepLastRow = false, skipRows = [] } = choices;
  if (separator !== undefined && !SEPARATORS.includes(separator))
    throw badOption('separator', `must be one of ${JSON.stringify(SEPARATORS)}`);
  asFlag('header', header);
  asFlag('keepLastRow', keepLastRow);
  const isRow = (row: unknown) => typeof row === 'string' || (Number.isInteger(row) && Number(row) > 0);
  if (!Array.isArray(skipRows) || !skipRows.every(isRow))
    throw badOption('skipRows', 'must be an array of line numbers and words');
  return withoutUndefined(choices);
}
