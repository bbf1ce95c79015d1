// What models and corpora are called, in the reader's language.

import { getText } from '../../i18n';
import { significant } from '../../i18n/format';
import { findItem } from '../storage/catalog';
import type { Item } from '../storage/items';
import type { LabCorpus } from '../texts/corpora';
import { type Changes, FORMS, type Recipe, type Setting, type Spec } from './recipes';
import { trainingOf } from './training';

export function corpusName({ id, title, words }: LabCorpus): string {
  return `${findItem(id)?.name ?? title}, ${getText().models.words(words)}`;
}

function describeSetting(name: Setting, value: Changes[Setting]): string {
  const t = getText().models;
  if (name === 'documents' && typeof value === 'number') return t.blocksOf(value);
  if (typeof value === 'number') return `${t.settings[name]}\u00a0${significant(value, 10)}`;
  return `${t.settings[name]}: ${typeof value === 'string' ? t.units[value] : value ? t.on : t.off}`;
}

export function specName({ preset, changes, words }: Spec): string {
  const t = getText().models;
  const notes = Object.entries(changes).map(([name, value]) => describeSetting(name as Setting, value));
  return [t.methods[preset].name, ...notes, ...(words ? [t.words(words)] : [])].join(' · ');
}

/** By default, only the settings that a reader would ask about first. */
export function describeRecipe(
  { spec, settings }: Recipe,
  shown: Setting[] = [
    ...FORMS[spec.preset].main,
    'minCount',
    ...(settings.sample > 0 ? ['sample' as const] : []),
    'seed',
  ],
): string {
  return shown.map((name) => describeSetting(name, settings[name])).join(' · ');
}

/** A model that the user has not named is called after its recipe. */
export function itemName(item: Item): string {
  const training = trainingOf(item);
  if (item.name || !training) return item.name || item.title || getText().ui.library.unreadable;
  return `${specName({ ...training.spec, words: 0 })} (${corpusName(training.corpus)})`;
}
