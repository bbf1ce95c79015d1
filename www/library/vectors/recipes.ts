// A model to be trained, and how a link spells it: "skipgram", "tuned" or "cbow:window=10,epochs=2".

import { resolveSettings } from '../../engine/corpus';
import type { Documents, Method, TrainSettings } from '../../generated/engine';
import { parseNumber } from '../../state/fields';
import { toQueryValue } from '../../state/location';
import { corpusKey, type LabCorpus, MAX_WORDS, resize } from '../texts/corpora';
import { TUNED } from './tuned';

export type Setting = Exclude<keyof TrainSettings, 'method'>;
export type Changes = Partial<Omit<TrainSettings, 'method'>>;
export type Preset = Method | 'tuned';

export interface Spec {
  preset: Preset;
  changes: Changes;
  /** In place of the workbench's number of words. */
  words?: number;
}

export interface Recipe {
  /** Equal for recipes that give the same vectors. */
  key: string;
  spec: Spec;
  corpus: LabCorpus;
  settings: TrainSettings;
}

const COUNTING: Setting[] = ['minCount', 'distanceWeighting', 'sample', 'singularExponent', 'seed'];
const DESCENT: Setting[] = ['minCount', 'learningRate', 'seed'];
const PREDICTING: Setting[] = [...DESCENT, 'sample', 'negative', 'noiseExponent', 'shrinkWindow'];
const ppmi = { main: ['dimensions', 'window'], folded: ['smoothing', ...COUNTING] } satisfies Form;
const word2vec = { main: ['dimensions', 'window', 'epochs'], folded: PREDICTING } satisfies Form;

interface Form {
  main: Setting[];
  folded: Setting[];
}

/** The settings that each method reads. */
export const FORMS: Record<Preset, Form> = {
  'ppmi-svd': ppmi,
  tuned: ppmi,
  'count-svd': { ...ppmi, folded: COUNTING },
  skipgram: word2vec,
  cbow: word2vec,
  fasttext: { ...word2vec, folded: [...PREDICTING, 'shortestNgram', 'longestNgram', 'buckets'] },
  glove: { ...word2vec, folded: ['saturation', ...DESCENT] },
  lsa: { main: ['dimensions', 'documents'], folded: ['minCount', 'singularExponent', 'seed'] },
};

export const PRESETS = Object.keys(FORMS) as Preset[];
export const DOCUMENT_UNITS = ['auto', 'files', 'paragraphs', 'sentences'] as const;

export const settingsOf = (preset: Preset) => [...FORMS[preset].main, ...FORMS[preset].folded];

export function parseDocuments(raw: string): Documents | undefined {
  return (
    DOCUMENT_UNITS.find((unit) => unit === raw) ?? (/^[1-9]\d{0,7}$/.test(raw) ? Number(raw) : undefined)
  );
}

/** Ranges are left to the engine, whose refusal names the setting. */
function parseValue(name: Setting, raw: string): Changes[Setting] {
  if (name === 'documents') return parseDocuments(raw);
  if (name === 'distanceWeighting' || name === 'shrinkWindow')
    return /^[01]$/.test(raw) ? raw === '1' : undefined;
  return parseNumber(raw);
}

export function parseSpec(token: string): Spec | undefined {
  const [head, list, ...extra] = token.split(':');
  const preset = PRESETS.find((name) => name === head);
  if (!preset || extra.length > 0) return undefined;
  const spec: Spec = { preset, changes: {} };
  for (const item of list?.split(',') ?? []) {
    const [given, raw = ''] = item.split('=');
    const name = settingsOf(preset).find((setting) => setting === given);
    const value = name && parseValue(name, raw);
    if (name && value !== undefined) Object.assign(spec.changes, { [name]: value });
    else if (given === 'words' && /^[1-9]\d*$/.test(raw) && Number(raw) <= MAX_WORDS)
      spec.words = Number(raw);
    else return undefined;
  }
  return spec;
}

export function spell({ preset, changes, words }: Spec): string {
  const items = Object.entries({ ...changes, ...(words && { words }) });
  const list = items.map(([name, value]) => `${name}=${toQueryValue(value)}`).join(',');
  return list ? `${preset}:${list}` : preset;
}

export async function recipeFor(spec: Spec, whole: LabCorpus): Promise<Recipe> {
  const corpus = spec.words ? resize(whole, spec.words) : whole;
  const base = spec.preset === 'tuned' ? { ...TUNED, method: 'ppmi-svd' as const } : { method: spec.preset };
  const settings = await resolveSettings({ ...base, ...spec.changes }, corpus.words);
  const values = settingsOf(spec.preset).map((name) => settings[name]);
  return {
    key: [corpusKey(corpus), settings.method, ...values].join(' '),
    spec: spec.words ? { ...spec, words: corpus.words } : spec,
    corpus,
    settings,
  };
}

/** A method's settings on this corpus, before any change. */
export async function usualSettings(preset: Preset, corpus: LabCorpus): Promise<TrainSettings> {
  return (await recipeFor({ preset, changes: {} }, corpus)).settings;
}

/** Whether the text is so short that the defaults follow its size. */
export async function hasOwnDefaults({ words }: LabCorpus): Promise<boolean> {
  const [own, usual] = await Promise.all([resolveSettings({}, words), resolveSettings({})]);
  return own.epochs !== usual.epochs;
}
