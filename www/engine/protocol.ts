// The messages between the page and a worker.

import type { ErrorDetail } from './errors';

/** Stands in for an object that lives in a worker's WebAssembly memory. */
export interface HandleRef {
  $handle: number;
}

/** Stands in for a function that the worker may call while it works. */
export interface CallbackRef {
  $callback: true;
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
  | { type: 'error'; message: string; detail?: ErrorDetail }
);

export function isRef<Ref extends HandleRef | CallbackRef>(value: unknown, key: keyof Ref): value is Ref {
  return typeof value === 'object' && value !== null && key in value;
}
