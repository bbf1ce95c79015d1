// How a model was trained, which its item keeps as its details.

import type { Health } from '../../generated/engine';
import { type Item, isArrayOf, isNumber, isRecord, isString } from '../storage/items';
import { PRESETS, type Recipe } from './recipes';

/** Version 1 has no health, and its recipes would now give other vectors. */
export const DETAILS_VERSION = 2;

/** The loss at each fraction of a run. */
export interface Curve {
  fractions: number[];
  losses: number[];
}

export interface Training extends Recipe {
  version: 1 | typeof DETAILS_VERSION;
  health?: Health;
  curve: Curve;
  seconds: number;
  wordsPerSecond?: number;
}

function isTraining(details: unknown): details is Training {
  const { version, key, spec, corpus, settings, curve } = Object(details);
  return (
    (version === 1 || version === DETAILS_VERSION) &&
    [key, corpus?.id, corpus?.title].every(isString) &&
    isNumber(corpus.words) &&
    ['en', 'pt'].includes(corpus.language) &&
    PRESETS.includes(spec?.preset) &&
    [spec.changes, settings].every(isRecord) &&
    isArrayOf(curve?.fractions, isNumber) &&
    Array.isArray(curve.losses)
  );
}

/** A model whose details can't be read is still a set of vectors. */
export function trainingOf(item: Item | undefined): Training | undefined {
  return item?.kind === 'trained' && isTraining(item.details) ? item.details : undefined;
}
