// Values as Python writes them.

/** Python source, where a value would be. */
export class Code {
  constructor(readonly source: string) {}
}

export type Literal =
  string | number | boolean | Code | readonly Literal[] | { readonly [key: string]: Literal };

const WIDTH = 88;
const INDENT = '    ';

/** JSON's escapes are Python's too. What can't be seen is escaped as well, so that the script reads as it runs. */
const quoted = (text: string) =>
  JSON.stringify(text).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (unseen) => {
    const code = unseen.codePointAt(0)?.toString(16) ?? '';
    return code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
  });

/** On one line if they fit, and otherwise on as few as hold them. */
function bracketed(open: string, items: readonly string[], close: string): string {
  const line = `${open}${items.join(', ')}${close}`;
  if (line.length <= WIDTH && !line.includes('\n')) return line;
  const isPacked = open === '[';
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)} ${item},`;
    if (isPacked && lines.length > 0 && joined.length <= WIDTH - INDENT.length)
      lines[lines.length - 1] = joined;
    else lines.push(`${item},`);
  }
  return `${open}\n${lines.join('\n').replace(/^/gm, INDENT)}\n${close}`;
}

export function literal(value: Literal): string {
  if (value instanceof Code) return value.source;
  if (Array.isArray(value)) return bracketed('[', value.map(literal), ']');
  switch (typeof value) {
    case 'boolean':
      return value ? 'True' : 'False';
    case 'number':
      if (!Number.isFinite(value)) return 'float("nan")';
      return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
    case 'string': {
      const lines = value.split(/(?<=\n)/).map(quoted);
      return lines.length > 1 ? `(\n${lines.map((line) => INDENT + line).join('\n')}\n)` : quoted(value);
    }
    default: {
      const entries = Object.entries(value).map(([key, one]) => `${quoted(key)}: ${literal(one)}`);
      return bracketed('{', entries, '}');
    }
  }
}

/** The first arguments go by position, as long as each is a variable of its own name. */
export function call(name: string, args: Readonly<Record<string, Literal>>): string {
  const written = Object.entries(args).map(([key, value]) => [key, literal(value)]);
  const named = written.findIndex(([key, value]) => key !== value) >>> 0;
  return bracketed(
    `${name}(`,
    written.map(([key, value], at) => (at < named ? `${key}` : `${key}=${value}`)),
    ')',
  );
}
