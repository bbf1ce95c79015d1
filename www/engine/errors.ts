// Errors that name their cause: in English for the page API, and as data for the interface to translate.

import type { ErrorDetail } from '../i18n/causes';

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
  // Inside a worker, the core's errors are plain ones that have a detail.
  const { detail } = (error ?? {}) as Partial<EngineError>;
  return detail?.kind === kind ? (detail as Extract<ErrorDetail, { kind: Kind }>) : undefined;
}

/** The same error, naming the file that it is about. */
export function inFile(file: string, error: unknown): unknown {
  const { detail, message } = error as Partial<EngineError>;
  return file && detail && !detail.file ? new EngineError({ ...detail, file }, `${file}: ${message}`) : error;
}

export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
