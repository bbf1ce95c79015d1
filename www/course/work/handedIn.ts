// Reading a file that was handed in. It is somebody else's, so only its answers are taken, and each is checked for its type.

import { markedEncoding, type Source } from '../../engine/blobs';
import { contents } from '../../engine/gzip';
import { isRecord, isString } from '../../library/storage/items';
import { asString, asStrings } from '../../library/storage/saved';

export const FORMAT = 'tiquira-work';
export const VERSION = 2;

const MAX_HAND_IN_BYTES = 5_000_000;

export interface CheckAnswer {
  id: string;
  answer: string;
  vectors: string;
  /** What the student was told. Marking never uses it. */
  right?: boolean;
  numbered: boolean;
  setup?: string;
}

/** `key` is where the student's browser kept it. */
interface Answered<Answer> {
  id: string;
  key: string;
  answer: Answer;
}

/** With only what has been answered. */
export interface HandedIn {
  /** Its path among the files that were given. */
  file: string;
  version: number;
  name: string;
  number: string;
  writer: string;
  /** In milliseconds, and 0 if it doesn't say. */
  saved: number;
  /** The title of a teacher's course. */
  course?: string;
  quiz: Answered<string[]>[];
  checks: CheckAnswer[];
  written: Answered<string>[];
  lab: Record<string, string>;
  predictions: Record<string, string>;
}

export type Unreadable = 'empty' | 'tooLarge' | 'cutOff' | 'foreign' | 'newer' | 'damagedArchive';

const recordsIn = (list: unknown) => (Array.isArray(list) ? list.filter(isRecord) : []);
const hasText = ({ answer }: { answer: string }) => answer.trim() !== '';
const named = ({ id, key = id }: Record<string, unknown>) => ({ id: asString(id), key: asString(key) });

function fromJson(json: Record<string, unknown>, file: string): HandedIn {
  const [tasks, lab] = [recordsIn(json.homework), Object(json.lab)];
  const quiz = [json.quiz, Object(json.advanced).quiz].flatMap(recordsIn).map((question) => ({
    ...named(question),
    answer: recordsIn(question.attempts).map(({ id }) => asString(id)),
  }));
  const checks = tasks
    .flatMap(({ checks }) => recordsIn(checks))
    .map(({ id, answer, right, vectors, numbered, setup }) => ({
      id: asString(id),
      answer: asString(answer),
      vectors: asString(vectors ?? json.vectors),
      right: typeof right === 'boolean' ? right : undefined,
      numbered: numbered === true,
      setup: isString(setup) ? setup : undefined,
    }));
  const writtenIn = (list: unknown) =>
    recordsIn(list)
      .map((one) => ({ ...named(one), answer: asString(one.answer) }))
      .filter(hasText);
  return {
    file,
    version: Number(json.version),
    name: asString(json.name).normalize().trim(),
    number: asString(json.number).trim(),
    writer: asString(json.writer),
    saved: Date.parse(asString(json.saved)) || 0,
    course: isString(json.course) ? json.course : undefined,
    quiz: quiz.filter(({ answer }) => answer.length > 0),
    checks: checks.filter(hasText),
    written: writtenIn(tasks),
    lab: Object.fromEntries(writtenIn(lab.written).map(({ id, answer }) => [id, answer])),
    predictions: asStrings(lab.predictions),
  };
}

export async function readHandedIn(given: Source, file: string): Promise<HandedIn | Unreadable> {
  const bytes = await contents(given, MAX_HAND_IN_BYTES + 1).catch(() => undefined);
  if (!bytes) return 'damagedArchive';
  const text = new TextDecoder(markedEncoding(bytes)).decode(bytes).trim();
  if (!text.startsWith('{')) return text ? 'foreign' : 'empty';
  if (bytes.length > MAX_HAND_IN_BYTES) return 'tooLarge';
  let json: Record<string, unknown>;
  try {
    json = JSON.parse(text);
  } catch {
    return text.includes(FORMAT) ? 'cutOff' : 'foreign';
  }
  if (json.format !== FORMAT) return 'foreign';
  if (Number(json.version) > VERSION) return 'newer';
  return Number(json.version) >= 1 && Array.isArray(json.quiz) ? fromJson(json, file) : 'cutOff';
}
