/** A table of this many rows fits the screen whole. */
const ROWS_IN_VIEW = 20;

/** A table's rows with their numbers. When it has to scroll, those that matter are moved up into view. */
export function inViewFirst<Row>(rows: readonly Row[], matter: readonly number[]): [number, Row][] {
  const rank = ([at]: [number, Row]) => Number(rows.length > ROWS_IN_VIEW && !matter.includes(at));
  return [...rows.entries()].sort((a, b) => rank(a) - rank(b));
}
