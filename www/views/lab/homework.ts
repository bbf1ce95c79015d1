// The workbench's settings for the homework that uses it: `linkTo('lab', HOMEWORK.windows)`.

import { site } from '../../engine/site';

const hasText8 = site.packs.some(({ name }) => name === 'text8');

/** In the embedded English corpus, "walked" is too rare for the usual minimum count. */
const minimum = hasText8 ? '' : ',minCount=5';
/** Without text8, the embedded corpus stands against a third of itself. */
const less = `words=${hasText8 ? 1_000_000 : 150_000}`;

export const HOMEWORK = {
  windows: {
    view: 'bench',
    models: [`skipgram:window=2${minimum}`, `skipgram:window=10${minimum}`],
    probes: ['walked', 'computer', 'france'],
  },
  thesaurus: { view: 'bench', models: ['ppmi-svd', 'skipgram'], show: 'frequency' },
  moreText: {
    view: 'bench',
    ...(hasText8 && { words: 3_000_000 }),
    tab: 'test',
    models: [`ppmi-svd:${less}`, 'ppmi-svd', `skipgram:${less}`, 'skipgram', 'pretrained'],
  },
} as const;
