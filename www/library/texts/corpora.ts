// Which text the lab works on, and how much of it.

import type { GivenText } from '../../engine/corpus';
import type { ReadOptions } from '../../engine/jobs';
import { corpusParts, findPack, packCorpus, packsOf, totalOf } from '../../engine/packs';
import { type Pack, site } from '../../engine/site';
import type { LoadOptions } from '../../state/cache';
import { type Field, integer, useSettings } from '../../state/settings';
import { findItem, missingItem, useItems } from '../storage/catalog';
import { isItemId, isText, type TextItem } from '../storage/items';
import { sourceOf } from './own';
import { EXAMPLES, type Examples } from './probes';
import { defaultCorpus, ownTextNamed } from './setting';

/** Plain data, which is saved with each model. */
export interface LabCorpus {
  /** A pack's name, or the id of the user's text. */
  id: string;
  /** For an own text that has been edited: when. */
  revision?: number;
  title: string;
  language: 'en' | 'pt';
  /** How many of its first words are used… */
  words: number;
  /** …of those that there are. */
  available: number;
}

export const LESSON_WORDS = 1_000_000;
export const MAX_WORDS = 50_000_000;

const corpusPack = (name: string) => packsOf('corpus').find((pack) => pack.name === name);

/** A link may ask for text8 on a site that lacks it, or for a text of another browser, which get notices of their own. */
const corpus: Field<string> = {
  fallback: defaultCorpus(),
  parse: (name) => (corpusPack(name) || isItemId(name) || ['text8', 'own'].includes(name) ? name : undefined),
};

export const corpusSettings = {
  corpus,
  /** 0 is the lesson's million for text8, and all of any other corpus. */
  words: integer(0, MAX_WORDS, 0),
};

export const isOwn = (corpus: LabCorpus) => !corpusPack(corpus.id);

export function resize(corpus: LabCorpus, words: number): LabCorpus {
  const usual = corpus.id === 'text8' ? LESSON_WORDS : corpus.available;
  return { ...corpus, words: Math.min(words || usual, corpus.available) };
}

function fromPack({ name, title, language, parts }: Pack): LabCorpus {
  return { id: name, title, language, words: 0, available: totalOf(parts, 'words') };
}

export const defaultLabCorpus = (language: LabCorpus['language'] = 'en') =>
  resize(fromPack(findPack('corpus', language === 'pt' ? 'machado' : defaultCorpus())), 0);

interface Chosen {
  corpus: LabCorpus;
  /** What the link names, if this site or browser lacks it. The default corpus stands in. */
  missing?: string;
  /** An own text that has to be surveyed before it can be the corpus. */
  unsurveyed?: TextItem;
}

export function useCorpus({ packsOnly = false } = {}): Chosen {
  const [{ corpus: name, words }] = useSettings(corpusSettings);
  useItems();
  const pack = corpusPack(name);
  if (pack) return { corpus: resize(fromPack(pack), words) };
  if (packsOnly) return { corpus: defaultLabCorpus(), missing: name === 'text8' ? name : undefined };
  const own = ownTextNamed(name);
  if (!own?.survey) return { corpus: defaultLabCorpus(), missing: own ? undefined : name, unsurveyed: own };
  const { id, changed: revision, title, survey } = own;
  const whole = {
    id,
    revision,
    title: own.name ?? title,
    language: survey.language,
    words: 0,
    available: survey.words,
  };
  return { corpus: resize(whole, words) };
}

function ownTextOf({ id, revision }: LabCorpus): TextItem | undefined {
  const item = findItem(id);
  return isText(item) && item.changed === revision ? item : undefined;
}

/** False for an own text that has been edited or removed, or a pack that this site lacks. */
export const isAtHand = (corpus: LabCorpus) => !isOwn(corpus) || ownTextOf(corpus) !== undefined;

export const corpusKey = ({ id, revision, words }: LabCorpus) =>
  `${id}${revision ? `@${revision}` : ''}/${words}`;

export function examplesFor(corpus: LabCorpus): Examples {
  const examples = EXAMPLES[corpus.language];
  const probes = ownTextOf(corpus)?.survey?.probes;
  if (!probes) return examples;
  const pairs = probes.slice(1).map((word, at) => [probes[at] ?? word, word] as const);
  return { ...examples, probes, pairs, topics: probes };
}

const fetched = new Set<string>();

/** What using this corpus would still have to fetch. */
export function bytesToFetch(corpus: LabCorpus): number {
  const pack = corpusPack(corpus.id);
  const parts = pack && !site.singleFile ? corpusParts(pack, corpus.words) : [];
  return totalOf(
    parts.filter(({ path }) => !fetched.has(path)),
    'bytes',
  );
}

/** Whether it would take more than the download that the lab starts with anyway. */
export function isLargeDownload(corpus: LabCorpus): boolean {
  return bytesToFetch(corpus) > bytesToFetch(resize(corpus, 0));
}

export async function readingOf(
  corpus: LabCorpus,
  options: LoadOptions = {},
): Promise<{ source: GivenText; reading: ReadOptions }> {
  const own = ownTextOf(corpus);
  const maxWords = corpus.words;
  if (own) return { source: await sourceOf(own), reading: { ...own.reading, maxWords } };
  if (isItemId(corpus.id)) throw missingItem(corpus.id, 'text');
  const source = await packCorpus(corpus.id, maxWords, options);
  for (const { path } of corpusParts(findPack('corpus', corpus.id), maxWords)) fetched.add(path);
  return { source, reading: { maxWords } };
}
