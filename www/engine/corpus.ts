// Counting and training: the two things that can be done with a corpus.

import type * as wasm from '../generated/engine';
import { asCount, asWord, asWords, refuseOthers, withoutUndefined } from './arguments';
import { unpackedSize } from './gzip';
import type { CorpusSource, ReadOptions, Training, TrainProgress } from './jobs';
import { coresForAJob, engine, inCrew, inOwnWorker, inTurn } from './pool';
import type { ReadNotice } from './reading/choices';
import { Space } from './space';
import type { Handle, Thread } from './thread';

/** A text, or one or more files of plain text. */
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
  constructor(
    readonly handle: Handle<wasm.Counts>,
    readonly notices: ReadNotice[],
  ) {}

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

/** The options that say how to read the text, and the rest. */
function takeReading<Options extends ReadOptions>(options: Options) {
  const { sentences, maxWords, encoding, leaveOut, leaveOutNumbers, ...rest } = options;
  return [withoutUndefined({ sentences, maxWords, encoding, leaveOut, leaveOutNumbers }), rest] as const;
}

export async function count(
  source: GivenText,
  options: CountOptions = {},
  notices: ReadNotice[] = [],
): Promise<Counts> {
  const [reading, { window, minCount, signal, ...others }] = takeReading(options);
  refuseOthers(others);
  const given = withoutUndefined({
    window: window === undefined ? undefined : asCount('window', window, 1),
    minCount: minCount === undefined ? undefined : asCount('minCount', minCount, 1),
  });
  const job = (call: Thread['call']) => call.countCorpus(source, reading, given);
  return new Counts(await inFittingWorker(source, window ?? QUICK_WINDOW, job, signal), notices);
}

/** The first sentences as the engine reads them. Without `sentences`, it reads them as the text suggests. */
export function preview(source: GivenText, reading: ReadOptions, signal?: AbortSignal) {
  return inFittingWorker(source, 1, (call) => call.previewCorpus(source, withoutUndefined(reading)), signal);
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

export async function train(
  source: GivenText,
  options: TrainOptions = {},
  notices: ReadNotice[] = [],
): Promise<Space> {
  const [reading, { probes = [], workers, onProgress, signal, ...given }] = takeReading(options);
  if (workers !== undefined) asCount('workers', workers, 1);
  const { method } = await resolveSettings(given);
  const job = {
    source,
    reading,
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
  return Space.of(await engine().readStored(stored), notices, trained);
}
