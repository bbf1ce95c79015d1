// The user's own texts, as the lab takes them in and reads them.

import type { GivenText } from '../../engine/corpus';
import { unpackedSize } from '../../engine/gzip';
import type { ReadOptions } from '../../engine/jobs';
import { engine, inOwnWorker } from '../../engine/pool';
import { changeItem, contentsOf, findItem, newItem, putItem } from '../storage/catalog';
import { describeFiles } from '../storage/database';
import { dateOf, type TextItem, type TextSurvey } from '../storage/items';
import { titleFor, typedItems } from '../storage/typed';
import { guessLanguage } from './language';
import { MAX_TEXT_LENGTH } from './setting';

export interface ChosenText {
  /** By default, its opening words. */
  title?: string;
  source: string | Blob[];
  reading: ReadOptions;
}

const PROBES = 6;
const MOST_SKIPPED = 200;

/** Common words, past the very commonest and the shortest, which are mostly grammar. */
function pickProbes(words: string[]): string[] {
  const skipped = Math.min(MOST_SKIPPED, Math.floor(words.length / 50));
  const long = words.filter((word, rank) => rank >= skipped && word.length > 4).slice(0, PROBES);
  return long.length > 1 ? long : words.slice(0, PROBES);
}

async function survey(source: GivenText, reading: ReadOptions, signal?: AbortSignal): Promise<TextSurvey> {
  const { tokens, words } = await inOwnWorker((call) => call.takeCensus(source, reading, 1), signal);
  return { words: tokens, language: guessLanguage(words), probes: pickProbes(words) };
}

function cutUp(contents: Blob, files: NonNullable<TextItem['files']>): File[] {
  let end = 0;
  return files.map(({ name, type, size }) => {
    end += size;
    return new File([contents.slice(end - size, end)], name, { type });
  });
}

export async function sourceOf({ id, text = '', files }: TextItem): Promise<string | File[]> {
  return files ? cutUp(await contentsOf(id), files) : text;
}

/** Counts the words of a text that has been typed or edited since they were last counted. */
export async function surveyText(item: TextItem, signal?: AbortSignal): Promise<void> {
  const found = await survey(await sourceOf(item), item.reading, signal);
  const now = findItem(item.id);
  if (now && dateOf(now) === dateOf(item)) changeItem(item.id, { survey: found });
}

/** One short file becomes a text that can be edited, which the small simulators can show too. */
async function simplest(source: string | Blob[]): Promise<string | Blob[]> {
  const [file, other] = typeof source === 'string' ? [] : source;
  return file && !other && (await unpackedSize(file)) <= MAX_TEXT_LENGTH ? engine().readText(file) : source;
}

/** Keeps a copy, since a File only points to the disk, and gives the new item's id. */
export async function addText(
  { title, source: given, reading }: ChosenText,
  signal?: AbortSignal,
): Promise<string> {
  const source = await simplest(given);
  const isTyped = typeof source === 'string';
  const known = typedItems('text').find(
    (item) =>
      item.text === source &&
      item.kind === 'text' &&
      JSON.stringify(item.reading) === JSON.stringify(reading),
  );
  if (known) return known.id;
  const contents = await new Blob([source].flat()).arrayBuffer();
  const body = isTyped ? { text: source } : { files: describeFiles(source) };
  const found = await survey(
    isTyped ? source : cutUp(new Blob([contents]), describeFiles(source)),
    reading,
    signal,
  );
  const item = newItem(title ?? titleFor(String(source)), contents.byteLength);
  await putItem({ ...item, ...body, kind: 'text', reading, survey: found }, isTyped ? undefined : contents);
  return item.id;
}
