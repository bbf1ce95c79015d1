import { EngineError, type ErrorDetail } from '../engine/errors';
import { getText } from './index';

/** One wording for each kind of error, so that a new kind fails the type check until it is translated. */
export type ErrorMessages = {
  [Kind in ErrorDetail['kind']]: (detail: Extract<ErrorDetail, { kind: Kind }>) => string;
};

/** What went wrong, in the reader's language. */
export function errorMessage(error: unknown): string {
  // This is the bundler's name for a script that did not arrive whole.
  if (error instanceof Error && error.name === 'ChunkLoadError')
    return getText().errors.network({ kind: 'network', path: '' });
  if (!(error instanceof EngineError)) return error instanceof Error ? error.message : String(error);
  const wording = getText().errors[error.detail.kind] as (detail: ErrorDetail) => string;
  return wording(error.detail);
}
