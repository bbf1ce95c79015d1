export const STAGES = [
  'bag',
  'counts',
  'bridge',
  'pmi',
  'ppmi',
  'spectrum',
  'rebuilt',
  'maps',
  'cosines',
] as const;

export type CorpusStage = (typeof STAGES)[number];
