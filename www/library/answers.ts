// The student's answers. Each change is written at once and reaches the other tabs.

import { jsonrepair } from 'jsonrepair';
import { hashOf } from '../state/hash';
import { askToKeep } from './storage/browser';
import { isArrayOf, isString } from './storage/items';
import { asRecordOf, asString, asStrings, saved } from './storage/saved';

export interface Work {
  name: string;
  /** The student's number at their school, if they gave one. */
  number: string;
  /** Drawn at random, to tell two students of one name apart. */
  writer: string;
  /** For each question, the options tried, in order. */
  quiz: Record<string, string[]>;
  /** What has been typed in each field of the homework… */
  homework: Record<string, string>;
  /** …and what its check said, until it is edited. */
  checked: Record<string, boolean>;
  /** The pack that each check was last run on. Where there is none, it was the site's English one. */
  vectors: Record<string, string>;
  /** The checks that were answered in the version that the student's number chooses. */
  numbered: Record<string, boolean>;
  /** Stands for the answers that the last saved file holds. */
  inFile: string;
}

const asFlags = asRecordOf<boolean>((flag) => typeof flag === 'boolean');

function asWork(stored: unknown): Work {
  const { name, number, writer, quiz, homework, checked, vectors, numbered, inFile } = Object(stored);
  return {
    name: asString(name),
    number: asString(number),
    writer: asString(writer),
    quiz: asRecordOf<string[]>((tried) => isArrayOf(tried, isString))(quiz),
    homework: asStrings(homework),
    checked: asFlags(checked),
    vectors: asStrings(vectors),
    numbered: asFlags(numbered),
    inFile: asString(inFile),
  };
}

export const work = saved('work', 1, asWork, jsonrepair);

/** What has been written at the end of each lab. */
export const labAnswers = saved('lab-answers', 1, asStrings, jsonrepair);

/** The option last chosen for each of the labs' predictions. */
export const labPredictions = saved('lab-predictions', 1, asStrings, jsonrepair);

for (const answers of [work, labAnswers, labPredictions]) answers.subscribe(askToKeep);

export function changeWork(change: (current: Work) => Partial<Work>) {
  work.set({ ...work.get(), ...change(work.get()) });
}

export const allAnswers = () => ({
  work: work.get(),
  lab: labAnswers.get(),
  predictions: labPredictions.get(),
});

export function setAnswers({ work: answers, lab, predictions }: ReturnType<typeof allAnswers>): void {
  work.set(answers);
  labAnswers.set(lab);
  labPredictions.set(predictions);
}

export function ownWriter(): string {
  if (!work.get().writer)
    changeWork(() => ({ writer: crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) }));
  return work.get().writer;
}

const withoutBlanks = asRecordOf<string>((text) => isString(text) && text.trim() !== '');

/** Empty while nothing is answered. */
export function digestOfAnswers(): string {
  const { quiz, homework } = work.get();
  const entries = [quiz, ...[homework, labAnswers.get(), labPredictions.get()].map(withoutBlanks)].flatMap(
    Object.entries,
  );
  return entries.length > 0 ? hashOf(JSON.stringify(entries.sort())).toString(36) : '';
}

export const hasUnsavedAnswers = () => ![work.get().inFile, ''].includes(digestOfAnswers());

/** Where both have something, `join` decides. */
function merged<T>(ours: Record<string, T>, theirs: Record<string, T>, join: (a: T, b: T, key: string) => T) {
  const joined = Object.entries(ours).map(([key, own]) => [
    key,
    Object.hasOwn(theirs, key) ? join(own, theirs[key] as T, key) : own,
  ]);
  return { ...theirs, ...Object.fromEntries(joined) } as Record<string, T>;
}

/** Two drafts of one written answer both stay, unless one has all of the other. */
const bothDrafts = (ours: string, theirs: string) =>
  ours.includes(theirs) ? ours : theirs.includes(ours) ? theirs : `${ours}\n\n${theirs}`;

/** Adds what `allAnswers` gave elsewhere to what is here. A check holds one answer, and the one here stays. */
export function fillInAnswers(answers: unknown, isWritten = (_key: string) => false): void {
  const given = Object(answers);
  const theirs = asWork(given.work);
  labAnswers.set(merged(withoutBlanks(labAnswers.get()), withoutBlanks(given.lab), bothDrafts));
  labPredictions.set({ ...asStrings(given.predictions), ...labPredictions.get() });
  changeWork((ours) => {
    const homework = merged(
      withoutBlanks(ours.homework),
      withoutBlanks(theirs.homework),
      (own, other, key) => (isWritten(key) ? bothDrafts(own, other) : own),
    );
    const ofTheirs = <T>(facts: Record<string, T>) =>
      Object.fromEntries(Object.entries(facts).filter(([id]) => homework[id] === theirs.homework[id]));
    return {
      name: ours.name || theirs.name,
      number: ours.number || theirs.number,
      writer: ours.name && ours.name !== theirs.name ? ours.writer : theirs.writer || ours.writer,
      quiz: merged(ours.quiz, theirs.quiz, (own, other) => [...new Set([...own, ...other])]),
      homework,
      checked: { ...ofTheirs(theirs.checked), ...ours.checked },
      vectors: { ...ofTheirs(theirs.vectors), ...ours.vectors },
      numbered: { ...ours.numbered, ...ofTheirs(theirs.numbered) },
    };
  });
}
