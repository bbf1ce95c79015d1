// Makes the notebooks' cells from assets/python, and prints them as JSON.
//
// A notebook's code is a Python file, cut into cells at `# %% SECTION`. That section of its prose comes before the
// cell. An import of one of our functions becomes the function itself, with a gap in it if the cell is an `exercise`.

import { readdirSync, readFileSync } from 'node:fs';
import { literal } from '../../../www/widgets/python/literal';
import {
  GAP,
  importsOf,
  joinImports,
  readPieces,
  sourceOf,
  withNeeds,
} from '../../../www/widgets/python/pieces';

interface Cell {
  kind: 'markdown' | 'code';
  source: string;
  tags: string[];
}

const FOLDER = 'assets/python/notebooks';
const INSTALL = '%pip install -q numpy scipy scikit-learn matplotlib gensim';
const MESSAGE = /^- (\w+): (.*)\n?/gm;

const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

const modules = readdirSync('assets/python').filter((name) => name.endsWith('.py'));
const pieces = readPieces(
  [...modules.map((name) => `assets/python/${name}`), `${FOLDER}/checks.py`].map(read),
);

/** Each section's text, and the messages that it lists for its check. */
function readProse(markdown: string, language: string) {
  const texts = new Map<string, string>();
  for (const [, name, text = ''] of markdown.matchAll(/^<!-- (\w+) -->\n((?:(?!<!--).*\n)*)/gm)) {
    const linked = text.replace(
      /\]\(#\/([^)]*)\)/g,
      (_, to) => `](../#/${to}${to.includes('?') ? '&' : '?'}lang=${language})`,
    );
    texts.set(`${name}`, linked.replace(MESSAGE, '').trim());
    for (const [, key, message = ''] of text.matchAll(MESSAGE)) texts.set(`${name}.${key}`, message);
  }
  return (name: string) => {
    const text = name.endsWith('.txt') ? read(`assets/${name}`) : texts.get(name);
    if (text === undefined) throw new Error(`The ${language} prose lacks "${name}"`);
    return text;
  };
}

const withGap = (source: string) =>
  source.replace(new RegExp(`^( +(?:return|\\w+ \\+?=)) .*${GAP.source}`, 'gm'), '$1 gap()');

function cellsOf(track: string, language: string, isSolved: boolean): Cell[] {
  const textOf = readProse(read(`${FOLDER}/${language}/${track}.md`), language);
  const defined = new Set<string>();
  const isNew = (item: string) => !defined.has(item) && defined.add(item);
  const [, ...written] = read(`${FOLDER}/${track}.py`).split(/^# %% /m);
  return written.flatMap((cell, at): Cell[] => {
    const [heading = '', ...lines] = cell.replace(/ {2}# noqa.*/g, '').split('\n');
    const [section = '', ...tags] = heading === 'check' ? ['', heading] : heading.split(' ');
    const imports = [...importsOf(lines.join('\n'))];
    const asked = imports.flatMap(([name]) => (pieces.has(name) ? name : []));
    const names = withNeeds(pieces, asked).filter(isNew);
    const exercise = tags.includes('exercise') ? asked[0] : undefined;
    if (exercise && !names.includes(exercise))
      throw new Error(`${track}.py gives away ${exercise} before its exercise`);
    const statements = [
      ...imports.flatMap(([name, statement]) => (pieces.has(name) ? [] : statement)),
      ...names.flatMap((name) => pieces.get(name)?.imports ?? []),
    ];
    const functions = names.map((name) =>
      name === exercise && !isSolved ? withGap(pieces.get(name)?.source ?? '') : sourceOf(pieces, name),
    );
    const rest = lines
      .filter((line) => !/^(from|import) /.test(line))
      .join('\n')
      .trim();
    const source = [joinImports(statements.filter(isNew)), ...functions, rest]
      .filter(Boolean)
      .join('\n\n\n')
      .replace(/"@([\w.-]+)"/g, (_, name) => literal(textOf(name)));
    return [
      ...(section ? [{ kind: 'markdown' as const, source: textOf(section), tags: [] }] : []),
      ...(at === 0 ? [{ kind: 'code' as const, source: INSTALL, tags: ['install'] }] : []),
      { kind: 'code', source, tags },
    ];
  });
}

const languages = readdirSync(FOLDER).filter((name) => /^[a-z]{2}$/.test(name));
const notebooks = ['basic', 'advanced'].flatMap((track) =>
  languages.flatMap((language) => [
    [`${track}-${language}.ipynb`, cellsOf(track, language, false)],
    [`${track}-${language}-solutions.ipynb`, cellsOf(track, language, true)],
  ]),
);
console.log(JSON.stringify(Object.fromEntries(notebooks)));
