import { isToken } from '../../../library/vectors/models';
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
