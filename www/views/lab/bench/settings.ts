import { asStrings, saved } from '../../../library/storage/saved';
import { isToken } from '../../../library/vectors/models';
import type { Query } from '../../../state/location';
import { choice, type Field, wordList } from '../../../state/settings';
import { MAX_WORDS_TYPED } from '../figures/WordsField';

export const MAX_MODELS = 16;
export const TABS = ['neighbours', 'test', 'seeds', 'corpus', 'methods'] as const;

const list = wordList(['ppmi-svd', 'skipgram'], MAX_MODELS);

const models: Field<readonly string[]> = {
  ...list,
  parse(raw) {
    const tokens = list.parse(raw);
    return tokens?.every(isToken) ? [...new Set(tokens)] : undefined;
  },
};

export const benchSettings = {
  models,
  /** Empty for the corpus's own. */
  probes: wordList([], MAX_WORDS_TYPED),
  tab: choice(TABS, 'neighbours'),
};

const remembered = saved('lab-bench', 1, asStrings);

export function rememberBench({ corpus, words, models, probes }: Query): void {
  const query = JSON.stringify({ corpus, words, models, probes });
  if (query !== JSON.stringify(remembered.get())) remembered.set(JSON.parse(query));
}

/** The workbench as it was left. Its size and probes belong to its corpus, so another corpus drops them. */
export function lastBench(current: Query): Query {
  const last = remembered.get();
  if (current.corpus === undefined || current.corpus === last.corpus) return last;
  return last.models === undefined ? {} : { models: last.models };
}
