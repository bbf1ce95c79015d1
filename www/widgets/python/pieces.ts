// The functions of assets/python, and which of them a script needs. The build runs this too, so it touches no browser.

import { parser } from '@lezer/python';

interface Piece {
  source: string;
  /** The other pieces that it calls. */
  needs: string[];
  /** Its import statements, each for one name. */
  imports: string[];
}

export type Pieces = ReadonlyMap<string, Piece>;

/** Ends a line that a notebook's exercise leaves for the student. */
export const GAP = / {2}# gap$/gm;

const STANDARD = /^\w+ (collections|csv|io|itertools|os|pathlib|re|unicodedata|zipfile)\b/;

export function namesIn(source: string): string[] {
  const names = new Set<string>();
  parser.parse(source).iterate({
    enter: ({ name, from, to }) => void (name === 'VariableName' && names.add(source.slice(from, to))),
  });
  return [...names];
}

/** Each name that a module's imports bring, with the statement that brings it alone. */
export function importsOf(source: string): Map<string, string> {
  const plain = [...source.matchAll(/^import (\w+)[\w.]*(?: as (\w+))?$/gm)].map(
    ([line, module = '', alias]) => [alias ?? module, line] as const,
  );
  const chosen = [...source.matchAll(/^from (\S+) import (\([^)]*\)|.*)$/gm)].flatMap(
    ([, module, names = '']) =>
      (names.match(/\w+/g) ?? []).map((name) => [name, `from ${module} import ${name}`] as const),
  );
  return new Map([...plain, ...chosen]);
}

/** The modules are formatted, so two blank lines part one function from the next. */
export function readPieces(modules: readonly string[]): Pieces {
  const functionsOf = (module: string) =>
    new Map(
      module
        .split(/\n\n\n(?=def )/)
        .slice(1)
        .map((source) => [source.slice(4, source.indexOf('(')), source.trim()]),
    );
  const all = new Set(modules.flatMap((module) => [...functionsOf(module).keys()]));
  const entries = modules.flatMap((module) => {
    const [own, imports] = [functionsOf(module), importsOf(module)];
    const isPiece = (name: string) => own.has(name) || (imports.has(name) && all.has(name));
    return [...own].map(([name, source]): [string, Piece] => {
      const used = namesIn(source).filter((other) => other !== name);
      const outside = used.flatMap((other) => (isPiece(other) ? [] : (imports.get(other) ?? [])));
      return [name, { source, needs: used.filter(isPiece), imports: outside }];
    });
  });
  return new Map(entries);
}

/** These and all that they call, each after those that it calls. */
export function withNeeds(pieces: Pieces, names: readonly string[]): string[] {
  return [...new Set(names.flatMap((name) => [...withNeeds(pieces, pieces.get(name)?.needs ?? []), name]))];
}

export const sourceOf = (pieces: Pieces, name: string) => pieces.get(name)?.source.replace(GAP, '') ?? '';

/** As isort would leave them. */
export function joinImports(statements: readonly string[]): string {
  const lines = [...new Set(statements)].sort(
    (a, b) => Number(a < 'i') - Number(b < 'i') || (a < b ? -1 : 1),
  );
  const group = (isStandard: boolean) =>
    lines
      .filter((line) => STANDARD.test(line) === isStandard)
      .join('\n')
      .replace(/^(from \S+ import )\w+(\n\1\w+)+/gm, (run, start) => run.replaceAll(`\n${start}`, ', '));
  return [group(true), group(false)].filter(Boolean).join('\n\n');
}

/** The imports and the functions that make these callable. */
export function definitions(
  pieces: Pieces,
  names: readonly string[],
  imports: readonly string[] = [],
): string {
  const needed = withNeeds(pieces, names);
  const head = joinImports([...imports, ...needed.flatMap((name) => pieces.get(name)?.imports ?? [])]);
  return [head, ...needed.map((name) => sourceOf(pieces, name))].filter(Boolean).join('\n\n\n');
}
