// The workbench's settings for the homework that uses it: `exactLink('lab', HOMEWORK.windows)`.

import { defaultLabCorpus } from '../../library/texts/corpora';

const { id, words, available } = defaultLabCorpus();

/** The embedded English corpus is small, so its lists need the rarer words too. */
const minimum = id === 'text8' ? '' : ',minCount=5';

/** The lab's usual text against three times as much, or as near to that as the site's corpus allows. */
const sizes = words < available ? [words, Math.min(3 * words, available)] : [Math.round(words / 3), words];
const growing = ['ppmi-svd', 'skipgram'].flatMap((method) => sizes.map((size) => `${method}:words=${size}`));

export const HOMEWORK = {
  windows: {
    view: 'bench',
    models: [`skipgram:window=2${minimum}`, `skipgram:window=10${minimum}`],
    probes: ['aristotle', 'film', 'lincoln', 'france'],
  },
  thesaurus: { view: 'bench', models: ['ppmi-svd', 'skipgram'], show: 'frequency' },
  moreText: { view: 'bench', tab: 'test', models: [...growing, 'pretrained'] },
} as const;
