// The messages between the page and a worker.

import type { ErrorDetail } from '../i18n/causes';

/** Stands in for an object that lives in a worker's WebAssembly memory. */
export interface HandleRef {
  $handle: number;
}

/** Stands in for a function that the worker may call while it works. */
export interface CallbackRef {
  $callback: true;
}

/** Stands in for a Blob, which stays in the page. */
export interface FileRef {
  $file: number;
  size: number;
  type: string;
  name?: string;
}

/** A worker asks for part of one of a call's files… */
export interface Read {
  ticket: number;
  file: number;
  start: number;
  end: number;
}

/** …and the page answers. */
export interface Slice {
  ticket: number;
  /** Missing if the file could not be read. */
  bytes?: ArrayBuffer;
}

export interface Call {
  id: number;
  /** The handle whose method is called; none for a top-level function. */
  target?: number;
  method: string;
  args: unknown[];
}

export type Reply = { id: number; memory: number } & (
  | { type: 'result'; value: unknown }
  | { type: 'callback'; value: unknown }
  | ({ type: 'read' } & Read)
  | { type: 'error'; message: string; detail?: ErrorDetail }
);

export function isRef<Ref extends HandleRef | CallbackRef | FileRef>(
  value: unknown,
  key: keyof Ref,
): value is Ref {
  return typeof value === 'object' && value !== null && key in value;
}

/** A copy of some arguments in which `swap` has replaced values, however deep in arrays and plain objects. */
export function swapped(value: unknown, swap: (value: unknown) => unknown): unknown {
  const other = swap(value);
  if (other !== value || typeof value !== 'object' || value === null) return other;
  if (Array.isArray(value)) return value.map((item) => swapped(item, swap));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, swapped(item, swap)]));
}
