// The kinds of thing that the library holds, as they are stored.

import type { ReadOptions } from '../../engine/jobs';
import type { SpaceShape } from '../../generated/engine';

/** Version 1 had only vectors, with no `bytes`, and kept them in a Blob, which Safari's private windows can't store. */
export const VERSION = 2;

interface Common {
  version: 1 | typeof VERSION;
  id: string;
  /** What it is called until the user gives it a `name`. */
  title: string;
  name?: string;
  bytes: number;
  created: number;
  /** When its text was last edited. */
  changed?: number;
  /** When it went to the bin. */
  removed?: number;
}

/** Its contents are the vectors, in the engine's stored form. */
export interface VectorsItem extends Common {
  kind: 'trained' | 'file';
  shape: SpaceShape;
  /** A file's notices, or how a model was trained. */
  details: unknown;
}

export interface TextSurvey {
  words: number;
  language: 'en' | 'pt';
  probes: string[];
}

export interface TextItem extends Common {
  kind: 'text';
  /** A text that can be edited… */
  text?: string;
  /** …or else the files that its contents hold, one after another. */
  files?: { name: string; type: string; size: number }[];
  reading: ReadOptions;
  survey?: TextSurvey;
}

const LIST_FORMS = ['words', 'pairs', 'analogies', 'scores', 'questions'] as const;
export type ListForm = (typeof LIST_FORMS)[number];

export interface ListItem extends Common {
  kind: 'list';
  form: ListForm;
  text: string;
}

/** Its contents are its pictures, as JSON. */
export interface CourseItem extends Common {
  kind: 'course';
  text: string;
  /** The size of its contents, if it has any. */
  pictureBytes?: number;
  /** It came in someone's link. */
  isReceived?: boolean;
}

/** A class at the marking desk. Its text has the teacher's marks, and its contents the hand-ins, both as JSON. */
export interface ClassItem extends Common {
  kind: 'class';
  text: string;
  handInBytes: number;
}

/** Something that could not be read. It is kept for the user to save or remove. */
export interface DamagedItem extends Common {
  kind: 'damaged';
  text: string;
  /** The record that it stands for, which a newer release may be able to read. */
  stored?: unknown;
}

export type Item = VectorsItem | TextItem | ListItem | CourseItem | ClassItem | DamagedItem;

export const isVectors = (item?: Item): item is VectorsItem =>
  item?.kind === 'trained' || item?.kind === 'file';
export const isText = (item?: Item): item is TextItem => item?.kind === 'text';
export const isCourse = (item?: Item): item is CourseItem => item?.kind === 'course';

/** Zero for an item that has no contents. */
export function contentsSize(item: Item): number {
  if (isCourse(item)) return item.pictureBytes ?? 0;
  if (item.kind === 'class') return item.handInBytes;
  return isVectors(item) || (isText(item) && item.files) ? item.bytes : 0;
}

export const hasContents = (item: Item) => isVectors(item) || contentsSize(item) > 0;
export const dateOf = (item: Item) => item.changed ?? item.created;

/** `own-` began the id of the lab's one text. */
export const isItemId = (id: string) => /^(my|own)-[0-9a-z]+$/.test(id);

export const isString = (value: unknown) => typeof value === 'string';
export const isNumber = (value: unknown) => Number.isFinite(value);
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isArrayOf = (value: unknown, isValid: (one: unknown) => boolean) =>
  Array.isArray(value) && value.every(isValid);

const isFile = (file: unknown) =>
  isRecord(file) && isString(file.name) && isString(file.type) && isNumber(file.size);

const isSurvey = (survey: unknown) =>
  isRecord(survey) &&
  isNumber(survey.words) &&
  (survey.language === 'en' || survey.language === 'pt') &&
  isArrayOf(survey.probes, isString);

function hasItsParts({
  kind,
  shape,
  text,
  files,
  reading,
  survey,
  form,
  handInBytes,
}: Record<string, unknown>): boolean {
  if (kind === 'trained' || kind === 'file')
    return isRecord(shape) && isNumber(shape.words) && isNumber(shape.dimensions);
  if (kind === 'text')
    return (
      (files ? isArrayOf(files, isFile) : isString(text)) &&
      isRecord(reading) &&
      (!survey || isSurvey(survey))
    );
  return (
    isString(text) &&
    (kind === 'damaged' ||
      kind === 'course' ||
      (kind === 'class' && isNumber(handInBytes)) ||
      (kind === 'list' && LIST_FORMS.some((one) => one === form)))
  );
}

export function isItem(value: unknown): value is Item {
  if (!isRecord(value)) return false;
  const { version, id, title, name = '', bytes = 0, created, changed = 0, removed = 0 } = value;
  const isDate = (time: unknown) => typeof time === 'number' && isNumber(new Date(time).getTime());
  return (
    (version === 1 || version === VERSION) &&
    [id, title, name].every(isString) &&
    isNumber(bytes) &&
    [created, changed, removed].every(isDate) &&
    hasItsParts(value)
  );
}
