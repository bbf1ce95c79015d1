// The workbench's settings for the homework that uses it: `linkTo('lab', HOMEWORK.windows)`.

export const HOMEWORK = {
  windows: {
    view: 'bench',
    models: ['skipgram:window=2', 'skipgram:window=10'],
    probes: ['walked', 'computer', 'france'],
  },
  thesaurus: { view: 'bench', models: ['ppmi-svd', 'skipgram'], show: 'frequency' },
  moreText: {
    view: 'bench',
    corpus: 'text8',
    words: 3_000_000,
    tab: 'test',
    models: ['ppmi-svd:words=1000000', 'ppmi-svd', 'skipgram:words=1000000', 'skipgram', 'pretrained'],
  },
} as const;
