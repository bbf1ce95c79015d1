import { place, urlQuery } from '../state/location';
import { createStore, useStore } from '../state/store';
import {
  type CourseText,
  isLanguage,
  type Language,
  type LaterText,
  languages,
  type Messages,
} from './languages';
import { COURSE_FILES } from './markdown';

export type { CourseText, Language, LaterText, Messages };

/** The language that the reader last chose. The app keeps it between visits. */
export const chosenLanguage = createStore('');

const shown = createStore<Language | undefined>(undefined);

function wanted(): Language {
  const browser = navigator.languages.map((tag) => tag.split('-')[0]);
  return [place.get().query.lang, chosenLanguage.get(), ...browser].find(isLanguage) ?? 'en';
}

export const getLanguage = (): Language => shown.get() ?? wanted();
export const getLocale = (): string => languages[getLanguage()].locale;

export function useLanguage(): Language {
  useStore(shown);
  return getLanguage();
}

/** The texts that the page has read. The language changes only once it has them all in the new one. */
const inUse = new Set<{ has(language: Language): boolean; fetch(language: Language): Promise<void> }>();

function translated<Text>(fetch: (language: Language) => Promise<Text>) {
  const fetched = new Map<Language, Text>();
  const text = {
    has: (language: Language) => fetched.has(language),
    fetch: async (language: Language) =>
      void fetched.set(language, fetched.get(language) ?? (await fetch(language))),
  };
  function get(): Text {
    const found = fetched.get(getLanguage());
    if (!found) throw new Error('A text was read before it had loaded');
    return found;
  }
  return {
    get,
    /** The component renders again when the language changes. */
    use(): Text {
      useStore(shown);
      return get();
    },
    async load(): Promise<void> {
      while (!text.has(getLanguage())) await text.fetch(getLanguage());
      inUse.add(text);
    },
  };
}

const messages = translated<Messages>((language) => languages[language].load());
export const { get: getText, use: useText } = messages;

/** The words of the simulators that a first visit doesn't pay for. */
export const {
  get: getLaterText,
  use: useLaterText,
  load: loadLaterText,
} = translated<LaterText>((language) => languages[language].loadLater());

/** The course's Markdown and the words of its screens, which the app loads before any of those. */
export const {
  get: getCourseText,
  use: useCourseText,
  load: loadCourseText,
} = translated<CourseText>(async (language) => {
  const own = await languages[language].loadCourse();
  if (COURSE_FILES.every((name) => name in own.files)) return own;
  return { ...own, files: { ...(await languages.en.loadCourse()).files, ...own.files } };
});

/** What is wanted can change while the files arrive, so it asks again until they match. */
async function showWanted() {
  while ([...inUse].some((text) => !text.has(wanted())))
    await Promise.all([...inUse].map((text) => text.fetch(wanted())));
  document.documentElement.lang = languages[wanted()].locale;
  shown.set(wanted());
}

/** Set when a switch of language fails, as it does without a network. */
export const languageFailed = createStore(false);

/** Loads the language of the link, or else the reader's, and follows the link from then on. */
export async function followLanguage() {
  await messages.load();
  await showWanted();
  place.subscribe(() => wanted() === shown.get() || showWanted().catch(() => languageFailed.set(true)));
}

export function switchLanguage(lang: Language) {
  chosenLanguage.set(lang);
  urlQuery.set({ ...urlQuery.get(), lang });
}
