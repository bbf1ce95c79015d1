// Runs in a worker: answers the page's calls.

import { initSync } from '../generated/engine';
import type { ErrorDetail } from '../i18n/causes';
import type { Source } from './blobs';
import { EngineError } from './errors';
import {
  type Call,
  type CallbackRef,
  type FileRef,
  type HandleRef,
  isRef,
  type Read,
  type Reply,
  type Slice,
  swapped,
} from './protocol';

type Methods = Record<string, (...args: unknown[]) => unknown>;

const handles = new Map<number, object>();
let lastHandle = 0;

const reads = new Map<number, (slice: Slice) => void>();
let lastTicket = 0;

/** A file of the page's, which sends each slice when asked. */
function borrow({ $file: file, ...about }: FileRef, ask: (read: Read) => void): Source {
  const read = async (start: number, end: number) => {
    const ticket = ++lastTicket;
    ask({ ticket, file, start, end });
    const { bytes } = await new Promise<Slice>((resolve) => reads.set(ticket, resolve));
    reads.delete(ticket);
    if (!bytes)
      throw new EngineError(
        { kind: 'changedFile', file: about.name },
        `${about.name || 'the file'} has changed or moved since it was chosen`,
      );
    return bytes;
  };
  return { ...about, slice: (start, end) => ({ arrayBuffer: () => read(start, end) }) };
}

function exportValue(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('__wbg_ptr' in value)) return value;
  handles.set(++lastHandle, value);
  return { $handle: lastHandle } satisfies HandleRef;
}

function describe(error: unknown): { message: string; detail?: ErrorDetail } {
  // Rust aborts when an allocation fails, and the browser throws a RangeError when its own does.
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    return {
      message: `the engine stopped, probably out of memory (${error.message})`,
      detail: { kind: 'crashed' },
    };
  }
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, detail: (error as { detail?: ErrorDetail }).detail };
}

async function answer(call: Call, exposed: object, memory: WebAssembly.Memory): Promise<void> {
  const { id, target, method, args } = call;
  const envelope = () => ({ id, memory: memory.buffer.byteLength });
  const send = (reply: Reply, transfer: Transferable[] = []) => self.postMessage(reply, { transfer });
  const importValue = (value: unknown) => {
    if (isRef<HandleRef>(value, '$handle')) return handles.get(value.$handle);
    if (isRef<FileRef>(value, '$file'))
      return borrow(value, (read) => send({ ...envelope(), type: 'read', ...read }));
    if (!isRef<CallbackRef>(value, '$callback')) return value;
    return (news: unknown) => send({ ...envelope(), type: 'callback', value: news });
  };
  try {
    const owner = (target === undefined ? exposed : handles.get(target)) as Methods;
    if (!owner[method]) throw new Error(`the engine has no method ${method}`);
    const value = exportValue(await owner[method](...args.map((arg) => swapped(arg, importValue))));
    if (method === 'free' && target !== undefined) handles.delete(target);
    send({ ...envelope(), type: 'result', value }, ArrayBuffer.isView(value) ? [value.buffer] : []);
  } catch (error) {
    send({ ...envelope(), type: 'error', ...describe(error) });
  }
}

export function serve(exposed: object): void {
  self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    const { memory } = initSync({ module });
    self.onmessage = ({ data }: MessageEvent<Call | Slice>) =>
      'ticket' in data ? reads.get(data.ticket)?.(data) : answer(data, exposed, memory);
  };
}
