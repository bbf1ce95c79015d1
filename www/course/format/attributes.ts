// Pandoc's attributes: `{#id .class name=value name="a value"}`.

import type { Attributes } from './course';

const ATTRIBUTE = /([#.])([\p{L}\p{N}_-]+)|([\w-]+)=(?:["“]([^"”]*)["”]|([^\s"{}]+))/gu;

/** Undefined unless that is all there is between the braces. */
export function readAttributes(inside: string): Attributes | undefined {
  if (!inside.trim() || inside.replace(ATTRIBUTE, '').trim()) return undefined;
  const found = [...inside.matchAll(ATTRIBUTE)];
  const marked = (mark: string) => found.flatMap((match) => (match[1] === mark ? (match[2] ?? '') : []));
  const values = found.flatMap(([, , , name, quoted, bare]) => (name ? [[name, quoted ?? bare]] : []));
  return { id: marked('#')[0], classes: marked('.'), values: Object.fromEntries(values) };
}

/** Parts a line from the attributes that end it. */
export function takeAttributes(line: string): [text: string, attributes: Attributes] {
  const text = line.trimEnd();
  const at = text.lastIndexOf('{');
  const isLast = at >= 0 && text.endsWith('}') && !['{', ']'].includes(text[at - 1] ?? '');
  const attributes = isLast ? readAttributes(text.slice(at + 1, -1)) : undefined;
  return attributes ? [text.slice(0, at).trimEnd(), attributes] : [text, { classes: [], values: {} }];
}

export function writeAttributes({ id, classes, values }: Attributes): string {
  const pairs = Object.entries(values).map(
    ([name, value]) => `${name}=${/^[^\s#{}]+$/.test(value) ? value : `"${value}"`}`,
  );
  const all = [...(id ? [`#${id}`] : []), ...classes.map((name) => `.${name}`), ...pairs];
  return all.length > 0 ? `{${all.join(' ')}}` : '';
}

/** An id for something that was given none. */
export const slug = (text: string) =>
  (
    text
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{N}]+|[-−+](?=\d)/gu) ?? []
  )
    .join('-')
    .slice(0, 60);
