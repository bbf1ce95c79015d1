// Markdown as Pandoc and Quarto write it: marked reads it, with divs, spans, TeX and facts added.

import { Lexer, Marked, type TokenizerExtension } from 'marked';
import { readAttributes } from './attributes';
import type { Node } from './course';

const FENCE = /^ {0,3}:{3,}[ \t]*(.*)$/;

/** As far as its closing fence or, failing that, the next slide. */
function measureDiv(source: string): { inner: number; end: number; isClosed: boolean } {
  let [depth, isCode] = [0, false];
  for (const { 0: line, index } of source.matchAll(/.*\n|.+/g)) {
    if (/^ {0,3}(```|~~~)/.test(line)) isCode = !isCode;
    if (isCode) continue;
    if (/^#{1,2} /.test(line)) return { inner: index, end: index, isClosed: false };
    const opens = FENCE.exec(line.trimEnd())?.[1];
    if (opens !== undefined) depth += opens ? 1 : -1;
    if (depth === 0) return { inner: index, end: index + line.length, isClosed: true };
  }
  return { inner: source.length, end: source.length, isClosed: false };
}

const div: TokenizerExtension = {
  name: 'div',
  level: 'block',
  // Only within the paragraph: searching all the rest, for each one, would be quadratic.
  start: (source) => source.slice(0, source.indexOf('\n\n') >>> 0).match(/\n {0,3}:{3,}[ \t]*[{\w]/)?.index,
  tokenizer(source) {
    const [opening = '', name] = /^ {0,3}:{3,}[ \t]*\{?\.?([\p{L}-]+).*\n?/u.exec(source) ?? [];
    if (!name) return undefined;
    const { inner, end, isClosed } = measureDiv(source);
    const tokens = this.lexer.blockTokens(source.slice(opening.length, inner), []);
    return { type: 'div', raw: source.slice(0, end), name: name.toLowerCase(), isClosed, tokens };
  },
};

const inline: TokenizerExtension = {
  name: 'course',
  level: 'inline',
  start: (source) => source.match(/\{\{|\$/)?.index,
  tokenizer(source) {
    const fact = /^\{\{([^{}\n]*)\}\}/.exec(source);
    if (fact) {
      const [name = '', ...args] = (fact[1] ?? '').trim().split(/\s+/);
      return { type: 'fact', raw: fact[0], name, args };
    }
    // Pandoc's rule, by which "R$ 5 ou R$ 10" and "$5 or $10" are text.
    const tex = /^\$\$([^$]+)\$\$|^\$(?!\s)((?:\\\$|[^$])+?)(?<!\s)\$(?!\d)/.exec(source);
    if (tex) return { type: 'tex', raw: tex[0], tex: tex[1] ?? tex[2], isDisplay: tex[1] !== undefined };
    const [raw = '', text = '', inside = ''] = /^\[([^[\]]*)\]\{([^{}]*)\}/.exec(source) ?? [];
    const attributes = readAttributes(inside);
    return attributes && { type: 'span', raw, attributes, tokens: this.lexer.inlineTokens(text) };
  },
};

/** With no tokens for it, HTML is text. */
const { defaults } = new Marked({
  extensions: [div, inline],
  tokenizer: { html: () => undefined, tag: () => undefined },
});

export const readBlocks = (markdown: string) => new Lexer(defaults).lex(markdown) as Node[];
export const readInline = (markdown: string) => new Lexer(defaults).inlineTokens(markdown) as Node[];

export function childrenOf(node: Node): Node[] {
  if (node.type === 'list') return node.items;
  if (node.type === 'table')
    return [...node.header, ...node.rows.flat()].flatMap(({ tokens }) => tokens as Node[]);
  return 'tokens' in node && node.type !== 'image' ? ((node.tokens ?? []) as Node[]) : [];
}

/** These and all within them, in the order that they are written. One that doesn't `hold` is passed over whole. */
export function* within(nodes: readonly Node[], holds = (_: Node) => true): Generator<Node> {
  for (const node of nodes.filter(holds)) {
    yield node;
    yield* within(childrenOf(node), holds);
  }
}
