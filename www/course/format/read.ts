// Reads a course. A mistake is noted with its line, and the rest is still read.

import { EngineError } from '../../engine/errors';
import { factMistake } from '../facts/registry';
import { findSlide, isForeign, isOutsideLink, readAddress, readFigure } from './address';
import { slug, takeAttributes } from './attributes';
import type { Attributes, Course, Entry, Mistake, Node, Section } from './course';
import { type Draft, freeId, readQuestion, readSlide, readTask } from './entries';
import { readBlocks, readInline, within } from './markdown';

export const MAX_COURSE_BYTES = 2_000_000;
export const MAX_SLIDES = 1000;

const CLASSES = ['question', 'task', 'hidden'];
const VECTORS = ['glove', 'portuguese', 'starter'];
const VALUES = ['minutes', 'thread', 'use', 'concept', 'slide', 'opens'];

export interface Reading {
  /** Finds the built-in course that a `use` line or a figure names. */
  builtIn(name: string, vectors?: string): Course | undefined;
  /** In place of those in its front matter. */
  vectors?: string;
  /** Keeps this course's saved answers apart from others'. The built-in course has none. */
  prefix?: string;
}

export function tooLarge(what: 'text' | 'slides' | 'pictures', limit: number): EngineError {
  const message = `the course has too ${what === 'slides' ? 'many slides' : `many bytes of ${what}`}: the limit is ${limit}`;
  return new EngineError({ kind: 'courseTooLarge', what, limit }, message);
}

