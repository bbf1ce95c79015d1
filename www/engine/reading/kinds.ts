// Which reader a text needs, from its name and its first characters.

export type TextKind = 'plain' | 'html' | 'xml' | 'markdown' | 'srt' | 'vtt' | 'ssa' | 'json' | 'table';

export const TEXT_TITLE =
  /^(te?xto?s?|sentences?|frases?|senten[cç]as?|content|conte[uú]do|body|reviews?|tweets?)$/i;

const BY_START: [RegExp, TextKind][] = [
  // A comment stops at its first end: otherwise each one doubles the time that a mismatch takes.
  [/^(<\?xml[^>]*>\s*|<!--((?!-->).)*-->\s*)*<(!doctype html|html|head|meta|body|div|p|h1)[\s>]/is, 'html'],
  [/^<\?xml|^<doc[\s>]/i, 'xml'],
  [/^WEBVTT/, 'vtt'],
  [/^(\d+\s+)?[\d:]{5,}[,.]\d+ *-->/, 'srt'],
  [/^\[Script Info\]/, 'ssa'],
  [/^(\[\s*)?\{\s*"[^"]*"\s*:|^\[\s*(\[\s*)?"[^"]*"\s*[,\]]/, 'json'],
];

const BY_NAME: [RegExp, TextKind][] = [
  [/\.x?html?$/i, 'html'],
  [/\.(xml|sgml|tei)$/i, 'xml'],
  [/\.([qr]?md|markdown)$/i, 'markdown'],
  [/\.(json|jsonl|ndjson)$/i, 'json'],
  [/\.[ct]sv$/i, 'table'],
];

function hasTextTitle(start: string): boolean {
  const cells = start
    .replace(/[\r\n].*/s, '')
    .split(/[,;\t]/)
    .map((cell) => cell.trim().replaceAll('"', ''));
  return (
    cells.length > 1 &&
    cells.every((cell) => /^[\p{L}\w.-]*$/u.test(cell)) &&
    cells.some((cell) => TEXT_TITLE.test(cell))
  );
}

export function kindOf(name: string, start: string): TextKind {
  const [, kind] =
    BY_START.find(([pattern]) => pattern.test(start.trimStart())) ??
    BY_NAME.find(([pattern]) => pattern.test(name.replace(/\.gz$/i, ''))) ??
    [];
  return kind ?? (hasTextTitle(start.trimStart()) ? 'table' : 'plain');
}
