// Which worker does what.
//
// Small things share a worker. Each long or large job gets a new one: cancelling it, or running out of
// memory in it, then harms nothing else, and ending it is the only way to give WebAssembly memory back.

import type { Ports } from './jobs';
import { type Programs, Thread } from './thread';

/** More at once would take more memory than a phone can spare. */
const MAX_JOBS = 3;

const CORES = navigator.hardwareConcurrency || 2;
const SLOTS = Math.min(CORES, MAX_JOBS);

let freeSlots = SLOTS;
const waiting = new Set<() => void>();

type Engine = Thread['call'];

let shared: Thread | undefined;

export function startEngine(): Thread {
  if (!shared?.isRunning) shared = new Thread('worker', true);
  return shared;
}

/** The shared worker, for quick calls. */
export const engine = (): Engine => startEngine().call;

function ownWorkers<Program extends keyof Programs>(program: Program) {
  let spare: Thread<Program> | undefined;
  return async <Result>(
    job: (call: Thread<Program>['call']) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> => {
    signal?.throwIfAborted();
    const thread = spare?.isRunning ? spare : new Thread(program);
    spare = undefined;
    const cancel = () => thread.stop(signal?.reason);
    signal?.addEventListener('abort', cancel);
    try {
      const result = await job(thread.call);
      thread.stopIfEmpty();
      return result;
    } catch (error) {
      thread.stop();
      throw error;
    } finally {
      signal?.removeEventListener('abort', cancel);
      // Starting a worker takes some tens of milliseconds, so the next job finds one ready.
      spare ??= new Thread(program);
    }
  };
}

/** Runs `job` in a worker of its own, which lives on for as long as it holds something that the job returned. */
export const inOwnWorker = ownWorkers('worker');
/** The same, in a worker that reads the user's files. */
export const inReader = ownWorkers('reader');

/** A fair share of the cores for a job that has its turn. */
export const coresForAJob = () => Math.max(1, CORES / (SLOTS - freeSlots + waiting.size));

/**
 * Runs each of `size` jobs in a worker of its own, with a port to each of the others, and returns the first one's
 * result. If one fails, all are stopped.
 */
export async function inCrew<Result>(
  size: number,
  lead: (call: Engine, ports: Ports) => Promise<Result>,
  help: (call: Engine, ports: Ports, worker: number) => Promise<unknown>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const crew: Ports[] = [];
  while (crew.length < size) {
    const ports: Ports = crew.map((earlier) => {
      const { port1, port2 } = new MessageChannel();
      earlier[crew.length] = port1;
      return port2;
    });
    crew.push([...ports, undefined]);
  }
  const [first = [], ...others] = crew;
  const all = new AbortController();
  const cancel = () => all.abort(signal?.reason);
  signal?.addEventListener('abort', cancel);
  const leading = inOwnWorker((call) => lead(call, first), all.signal);
  others.forEach((ports, at) => {
    inOwnWorker((call) => help(call, ports, at + 1), all.signal).catch((error: unknown) => all.abort(error));
  });
  try {
    return await leading;
  } finally {
    signal?.removeEventListener('abort', cancel);
    all.abort();
  }
}

/** Waits for a free core before running `job`. */
export async function inTurn<Result>(job: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  signal?.throwIfAborted();
  if (freeSlots > 0) freeSlots--;
  else await nextSlot(signal);
  try {
    return await job();
  } finally {
    const [next] = waiting;
    if (next) next();
    else freeSlots++;
  }
}

function nextSlot(signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const wake = () => {
      waiting.delete(wake);
      resolve();
    };
    waiting.add(wake);
    signal?.addEventListener('abort', () => waiting.delete(wake) && reject(signal.reason), { once: true });
  });
}
