// The workbench as it was left.

import type { Query } from '../state/location';
import { withCurrent } from './following';
import { asStrings, saved } from './storage/saved';

const remembered = saved('lab-bench', 1, asStrings);

export function rememberBench({ corpus, words, models, probes }: Query): void {
  const query = JSON.stringify({ corpus, words, models, probes });
  if (query !== JSON.stringify(remembered.get())) remembered.set(JSON.parse(query));
}

/** Its size and probes belong to its corpus, so another corpus drops them. */
function lastBench(current: Query): Query {
  const last = remembered.get();
  if (current.corpus === undefined || current.corpus === last.corpus) return last;
  return last.models === undefined ? {} : { models: last.models };
}

/** The settings that lead back to it. Those that are given win. */
export function backToBench(given: Query = {}): Query {
  const wanted = withCurrent('lab', { ...given, view: 'bench' });
  return { ...lastBench(wanted), ...wanted };
}