/** Refuses a course past the limits, before any of it is read. */
export function plainText(markdown: string): string {
  if (markdown.length > MAX_COURSE_BYTES || new Blob([markdown]).size > MAX_COURSE_BYTES)
    throw tooLarge('text', MAX_COURSE_BYTES);
  const text = markdown
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .normalize();
  if ((text.match(/^ {0,3}##\s/gm)?.length ?? 0) > MAX_SLIDES) throw tooLarge('slides', MAX_SLIDES);
  return text;
}

/** Each value is the rest of its line, so that a title may hold a colon. */
export function readFrontMatter(text: string): { values: Record<string, string>; end: number } {
  const [whole = '', lines = ''] = /^\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(text) ?? [];
  const values = [...lines.matchAll(/^(\w+):(.*)$/gm)].map(([, name = '', value = '']) => [
    name.toLowerCase(),
    value.trim().replace(/^(["'])(.*)\1$/, '$2'),
  ]);
  return { values: Object.fromEntries(values), end: whole.length };
}

export const countLines = (text: string) => text.split('\n').length - 1;

/** The line of the section that `near` starts on, or else its first. */
export function lineIn(
  text: string,
  { start, end, line }: Pick<Section, 'start' | 'end' | 'line'>,
  near = '',
): number {
  const source = text.slice(start, end);
  const at = source.indexOf(near.trim().split('\n')[0] ?? '');
  return line + countLines(source.slice(0, Math.max(0, at)));
}

interface Part extends Pick<Section, 'start' | 'end' | 'line' | 'nodes'> {
  heading?: { depth: number; text: string };
}

function cutAtHeadings(text: string, start: number): Part[] {
  let part: Part = { start, end: text.length, line: 1 + countLines(text.slice(0, start)), nodes: [] };
  const parts = [part];
  let cursor = start;
  for (const node of readBlocks(text.slice(start))) {
    const raw = node.raw.trim();
    const found = text.indexOf(raw, cursor);
    if (node.type === 'heading' && node.depth <= 2) {
      part.end = text.lastIndexOf('\n', found) + 1;
      const line = part.line + countLines(text.slice(part.start, part.end));
      part = { start: part.end, end: text.length, line, nodes: [], heading: node };
      parts.push(part);
    } else part.nodes.push(node);
    if (found >= 0) cursor = found + raw.length;
  }
  return parts;
}

/** A figure or a picture stands alone, even with no blank line before it. */
function liftImages(nodes: Node[]): Node[] {
  return nodes.flatMap((node): Node[] => {
    if (node.type === 'div') return [{ ...node, tokens: liftImages(node.tokens) }];
    if (node.type !== 'paragraph' || !node.tokens.some(({ type }) => type === 'image')) return [node];
    const lifted: Node[] = [];
    for (const child of node.tokens as Node[]) {
      const last = lifted.at(-1);
      if (child.type === 'image') lifted.push(child);
      else if (last?.type === 'paragraph') last.tokens.push(child);
      else if (child.raw.trim()) lifted.push({ ...node, tokens: [child] });
    }
    return lifted;
  });
}

/** Turns each image that is an address into its figure, and reports what names nothing. */
function resolve(nodes: Node[], { builtIn }: Reading, report: Draft['report']): void {
  for (const node of within(nodes)) {
    if (node.type === 'fact') {
      const kind = factMistake(node);
      if (kind) report(kind, node.name, node.raw);
    }
    if (node.type === 'link' && !node.href.startsWith('#') && !isOutsideLink(node.href))
      report('link', node.href, node.raw);
    if (node.type !== 'image') continue;
    const address = readAddress(node.href);
    const figure = address && readFigure(address, builtIn);
    if (typeof figure === 'string') report(figure, node.href, node.raw);
    else if (figure)
      Object.assign(node, figure, { type: 'figure', raw: node.raw, caption: node.text, tokens: [] });
    else if (isForeign(node.href)) report('foreignPicture', node.href.slice(0, 80), node.raw);
  }
}

function findEntry(use: string, { builtIn }: Reading): Entry | undefined {
  const [file = '', name = ''] = use.split('/');
  const course = builtIn(file);
  return (
    course &&
    (findSlide(course, name) ?? [...course.questions, ...course.tasks].find(({ id }) => id === name))
  );
}

function reportUnknown({ classes, values }: Attributes, report: Draft['report']): void {
  for (const name of classes) if (!CLASSES.includes(name)) report('attribute', `.${name}`);
  for (const name of Object.keys(values)) if (!VALUES.includes(name)) report('attribute', name);
}

function readEntry(draft: Draft, base?: Entry): Entry {
  if (base) return base.kind === 'slide' ? readSlide(draft, base) : base;
  const { classes } = draft.attributes;
  return classes.includes('question')
    ? readQuestion(draft)
    : classes.includes('task')
      ? readTask(draft)
      : readSlide(draft);
}

/** What an entry has read for itself, out of a list's items. */
function partsOf(entry?: Entry): Node[] {
  if (entry?.kind === 'question') return entry.options.flatMap(({ answer }) => answer);
  return entry?.kind === 'task' ? entry.checks.flatMap(({ label }) => label) : [];
}

export function readCourse(markdown: string, given: Reading): Course {
  const text = plainText(markdown);
  const { values: front, end } = readFrontMatter(text);
  const language = front.language ?? front.lang;
  const mistakes: Mistake[] = [];
  const named = given.vectors ?? front.vectors?.toLowerCase();
  const vectors = VECTORS.find((name) => name === named);
  if (named && !vectors)
    mistakes.push({
      line: lineIn(text, { start: 0, end, line: 1 }, 'vectors:'),
      kind: 'vectors',
      about: named,
    });
  const reading = { ...given, builtIn: (name: string) => given.builtIn(name, vectors) };
  const ids = new Set<string>();
  const sections: Section[] = [];
  let opening: Node[] = [];
  let stage: Node[] = [];

  for (const { heading, ...part } of cutAtHeadings(text, end)) {
    const report: Draft['report'] = (kind, about, near) =>
      mistakes.push({ line: lineIn(text, part, near), kind, about });
    const [name, attributes] = takeAttributes(heading?.text ?? '');
    const [title, nodes] = [readInline(name), liftImages(part.nodes)];
    resolve([...title, ...nodes], reading, report);
    if (!heading) {
      opening = nodes;
      continue;
    }
    reportUnknown(attributes, report);
    const isStage = heading.depth === 1;
    if (isStage) stage = title;
    const { use } = attributes.values;
    const section: Section = {
      ...part,
      isStage,
      isHidden: attributes.classes.includes('hidden'),
      use,
      title,
      nodes,
    };
    sections.push(section);

    const base = use === undefined ? undefined : findEntry(use, reading);
    if (use !== undefined && !base) report('slide', use);
    // A stage with something written under its name opens with that, as a slide.
    if (use === undefined ? isStage && nodes.every(({ type }) => type === 'space') : !base) continue;
    if (attributes.id && ids.has(attributes.id)) report('repeatedId', attributes.id);
    const id = freeId(attributes.id ?? base?.id ?? slug(name), ids);
    ids.add(id);
    const key = reading.prefix ? `${reading.prefix}/${id}` : id;
    const source = text.slice(part.start, part.end).trim();
    section.entry = readEntry(
      { id, key, title, nodes, attributes, source, language, vectors, stage, report },
      base,
    );
  }

  const written = sections.flatMap(({ title, nodes, entry }) => [...title, ...nodes, ...partsOf(entry)]);
  if (vectors) for (const node of within([...opening, ...written])) node.vectors = vectors;

  const stages: Course['stages'] = [{ name: [], slides: [] }];
  const shown = new Set<Entry>();
  for (const { isStage, title, entry } of sections.filter(({ isHidden }) => !isHidden)) {
    if (isStage) stages.push({ name: title, slides: [] });
    if (entry?.kind === 'slide') stages.at(-1)?.slides.push(entry);
    if (entry) shown.add(entry);
  }
  const entries = [...shown];
  return {
    title: front.title ?? '',
    language,
    vectors: vectors ?? entries.find((entry) => entry.vectors)?.vectors,
    text,
    opening,
    sections,
    stages: stages.filter(({ slides }) => slides.length > 0),
    slides: entries.filter((entry) => entry.kind === 'slide'),
    // One that nobody can get right is left out until it is mended.
    questions: entries
      .filter((entry) => entry.kind === 'question')
      .filter(({ options }) => options.some(({ isRight }) => isRight)),
    tasks: entries.filter((entry) => entry.kind === 'task'),
    mistakes,
  };
}

export const allNodes = ({ opening, sections }: Course) =>
  within([...opening, ...sections.flatMap(({ title, nodes }) => [...title, ...nodes])]);
