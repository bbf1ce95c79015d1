// JSON and JSON Lines as a table, which is then read like any other.

import { EngineError } from '../errors';

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parseLine(line: string, at: number): unknown[] {
  try {
    return line.trim() ? [JSON.parse(line)] : [];
  } catch {
    throw new EngineError({ kind: 'badJson' }, `this is neither JSON nor, at line ${at + 1}, JSON Lines`);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text.split(/\r\n?|\n/).flatMap(parseLine);
  }
}

function rowsOf(json: unknown): unknown[] {
  if (!isObject(json)) return [json].flat();
  const values = Object.values(json);
  const lists = values.filter(Array.isArray);
  const isNumber = (item: unknown) => typeof item !== 'object' && !Number.isNaN(Number(item));
  const isVector = (list: unknown[]) =>
    typeof list[0] === 'number' ||
    2 * list.filter((item) => item === null || isNumber(item)).length >= list.length;
  const isWordList = (list: unknown[]) => !isVector(list);
  // { "sol": [0.1, 0.2], … } and { "sol": { "x": 0.1 }, … }
  if (lists.length === values.length && lists.every(isVector))
    return Object.entries(json).map(([word, vector]) => ({ word, vector }));
  if (values.every(isObject))
    return Object.entries(json).map(([key, row]) => new Map([['key', key], ...Object.entries(row as Json)]));
  // { "data": [{ … }, …], "model": "…" }
  const [wrapped, other] = lists.filter((list) => list.some(isObject));
  if (wrapped && !other) return wrapped;
  // { "words": ["sol", …], "vectors": [[0.1, 0.2], …] }
  const length = lists.find(isWordList)?.length;
  if (length === undefined || lists.some((list) => list.length !== length)) return [json];
  const columns = Object.entries(json).filter(([, list]) => Array.isArray(list)) as [string, unknown[]][];
  return Array.from({ length }, (_, row) => new Map(columns.map(([title, list]) => [title, list[row]])));
}

function entriesOf(row: unknown): [key: string, value: unknown][] {
  if (row instanceof Map) return [...row];
  return typeof row === 'object' && row !== null ? Object.entries(row) : [['value', row]];
}

function cellsOf(row: unknown, prefix = ''): [title: string, value: unknown][] {
  return entriesOf(row).flatMap(([key, value]) =>
    isObject(value) ? cellsOf(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

/** A line end inside a cell becomes Unicode's, so that the table's line 5 is the fifth record. */
function written(value: unknown): string {
  // The core reads this form fastest. Two whole numbers would pass for one with a decimal comma.
  if (Array.isArray(value) && value.length > 2 && value.every(Number.isFinite))
    return JSON.stringify(value).slice(1, -1);
  const text = Array.isArray(value)
    ? value
        .flat()
        .map((item) => item ?? 'NaN')
        .join(' ')
    : String(value ?? '');
  return `"${text.replaceAll('"', '""').replace(/\r\n?|\n/g, '\u2028')}"`;
}

/** The records with tabs between their cells, and the cells' titles. */
export function jsonAsTable(text: string): { titles: string[]; text: string } {
  const places = new Map<string, number>();
  const lines = rowsOf(parse(text.startsWith('```') ? text.replace(/^```\w*|```\s*$/g, '') : text)).map(
    (row) => {
      const cells: string[] = [];
      for (const [title, value] of cellsOf(row)) {
        const place = places.get(title) ?? places.size;
        places.set(title, place);
        cells[place] = written(value);
      }
      return `${cells.join('\t')}\n`;
    },
  );
  return { titles: [...places.keys()], text: lines.join('') };
}
