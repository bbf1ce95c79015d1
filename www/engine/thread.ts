// One worker, seen from the page: every engine function and method becomes a typed promise.

import { createCache } from '../state/cache';
import { nameOf } from './blobs';
import { EngineError } from './errors';
import { contents } from './gzip';
import {
  type Call,
  type FileRef,
  type HandleRef,
  isRef,
  type Read,
  type Reply,
  type Slice,
  swapped,
} from './protocol';
import type { exposed as reader } from './reading/worker';
import { fetchFile, site } from './site';
import type { exposed as worker } from './worker';

/** What each kind of worker can be asked. */
export interface Programs {
  worker: typeof worker;
  reader: typeof reader;
}

type Remote<Value> = Value extends { free(): void } ? Handle<Value> : Value;

/** An object in a worker's memory. Free it when done; if it is forgotten, garbage collection does. */
export type Handle<Target> = {
  [Name in keyof Target]: Target[Name] extends (...args: infer Args) => infer Result
    ? (...args: { [At in keyof Args]: Remote<Args[At]> }) => Promise<Remote<Awaited<Result>>>
    : never;
};

interface Pending {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  callback?: (news: unknown) => void;
  files: Blob[];
}

const scripts = createCache<string>();
const modules = createCache<WebAssembly.Module>();

/** Workers start from a Blob, so that they run the very bytes that were checked, and run from a disk too. */
const loadScript = (program: keyof Programs) =>
  scripts.get(program, async () => {
    const script = await contents(await fetchFile(site[program]));
    return URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  });
const loadModule = (program: keyof Programs) =>
  modules.get(program, async () =>
    WebAssembly.compile(
      await contents(await fetchFile(program === 'reader' ? site.readerEngine : site.engine)),
    ),
  );

const places = new WeakMap<object, { thread: object; id: number }>();
const forgotten = new FinalizationRegistry<() => void>((free) => free());

/** WebAssembly memory in bytes, summed over the running workers. */
export const memory = { now: 0, peak: 0 };

export class Thread<Program extends keyof Programs = 'worker'> {
  /** The engine's top-level functions and jobs. */
  readonly call = this.proxy() as Handle<Programs[Program]>;
  private readonly worker: Promise<Worker | undefined>;
  private readonly pending = new Map<number, Pending>();
  private readonly handles = new Set<number>();
  private lastCall = 0;
  private bytes = 0;
  private ended?: { reason: unknown };

  /** A thread that is not `permanent` ends with its last handle, which is how its memory is given back. */
  constructor(
    program: Program,
    private readonly permanent = false,
  ) {
    this.worker = this.start(program);
  }

  get isRunning(): boolean {
    return !this.ended;
  }

  /** Ends the worker at once, in the middle of whatever it is doing. */
  stop(reason: unknown = freed()): void {
    if (this.ended) return;
    this.ended = { reason };
    this.worker.then((worker) => worker?.terminate());
    this.account(0);
    for (const { reject } of this.pending.values()) reject(reason);
    this.pending.clear();
  }

  stopIfEmpty(): void {
    if (!this.permanent && this.handles.size === 0) this.stop();
  }

  private async start(program: Program): Promise<Worker | undefined> {
    try {
      const [script, module] = await Promise.all([loadScript(program), loadModule(program)]);
      const worker = new Worker(script);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        // A worker that was never allowed to start gives no message.
        const crash =
          event.message && new EngineError({ kind: 'crashed' }, `the engine stopped (${event.message})`);
        this.stop(crash || blocked('its worker was refused'));
      };
      worker.postMessage(module);
      return worker;
    } catch (error) {
      this.stop(
        error instanceof WebAssembly.CompileError || error instanceof DOMException ? blocked(error) : error,
      );
      return undefined;
    }
  }

  private proxy(target?: number): object {
    const proxy: object = new Proxy(
      {},
      {
        // With a `then`, promises would take the handle for one of their own.
        get: (_, method) =>
          typeof method === 'string' && method !== 'then' && method !== 'toJSON'
            ? (...args: unknown[]) => this.send(target, method, args)
            : undefined,
      },
    );
    if (target !== undefined) {
      this.handles.add(target);
      places.set(proxy, { thread: this, id: target });
      forgotten.register(proxy, this.send.bind(this, target, 'free', []));
    }
    return proxy;
  }

  private async send(target: number | undefined, method: string, args: unknown[]): Promise<unknown> {
    const isGone = target !== undefined && !this.handles.has(target);
    if (method === 'free' && target !== undefined) {
      this.handles.delete(target);
      if (this.pending.size === 0) this.stopIfEmpty();
      if (isGone || this.ended) return;
    }
    if (this.ended) throw this.ended.reason;
    if (isGone) throw freed();
    const files: Blob[] = [];
    const ports: MessagePort[] = [];
    const wired = args.map((arg) => swapped(arg, (value) => this.toWire(value, files, ports)));
    const call: Call = { id: ++this.lastCall, target, method, args: wired };
    const callback = args.find((arg) => typeof arg === 'function') as Pending['callback'];
    return new Promise((resolve, reject) => {
      this.pending.set(call.id, { resolve, reject, callback, files });
      this.worker.then((worker) => worker?.postMessage(call, ports)).catch(reject);
    }).finally(() => {
      this.pending.delete(call.id);
      if (method === 'free') this.stopIfEmpty();
    });
  }

  private toWire(value: unknown, files: Blob[], ports: MessagePort[]): unknown {
    if (value instanceof MessagePort) ports.push(value);
    if (value instanceof Blob) {
      const { size, type } = value;
      return { $file: files.push(value) - 1, size, type, name: nameOf(value) } satisfies FileRef;
    }
    if (typeof value === 'function') return { $callback: true };
    const place = places.get(value as object);
    if (!place) return value;
    if (place.thread !== this) throw new Error('a handle can only be used in the worker that made it');
    return { $handle: place.id } satisfies HandleRef;
  }

  private receive(reply: Reply): void {
    const pending = this.pending.get(reply.id);
    if (!pending) return;
    this.account(reply.memory);
    if (reply.type === 'callback') pending.callback?.(reply.value);
    else if (reply.type === 'read') void this.read(pending.files, reply);
    else if (reply.type === 'error') pending.reject(toError(reply));
    else
      pending.resolve(
        isRef<HandleRef>(reply.value, '$handle') ? this.proxy(reply.value.$handle) : reply.value,
      );
  }

  private async read(files: Blob[], { ticket, file, start, end }: Read): Promise<void> {
    const slice: Slice = {
      ticket,
      bytes: await files[file]
        ?.slice(start, end)
        .arrayBuffer()
        .catch(() => undefined),
    };
    (await this.worker)?.postMessage(slice, slice.bytes ? [slice.bytes] : []);
  }

  private account(bytes: number): void {
    memory.now += bytes - this.bytes;
    memory.peak = Math.max(memory.peak, memory.now);
    this.bytes = bytes;
  }
}

function freed(): EngineError {
  return new EngineError({ kind: 'freed' }, 'this object has been freed');
}

function blocked(cause: unknown): EngineError {
  return new EngineError({ kind: 'engineBlocked' }, `the browser would not start the engine (${cause})`);
}

function toError({ message, detail }: Extract<Reply, { type: 'error' }>): Error {
  return detail ? new EngineError(detail, message) : new Error(message);
}
