// What a section says, as a slide, a question or a task.

import type { Tokens } from 'marked';
import { slug, takeAttributes } from './attributes';
import type { Attributes, Entry, Figure, MistakeKind, Node, Question, Slide, Task } from './course';
import { readInline } from './markdown';

const USUAL_MINUTES = 2;
const MOST_MINUTES = 600;
const DIVS = ['notes', 'reading', 'written'];

export interface Draft extends Pick<Entry, 'id' | 'title' | 'source' | 'language' | 'vectors'> {
  nodes: Node[];
  attributes: Attributes;
  key: string;
  stage: Node[];
  /** `near` is text that shows which line it is on. */
  report(kind: MistakeKind, about: string, near?: string): void;
}

const inDivs = (nodes: Node[], name: string) =>
  nodes.flatMap((node) => (node.type === 'div' && node.name === name ? node.tokens : []));

/** A div of another name may be a misspelt `notes`, so it is never shown to the class. */
function bodyOf({ nodes, report }: Draft): Node[] {
  for (const node of nodes) {
    if (node.type !== 'div') continue;
    if (!DIVS.includes(node.name)) report('div', node.name, node.raw);
    else if (!node.isClosed) report('unclosed', node.name, node.raw);
  }
  return nodes.filter(({ type }) => !['div', 'space', 'def'].includes(type));
}

function minutesOf({ attributes: { values }, report }: Draft, usual: number): number {
  if (values.minutes === undefined) return usual;
  const minutes = Number(values.minutes.replace(',', '.'));
  if (minutes >= 0 && minutes <= MOST_MINUTES) return minutes;
  report('minutes', values.minutes);
  return usual;
}

const writtenIn = ({ id, title, source, language, vectors }: Draft) => ({
  id,
  title,
  source,
  language,
  vectors,
});

/** With `base`, the draft is a `use` line, and what it says is added to that slide. */
export function readSlide(draft: Draft, base?: Slide): Slide {
  const { nodes, attributes, title } = draft;
  const body = [...(base?.body ?? []), ...bodyOf(draft)];
  return {
    ...writtenIn(draft),
    ...(base && {
      source: base.source,
      language: base.language,
      vectors: base.vectors,
      title: title.length > 0 ? title : base.title,
    }),
    kind: 'slide',
    body,
    minutes: minutesOf(draft, base?.minutes ?? USUAL_MINUTES),
    thread: attributes.values.thread ?? base?.thread,
    figure: body.find((node): node is Figure => node.type === 'figure'),
    notes: [...(base?.notes ?? []), ...inDivs(nodes, 'notes')],
    reading: [...(base?.reading ?? []), ...inDivs(nodes, 'reading')],
  };
}

const BOX = /^\[[ xX]?\]\s*/;

/** An item's first paragraph, without its box or its attributes, and what is under it. */
function readItem({ tokens }: Tokens.ListItem) {
  const [first, ...rest] = (tokens as Node[]).filter(({ type }) => type !== 'checkbox');
  const [text, attributes] = takeAttributes(first && 'text' in first ? first.text.replace(BOX, '') : '');
  const under = rest.flatMap((node) =>
    node.type === 'list' ? node.items.flatMap(({ tokens }) => tokens as Node[]) : node,
  );
  return { text, attributes, under };
}

const isList = (node: Node): node is Tokens.List => node.type === 'list';

export function readQuestion(draft: Draft): Question {
  const body = bodyOf(draft);
  const lists = body.filter(isList).filter(({ items }) => items.some(({ task }) => task));
  const options: Question['options'] = [];
  for (const item of lists.flatMap(({ items }) => items)) {
    const { text, attributes, under } = readItem(item);
    const taken = new Set(options.map(({ id }) => id));
    if (attributes.id && taken.has(attributes.id)) draft.report('repeatedId', attributes.id, item.raw);
    const id = freeId(attributes.id ?? slug(text), taken);
    options.push({ id, isRight: item.checked === true, answer: readInline(text), feedback: under });
  }
  if (!options.some(({ isRight }) => isRight)) draft.report('noRightOption', '');
  const others = body.filter((node) => !isList(node) || !lists.includes(node));
  return {
    ...writtenIn(draft),
    kind: 'question',
    key: draft.key,
    concept: draft.attributes.values.concept,
    slide: draft.attributes.values.slide,
    body: others,
    options,
  };
}

export function readTask(draft: Draft): Task {
  const body = bodyOf(draft);
  const checksIn = (node: Node) =>
    (isList(node) ? node.items.map(readItem) : []).flatMap(({ text, attributes: { values } }) =>
      values.check ? { id: values.check, label: readInline(text) } : [],
    );
  return {
    ...writtenIn(draft),
    kind: 'task',
    key: draft.key,
    track: draft.stage,
    opens: draft.attributes.values.opens,
    body: body.filter((node) => checksIn(node).length === 0),
    checks: body.flatMap(checksIn),
    written: inDivs(draft.nodes, 'written'),
  };
}

export function freeId(wanted: string, taken: ReadonlySet<string>): string {
  let id = wanted || 'untitled';
  for (let number = 2; taken.has(id); number++) id = `${wanted}-${number}`;
  return id;
}
