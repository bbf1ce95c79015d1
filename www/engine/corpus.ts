// Counting and training: the two things that can be done with a corpus.

import type * as wasm from '../generated/engine';
import { asCount, asEncoding, asWord, asWords, badOption, refuseOthers, withoutUndefined } from './arguments';
import { unpackedSize } from './gzip';
import type { CorpusSource, ReadOptions, TrainProgress } from './jobs';
import { engine, inOwnWorker, inTurn } from './pool';
import { Space } from './space';
import type { Handle, Thread } from './thread';
import { unzip } from './unzip';

/** A text, or one or more text files, which may be zipped. */
export type GivenText = string | Blob | Blob[];

export interface CountOptions extends ReadOptions {
  window?: number;
  minCount?: number;
  signal?: AbortSignal;
}

export interface TrainOptions extends ReadOptions, Partial<wasm.TrainSettings> {
  /** Words whose neighbours come with the progress reports. */
  probes?: string[];
  onProgress?: (progress: TrainProgress) => void;
  signal?: AbortSignal;
}

/** About a million words, counted in a tenth of a second. A new worker, with memory still to map, doubles that. */
const QUICK_TEXT = 6_500_000;
/** Past this window, the same text makes a matrix too large to leave in the shared worker. */
const QUICK_WINDOW = 5;

export class Counts {
  constructor(readonly handle: Handle<wasm.Counts>) {}

  async summary(): Promise<wasm.CountSummary> {
    return this.handle.summary();
  }

  async cell(word: string, context: string): Promise<wasm.Cell> {
    return this.handle.cell(asWord(word), asWord(context));
  }

  /** The vocabulary, commonest first. */
  async words(): Promise<string[]> {
    return this.handle.words();
  }

  async free(): Promise<void> {
    return this.handle.free();
  }
}

function asSource(source: GivenText): GivenText {
  if (typeof source === 'string' || [source].flat().every((file) => file instanceof Blob)) return source;
  throw badOption('corpus', 'must be a string, a Blob or an array of Blobs');
}

function asReading({ sentences, maxWords, encoding }: ReadOptions): ReadOptions {
  return withoutUndefined({ sentences, maxWords, encoding: asEncoding(encoding) });
}

async function unzipped(source: GivenText): Promise<CorpusSource> {
  return typeof source === 'string' ? source : unzip([source].flat());
}

export async function count(source: GivenText, options: CountOptions = {}): Promise<Counts> {
  const defaults = await engine().defaultSettings({ method: 'ppmi-svd' });
  const { window = defaults.window, minCount = defaults.minCount, ...rest } = options;
  const { sentences, maxWords, encoding, signal, ...others } = rest;
  refuseOthers(others);
  const reading = asReading({ sentences, maxWords, encoding });
  const files = await unzipped(asSource(source));
  const job = (call: Thread['call']) =>
    call.countCorpus(files, reading, asCount('window', window, 1), asCount('minCount', minCount, 1));
  return new Counts(await inFittingWorker(files, window, job, signal));
}

/** The first sentences as the engine reads them. Without `sentences`, it reads them as the text suggests. */
export async function preview(source: GivenText, sentences?: wasm.Sentences, signal?: AbortSignal) {
  const files = await unzipped(source);
  return inFittingWorker(files, 1, (call) => call.previewCorpus(files, sentences), signal);
}

async function inFittingWorker<Result>(
  source: CorpusSource,
  window: number,
  job: (call: Thread['call']) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const sizes =
    typeof source === 'string' ? [source.length] : await Promise.all([source].flat().map(unpackedSize));
  signal?.throwIfAborted();
  const isQuick =
    sizes.reduce((sum, size) => sum + size, 0) * Math.max(1, window / QUICK_WINDOW) <= QUICK_TEXT;
  return isQuick ? job(engine()) : inOwnWorker(job, signal);
}

/** The settings that a run will use: these, over the method's defaults. */
export async function resolveSettings(given: Partial<wasm.TrainSettings>): Promise<wasm.TrainSettings> {
  const defaults = await engine().defaultSettings({ method: given.method ?? 'skipgram' });
  refuseOthers(Object.fromEntries(Object.entries(given).filter(([name]) => !(name in defaults))));
  const settings = { ...defaults, ...withoutUndefined(given) };
  await engine().checkSettings(settings);
  return settings;
}

export async function train(source: GivenText, options: TrainOptions = {}): Promise<Space> {
  const { sentences, maxWords, encoding, probes = [], onProgress, signal, ...given } = options;
  const job = {
    source: await unzipped(asSource(source)),
    reading: asReading({ sentences, maxWords, encoding }),
    probes: asWords(probes),
    settings: await resolveSettings(given),
  };
  const run = (call: Thread['call']) => call.trainToEnd(job, (progress) => onProgress?.(progress));
  const stored = await inTurn(() => inOwnWorker(run, signal), signal);
  return Space.of(await engine().readStored(stored));
}
