// Which text the lab works on, and how much of it.

import type { GivenText } from '../../engine/corpus';
import type { ReadOptions } from '../../engine/jobs';
import { corpusParts, findPack, packCorpus, packsOf, totalOf } from '../../engine/packs';
import { type Pack, site } from '../../engine/site';
import type { LoadOptions } from '../../state/cache';
import { choice, integer, useSettings } from '../../state/settings';
import { useStore } from '../../state/store';
import { type OwnCorpus, ownCorpus } from './ownCorpus';
import { EXAMPLES, type Examples } from './probes';

/** Plain data, which is saved with each model. */
export interface LabCorpus {
  /** A pack's name, or the id of the user's text. */
  id: string;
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
const defaultCorpus = () => (corpusPack('text8') ? 'text8' : 'wikipedia');

export const corpusSettings = {
  /** A link may ask for text8 on a site that lacks it, which gets a notice of its own. */
  corpus: choice(['text8', ...packsOf('corpus').map(({ name }) => name), 'own'], defaultCorpus()),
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

export const defaultLabCorpus = () => resize(fromPack(findPack('corpus', defaultCorpus())), 0);

function fromOwn({ id, title, language, words }: OwnCorpus): LabCorpus {
  return { id, title, language, words: 0, available: words };
}

/** The corpus that the link names or, if this site or browser lacks it, the default one. */
export function useCorpus({ packsOnly = false } = {}): { corpus: LabCorpus; missing?: string } {
  const [{ corpus: name, words }] = useSettings(corpusSettings);
  const own = useStore(ownCorpus);
  const pack = corpusPack(name);
  const found = pack ? fromPack(pack) : name === 'own' && own && !packsOnly && fromOwn(own);
  if (found) return { corpus: resize(found, words) };
  const missing = name === 'own' && packsOnly ? undefined : name;
  return { corpus: defaultLabCorpus(), missing };
}

/** False for an own text that another has replaced, or a pack that this site lacks. */
export const isAtHand = (corpus: LabCorpus) => !isOwn(corpus) || ownCorpus.get()?.id === corpus.id;

export const corpusKey = ({ id, words }: LabCorpus) => `${id}/${words}`;

export function examplesFor(corpus: LabCorpus): Examples {
  const examples = EXAMPLES[corpus.language];
  const probes = isOwn(corpus) && ownCorpus.get()?.probes;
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
  const own = ownCorpus.get();
  const maxWords = corpus.words;
  if (own?.id === corpus.id) return { source: own.source, reading: { ...own.reading, maxWords } };
  const source = await packCorpus(corpus.id, maxWords, options);
  for (const { path } of corpusParts(findPack('corpus', corpus.id), maxWords)) fetched.add(path);
  return { source, reading: { maxWords } };
}
