// The workbench's settings for the homework that uses it: `exactLink('lab', homeworkIn('en').windows)`.

import { defaultLabCorpus, type LabCorpus } from '../../library/texts/corpora';

const PROBES = {
  en: ['aristotle', 'film', 'lincoln', 'france'],
  pt: ['teatro', 'médico', 'deputado', 'igreja'],
};

export function homeworkIn(language: LabCorpus['language']) {
  const { id, words, available } = defaultLabCorpus(language);
  // The embedded English corpus is small, so its lists need the rarer words too.
  const minimum = id === 'wikipedia' ? ',minCount=5' : '';
  // The lab's usual text against three times as much, or as near to that as the site's corpus allows.
  const sizes =
    id === 'text8' && words < available
      ? [words, Math.min(3 * words, available)]
      : [Math.round(words / 3), words];
  const growing = ['ppmi-svd', 'skipgram'].flatMap((method) =>
    sizes.map((size) => `${method}:words=${size}`),
  );
  const bench = { view: 'bench', corpus: id };
  return {
    windows: {
      ...bench,
      models: [`skipgram:window=2${minimum}`, `skipgram:window=10${minimum}`],
      probes: PROBES[language],
    },
    thesaurus: { ...bench, models: ['ppmi-svd', 'skipgram'], show: 'frequency' },
    moreText: { ...bench, tab: 'test', models: [...growing, 'pretrained'] },
  };
}
