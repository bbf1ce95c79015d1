import { place, urlQuery } from '../state/location';
import { createStore, useStore } from '../state/store';
import { isLanguage, type Language, languages, type Messages } from './languages';

export type { Language, Messages };

/** The language that the reader last chose. The app keeps it between visits. */
export const chosenLanguage = createStore('');
const loaded = createStore<{ language: Language; messages: Messages } | undefined>(undefined);

function active() {
  const current = loaded.get();
  if (!current) throw new Error('Messages were read before a language had loaded');
  return current;
}

export const getText = (): Messages => active().messages;
export const getLanguage = (): Language => active().language;
export const getLocale = (): string => languages[getLanguage()].locale;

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
  return [place.get().query.lang, chosenLanguage.get(), ...browser].find(isLanguage) ?? 'en';
}

/** What is wanted can change while the file arrives, so it asks again until they match. */
async function load() {
  while (loaded.get()?.language !== wanted()) {
    const language = wanted();
    const messages = await languages[language].load();
    if (language !== wanted() || language === loaded.get()?.language) continue;
    document.documentElement.lang = languages[language].locale;
    loaded.set({ language, messages });
  }
}

/** Set when a switch of language fails, as it does without a network. */
export const languageFailed = createStore(false);

/** Loads the language of the link, or else the reader's, and follows the link from then on. */
export async function followLanguage() {
  await load();
  place.subscribe(() => load().catch(() => languageFailed.set(true)));
}

export function switchLanguage(lang: Language) {
  chosenLanguage.set(lang);
  urlQuery.set({ ...urlQuery.get(), lang });
}
