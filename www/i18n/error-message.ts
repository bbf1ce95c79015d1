import type { ErrorDetail } from './causes';
import { getText } from './index';

/** One wording for each kind of error, so that a new kind fails the type check until it is translated. */
export type ErrorMessages = {
  [Kind in ErrorDetail['kind']]: (detail: Extract<ErrorDetail, { kind: Kind }>) => string;
};

/** What went wrong, in the reader's language. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errors } = getText();
  // This is the bundler's name for a script that did not arrive whole.
  if (error.name === 'ChunkLoadError') return errors.network({ kind: 'network', path: '' });
  if (['NotReadableError', 'NotFoundError'].includes(error.name))
    return errors.changedFile({ kind: 'changedFile' });
  const { detail } = error as { detail?: ErrorDetail };
  return detail ? (errors[detail.kind] as (detail: ErrorDetail) => string)(detail) : error.message;
}
