// The editor's commands, each as a change to the course's text.

import { takeAttributes, writeAttributes } from '../format/attributes';
import type { Attributes, Course, Section } from '../format/course';
import { freeId } from '../format/entries';
import { readFrontMatter } from '../format/read';

/** A course's text, and which of its sections is chosen. -1 is the front matter. */
export interface Version {
  text: string;
  chosen: number;
}

export const FRONT = -1;

export function rangeOf({ text, sections }: Course, at: number): Pick<Section, 'start' | 'end'> {
  return sections[at] ?? { start: 0, end: sections[0]?.start ?? text.length };
}

function rearrange(course: Course, chosen: number, change: (parts: string[]) => void): Version {
  const [front = '', ...parts] = [rangeOf(course, FRONT), ...course.sections].map(({ start, end }) =>
    course.text.slice(start, end).trim(),
  );
  change(parts);
  return {
    text: `${[front, ...parts].filter(Boolean).join('\n\n')}\n`,
    chosen: Math.min(chosen, parts.length - 1),
  };
}

function withAttributes(part: string, change: (attributes: Attributes) => Attributes): string {
  return part.replace(/^.*/, (heading) => {
    const [text, attributes] = takeAttributes(heading);
    return `${text} ${writeAttributes(change(attributes))}`.trim();
  });
}

export const unusedId = ({ sections }: Course, wanted: string) =>
  freeId(wanted, new Set(sections.flatMap(({ entry }) => entry?.id ?? [])));

export const move = (course: Course, from: number, to: number) =>
  rearrange(course, to, (parts) => parts.splice(to, 0, ...parts.splice(from, 1)));

export const remove = (course: Course, at: number) => rearrange(course, at, (parts) => parts.splice(at, 1));

export const insertAfter = (course: Course, at: number, part: string) =>
  rearrange(course, at + 1, (parts) => parts.splice(at + 1, 0, part));

export const toggleHidden = (course: Course, at: number) =>
  rearrange(course, at, (parts) => {
    parts[at] = withAttributes(parts[at] ?? '', ({ classes, ...rest }) => ({
      ...rest,
      classes: classes.includes('hidden')
        ? classes.filter((name) => name !== 'hidden')
        : [...classes, 'hidden'],
    }));
  });

/** The Markdown that a `use` line stands for, with what the line adds to it. */
function writtenOut(part: string, { entry, use }: Section): string {
  if (use === undefined || !entry) return part;
  const [heading = '', ...added] = part.split('\n');
  const [title, own] = takeAttributes(heading);
  const { use: _, ...values } = own.values;
  const source = title.length > 2 ? entry.source.replace(/^.*?(?= \{[^{}]*\}$)/m, () => title) : entry.source;
  const merged = withAttributes(source, (base) => ({
    id: own.id ?? base.id,
    classes: [...base.classes, ...own.classes],
    values: { ...base.values, ...values },
  }));
  return [merged, ...added].join('\n');
}

export const writeOut = (course: Course, at: number) =>
  rearrange(course, at, (parts) => {
    const section = course.sections[at];
    if (section) parts[at] = writtenOut(parts[at] ?? '', section);
  });

/** A question's or a task's copy is written out, since two `use` lines for one are one. */
export const duplicate = (course: Course, at: number) =>
  rearrange(course, at + 1, (parts) => {
    const section = course.sections[at];
    const part =
      section && section.entry?.kind !== 'slide' ? writtenOut(parts[at] ?? '', section) : (parts[at] ?? '');
    const renamed = (attributes: Attributes) => ({
      ...attributes,
      id: attributes.id && unusedId(course, attributes.id),
    });
    parts.splice(at + 1, 0, withAttributes(part, renamed));
  });

export function retitle(text: string, title: string): string {
  const { end } = readFrontMatter(text);
  const line = `title: ${/^["']|["']$/.test(title) ? `"${title}"` : title}`;
  if (end === 0) return `---\n${line}\n---\n\n${text}`;
  const front = text.slice(0, end);
  const next = /^title:/im.test(front)
    ? front.replace(/^title:.*/im, () => line)
    : front.replace(/---[ \t]*\n/, (rule) => `${rule}${line}\n`);
  return next + text.slice(end);
}

/** A course of `use` lines, which follow the reader's language, for all of a built-in one. */
export function referTo(name: string, { text, sections }: Course): string {
  const lines = sections.flatMap(({ start, end, use, entry }, at) => {
    if (entry) return `## {use=${use ?? `${name}/${entry.id}`}}`;
    return sections[at + 1]?.entry?.kind === 'slide' ? text.slice(start, end).trim() : [];
  });
  return `${lines.join('\n\n')}\n`;
}
