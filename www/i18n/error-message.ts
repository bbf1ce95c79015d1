/** What went wrong, for the reader. */
export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
