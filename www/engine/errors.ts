// Errors that name their cause: in English for the page API, and as data for the interface to translate.

import type { CoreError } from '../generated/engine';

export type ErrorDetail =
  | CoreError
  | { kind: 'badOption'; name: string }
  | { kind: 'encoding'; file: string; line: number }
  | { kind: 'textTooLarge'; limit: number }
  | { kind: 'damagedArchive'; file: string }
  | { kind: 'missingPack'; name: string }
  | { kind: 'missingModel' }
  | { kind: 'network'; path: string }
  | { kind: 'storeFull' }
  | { kind: 'storeBlocked' }
  | { kind: 'crashed' }
  | { kind: 'freed' };

export class EngineError extends Error {
  constructor(
    readonly detail: ErrorDetail,
    message: string,
  ) {
    super(message);
  }
}

/** The error's detail, if it is of this kind. */
export function detailOf<Kind extends ErrorDetail['kind']>(
  error: unknown,
  kind: Kind,
): Extract<ErrorDetail, { kind: Kind }> | undefined {
  const matches = error instanceof EngineError && error.detail.kind === kind;
  return matches ? (error.detail as Extract<ErrorDetail, { kind: Kind }>) : undefined;
}

export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
