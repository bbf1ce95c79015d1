/** Each by its file's name. The build writes the same ones into `notebooks/`. */
export async function loadNotebooks(): Promise<Record<string, string>> {
  return JSON.parse((await import('../../generated/notebooks.txt')).default);
}
