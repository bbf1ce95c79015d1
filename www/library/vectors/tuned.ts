import type { TrainSettings } from '../../generated/engine';

/** What "tuned" PPMI + SVD changes in the lesson's settings: chosen on text8, checked on the other two corpora. */
export const TUNED: Partial<TrainSettings> = { distanceWeighting: true, sample: 1e-3, smoothing: 0.75 };
