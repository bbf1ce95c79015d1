// Draws a course's Markdown. Nothing that it says becomes markup, a script or a request to another host.

import { type ComponentChildren, createContext, h } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Tone } from '../../i18n/tone';
import { Word } from '../../i18n/Word';
import { exactLink } from '../../library/following';
import { linkTo, place } from '../../state/location';
import { useStore } from '../../state/store';
import { SlideFigure } from '../figures/SlideFigure';
import { isOutsideLink, readAddress } from '../format/address';
import type { CourseSource, Node } from '../format/course';
import { picturePath } from '../format/files';
import { childrenOf, readInline } from '../format/markdown';
import { settingsFor, vectorsFor } from '../vectors';
import { Fact, Tex, Unread } from './computed';
import { decoded, holdsHere } from './plain';
import './prose.css';

const TONES: Tone[] = ['centre', 'context', 'negative'];
const TAGS: Partial<Record<Node['type'], string>> = {
  paragraph: 'p',
  em: 'i',
  strong: 'strong',
  del: 's',
  blockquote: 'blockquote',
  list_item: 'li',
};

export interface Setting extends Pick<CourseSource, 'pictures'> {
  /** What links call the course. */
  name: string;
}

export const SettingContext = createContext<Setting>({ name: 'basic', pictures: {} });

/** `mine`, and a bare `#id`, mean the course that the link is in, whatever it has come to be called. */
export function hrefIn({ name }: Setting, href: string, chosen?: string): string | undefined {
  if (isOutsideLink(href)) return href;
  const address = href.startsWith('#') ? readAddress(href) : undefined;
  if (address) {
    const route = address.path.map((part) => (part === 'mine' ? name : part)).join('/');
    const vectors = address.query.space ?? vectorsFor(chosen);
    return exactLink(route, settingsFor(address.query, vectors), vectors);
  }
  return href.startsWith('#') ? linkTo(`slides/${name}/${href.slice(1)}`) : undefined;
}

function draw(nodes: readonly Node[], setting: Setting, boxed?: boolean): ComponentChildren[] {
  const inside = (node: Node) => draw(childrenOf(node), setting, boxed);
  return nodes.filter(holdsHere).map((node) => {
    switch (node.type) {
      case 'text':
        return node.tokens ? inside(node) : decoded(node.text);
      case 'escape':
        return node.text;
      case 'codespan':
        return <code>{node.text}</code>;
      case 'code':
        return <pre tabIndex={-1}>{node.text}</pre>;
      case 'br':
      case 'hr':
        return h(node.type, null);
      case 'heading':
        return <p class="subheading">{inside(node)}</p>;
      case 'checkbox':
        return node.raw;
      case 'list':
        return node.ordered ? <ol start={Number(node.start)}>{inside(node)}</ol> : <ul>{inside(node)}</ul>;
      case 'table': {
        const row = (cells: typeof node.header, tag: string) => (
          <tr>
            {cells.map(({ tokens, align }) =>
              h(tag, { style: { textAlign: align ?? 'left' } }, draw(tokens as Node[], setting)),
            )}
          </tr>
        );
        return (
          <table class="table">
            <thead>{row(node.header, 'th')}</thead>
            <tbody>{node.rows.map((cells) => row(cells, 'td'))}</tbody>
          </table>
        );
      }
      case 'link': {
        const href = hrefIn(setting, decoded(node.href), node.vectors);
        const apart = isOutsideLink(node.href) && { target: '_blank', rel: 'noreferrer' };
        return href ? (
          <a href={href} {...apart}>
            {inside(node)}
          </a>
        ) : (
          inside(node)
        );
      }
      case 'image': {
        const picture = setting.pictures[picturePath(node.href)];
        const isOurs = typeof picture === 'string' && picture.startsWith('data:image/');
        return isOurs ? <img class="picture" src={picture} alt={node.text} /> : <Unread raw={node.raw} />;
      }
      case 'figure':
        return <SlideFigure figure={node} isolated />;
      case 'fact':
        return <Fact of={node} />;
      case 'tex':
        return <Tex of={node} />;
      case 'span': {
        const tone = TONES.find((tone) => node.attributes.classes.includes(String(tone)));
        return tone ? (
          <Word tone={tone} boxed={boxed}>
            {inside(node)}
          </Word>
        ) : (
          inside(node)
        );
      }
      default: {
        const tag = TAGS[node.type];
        return tag && h(tag, null, inside(node));
      }
    }
  });
}

export function Prose({ of: nodes, boxed }: { of: readonly Node[]; boxed?: boolean }) {
  // The link may name other vectors.
  useStore(place);
  return <>{draw(nodes, useContext(SettingContext), boxed)}</>;
}

/** A line of Markdown from the interface's own text. */
export function Marked({ text, boxed }: { text: string; boxed?: boolean }) {
  return <Prose of={useMemo(() => readInline(text), [text])} boxed={boxed} />;
}
