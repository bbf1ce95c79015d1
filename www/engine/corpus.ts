// Counting and training: the two things that can be done with a corpus.

import type * as wasm from '../generated/engine';
import { asCount, asEncoding, asWord, asWords, badOption, refuseOthers, withoutUndefined } from './arguments';
import { unpackedSize } from './gzip';
import type { CorpusSource, ReadOptions, Training, TrainProgress } from './jobs';
import { coresForAJob, engine, inCrew, inOwnWorker, inTurn } from './pool';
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
  /** How many cores skip-gram may use. It changes the time, never the result. */
  workers?: number;
  onProgress?: (progress: TrainProgress) => void;
  signal?: AbortSignal;
}

/** About a million words, counted in a tenth of a second. A new worker, with memory still to map, doubles that. */
const QUICK_TEXT = 6_500_000;
/** Past this window, the same text makes a matrix too large to leave in the shared worker. */
const QUICK_WINDOW = 5;

/** A text too short for block order is smaller than this, unless its words are very long. */
const WORTH_A_CREW = 800_000;
const CREW_SIZES = [8, 4, 2, 1];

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
  const { window, minCount, sentences, maxWords, encoding, signal, ...others } = options;
  refuseOthers(others);
  const reading = asReading({ sentences, maxWords, encoding });
  const given = withoutUndefined({
    window: window === undefined ? undefined : asCount('window', window, 1),
    minCount: minCount === undefined ? undefined : asCount('minCount', minCount, 1),
  });
  const files = await unzipped(asSource(source));
  const job = (call: Thread['call']) => call.countCorpus(files, reading, given);
  return new Counts(await inFittingWorker(files, window ?? QUICK_WINDOW, job, signal));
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
  const isQuick = (await sizeOf(source)) * Math.max(1, window / QUICK_WINDOW) <= QUICK_TEXT;
  signal?.throwIfAborted();
  return isQuick ? job(engine()) : inOwnWorker(job, signal);
}

async function sizeOf(source: CorpusSource): Promise<number> {
  if (typeof source === 'string') return source.length;
  return (await Promise.all([source].flat().map(unpackedSize))).reduce((sum, size) => sum + size, 0);
}

/** The settings that a run on so many words will use: these, over the method's defaults. */
export async function resolveSettings(
  given: Partial<wasm.TrainSettings>,
  words?: number,
): Promise<wasm.TrainSettings> {
  const defaults = await engine().defaultSettings({ method: given.method ?? 'skipgram', words });
  refuseOthers(Object.fromEntries(Object.entries(given).filter(([name]) => !(name in defaults))));
  const settings = { ...defaults, ...withoutUndefined(given) };
  await engine().checkSettings(settings);
  return settings;
}

export async function train(text: GivenText, options: TrainOptions = {}): Promise<Space> {
  const { sentences, maxWords, encoding, probes = [], workers, onProgress, signal, ...given } = options;
  if (workers !== undefined) asCount('workers', workers, 1);
  const source = await unzipped(asSource(text));
  const { method } = await resolveSettings(given);
  const job = {
    source,
    reading: asReading({ sentences, maxWords, encoding }),
    probes: asWords(probes),
    given: { ...withoutUndefined(given), method },
  };
  const mayShare = method === 'skipgram' && (await sizeOf(source)) >= WORTH_A_CREW;
  let trained: Training | undefined;
  const report = ({ training, ...progress }: TrainProgress & { training?: Training }) => {
    trained = training;
    onProgress?.(progress);
  };
  const run = () =>
    inCrew(
      CREW_SIZES.find((size) => size <= (mayShare ? (workers ?? coresForAJob()) : 1)) ?? 1,
      (call, ports) => call.trainToEnd({ ...job, ports }, report),
      (call, ports, worker) => call.helpTrain(ports, worker),
      signal,
    );
  const stored = await inTurn(run, signal);
  return Space.of(await engine().readStored(stored), [], trained);
}
