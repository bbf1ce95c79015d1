// Which worker does what.
//
// Small things share a worker. Each long or large job gets a new one: cancelling it, or running out of
// memory in it, then harms nothing else, and ending it is the only way to give WebAssembly memory back.

import { Thread } from './thread';

/** More at once would take more memory than a phone can spare. */
const MAX_JOBS = 3;

let spare: Thread | undefined;
let freeSlots = Math.min(navigator.hardwareConcurrency || 2, MAX_JOBS);
const waiting = new Set<() => void>();

type Engine = Thread['call'];

let shared: Thread | undefined;

export function startEngine(): Thread {
  if (!shared?.isRunning) shared = new Thread(true);
  return shared;
}

/** The shared worker, for quick calls. */
export const engine = (): Engine => startEngine().call;

/** Runs `job` in a worker of its own, which lives on for as long as it holds something that the job returned. */
export async function inOwnWorker<Result>(
  job: (call: Engine) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const thread = spare?.isRunning ? spare : new Thread();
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
    spare ??= new Thread();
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
