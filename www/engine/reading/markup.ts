// The text of a page, an XML file, a Word document, Markdown or subtitles.

import { Parser } from 'htmlparser2';
import { marked } from 'marked';
import { parseText } from 'media-captions';

/** What a tag stands for in the text. Undefined leaves that to its neighbours. */
type Gaps = (tag: string) => string | undefined;

const among = (tags: string) => {
  const set = new Set(tags.split(' '));
  return (tag: string) => set.has(tag);
};

const isInline = among(
  'a abbr b c cite code em emph font hi i ins mark q ruby s small span strong sub sup u v wbr',
);
const isUnseen = among(
  'head script style noscript template svg math select rt teiheader w:instrtext w:deltext w:movefrom mc:fallback wp:posoffset wp:align',
);
const isSpaced = among('td th img input label button bdi big del dfn kbd nobr samp strike time tt var');

const pageGaps: Gaps = (tag) => (isInline(tag) ? '' : isSpaced(tag) ? ' ' : tag === 'br' ? '\n' : '\n\n');
// In XML, <s> is a sentence.
const xmlGaps: Gaps = (tag) =>
  tag === 's' ? '\n' : tag === 'p' || tag === 'doc' ? '\n\n' : isInline(tag) ? '' : undefined;
const WORD_GAPS: Record<string, string> = {
  'w:p': '\n\n',
  'w:br': '\n',
  'w:cr': '\n',
  'w:tab': ' ',
  'w:nobreakhyphen': '-',
};

const SYNTAXES = {
  html: { gaps: pageGaps, wraps: true },
  /** Markup in a cell or a subtitle, whose own line ends count. */
  fragment: { gaps: pageGaps, wraps: false },
  xml: { gaps: xmlGaps, wraps: false },
  docx: { gaps: (tag: string) => WORD_GAPS[tag] ?? '', wraps: false },
};

export function textOfMarkup(markup: string, syntax: keyof typeof SYNTAXES): string {
  const { gaps, wraps } = SYNTAXES[syntax];
  const isXml = syntax === 'xml' || syntax === 'docx';
  const parts: string[] = [];
  let [unseen, preformatted, hasJustClosed] = [0, 0, false];
  const meet = (tag: string, step: 1 | -1) => {
    // Only a page's <head> is no part of the text.
    if (isUnseen(tag) && !(isXml && tag === 'head')) unseen += step;
    if (tag === 'pre') preformatted += step;
    const gap = gaps(tag) ?? (hasJustClosed && step > 0 ? '\n' : ' ');
    const isRepeat = step < 0 && !hasJustClosed && parts.at(-1) === gap;
    if (!isRepeat && !(tag === 's' && isXml && step > 0)) parts.push(gap);
    hasJustClosed = step < 0;
  };
  const handlers = {
    onopentagname: (tag: string) => meet(tag, 1),
    onclosetag: (tag: string) => meet(tag, -1),
    ontext(text: string) {
      hasJustClosed = false;
      if (unseen === 0) parts.push(wraps && !preformatted ? text.replace(/\s+/g, ' ') : text);
    },
  };
  // Not in XML mode, which knows only five entities: corpora in XML use HTML's too.
  new Parser(handlers, {
    xmlMode: syntax === 'docx',
    lowerCaseTags: true,
    recognizeCDATA: true,
    recognizeSelfClosing: true,
  }).end(markup);
  return parts.join('');
}

const HAS_MARKUP = /<\/[a-z]\w*>|<(br|p|hr|img)\b[^<>]*>|&(\w+|#\w+);/i;

/** "x<y" is no tag, so text without a sure sign of markup stays as it is. */
export const withoutMarkup = (text: string) =>
  HAS_MARKUP.test(text) ? textOfMarkup(text, 'fragment') : text;

export function textOfMarkdown(markdown: string): string {
  const body = markdown.replace(/^---\r?\n\w+:.*?\n---\s/s, '');
  return textOfMarkup(marked.parse(body, { async: false, breaks: true }), 'html');
}

/** A subtitle a line. */
export async function textOfSubtitles(subtitles: string, type: 'srt' | 'vtt' | 'ssa'): Promise<string> {
  const { cues } = await parseText(subtitles.trimStart().replace(/\r\n?/g, '\n'), { type });
  const spoken = (text: string) => textOfMarkup(text.replace(/\{\\.*?\}|<[\d:.]+>/g, ''), 'html');
  return cues.map(({ text }) => spoken(text).replaceAll('\n', ' ')).join('\n');
}
