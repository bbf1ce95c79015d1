import { place, urlQuery } from '../state/location';
import { isString, saved } from '../state/saved';
import { createStore, useStore } from '../state/store';
import type * as english from './en';
import { isLanguage, type Language, languages } from './languages';

export type { Language };
export type Messages = typeof english;

const preferred = saved('language', 1, '', isString);
const loaded = createStore<{ language: Language; messages: Messages } | undefined>(undefined);

function active() {
  const current = loaded.get();
  if (!current) throw new Error('Messages were read before a language had loaded');
  return current;
}

export const getText = (): Messages => active().messages;
export const getLanguage = (): Language => active().language;
export const getLocale = () => languages[getLanguage()].locale;

/** The messages in the current language; the component renders again when it changes. */
export function useText(): Messages {
  useStore(loaded);
  return getText();
}

export function useLanguage(): Language {
  useStore(loaded);
  return getLanguage();
}

function wanted(): Language {
  const browser = navigator.languages.map((tag) => tag.split('-')[0]);
  return [place.get().query.lang, preferred.get(), ...browser].find(isLanguage) ?? 'en';
}

async function load() {
  const language = wanted();
  if (language === loaded.get()?.language) return;
  const messages = await languages[language].load();
  if (language !== wanted()) return load();
  document.documentElement.lang = languages[language].locale;
  if (language !== loaded.get()?.language) loaded.set({ language, messages });
}

/** Set when a switch of language fails, as it does without a network. */
export const languageFailed = createStore(false);

/** Loads the language of the link, or else the reader's, and follows the link from then on. */
export async function followLanguage() {
  await load();
  place.subscribe(() => load().catch(() => languageFailed.set(true)));
}

export function switchLanguage(lang: Language) {
  preferred.set(lang);
  urlQuery.set({ ...urlQuery.get(), lang });
}
