// A course's words without their marks, for names, labels and files.

import { fixed, list, signed } from '../../i18n/format';
import { computeFact, type FactValue } from '../facts/registry';
import type { Node } from '../format/course';
import { childrenOf, within } from '../format/markdown';
import { isAmong, packFor, vectorsFor } from '../vectors';

export function writeFact(value: FactValue): string {
  if (typeof value === 'string') return value;
  if ('gloss' in value) return `${value.word} (${value.gloss})`;
  return Array.isArray(value) ? list(value) : (value.isSigned ? signed : fixed)(value.number, value.digits);
}

/** A span with `vectors=NAME` holds only for those. */
export function holdsHere(node: Node): boolean {
  const names = node.type === 'span' ? node.attributes.values.vectors : undefined;
  return names === undefined || isAmong(vectorsFor(node.vectors), names);
}

const entities = document.createElement('textarea');

/** Only an entity at a time is given to the browser, so no markup can be. */
export const decoded = (text: string) =>
  text.replace(/&#?\w+;/g, (entity) => Object.assign(entities, { innerHTML: entity }).value);

export function plain(nodes: readonly Node[], facts?: ReadonlyMap<string, string>): string {
  const write = (node: Node): string => {
    if (node.type === 'fact') return facts?.get(node.raw) ?? '…';
    if (node.type === 'tex') return node.tex;
    const children = childrenOf(node);
    const own = 'text' in node ? decoded(node.text) : ' ';
    const text = children.length > 0 ? children.filter(holdsHere).map(write).join('') : own;
    return ['paragraph', 'list_item'].includes(node.type) ? `${text} ` : text;
  };
  return nodes.filter(holdsHere).map(write).join('').replace(/\s+/g, ' ').trim();
}

/** With its facts worked out. */
export async function plainInFull(nodes: readonly Node[]): Promise<string> {
  const facts = new Map<string, string>();
  for (const node of within(nodes)) {
    if (node.type === 'fact')
      facts.set(
        node.raw,
        writeFact((await computeFact(node, packFor(node.vectors)).catch(() => undefined)) ?? node.raw),
      );
  }
  return plain(nodes, facts);
}
