import type * as english from './en';
import type * as englishLater from './en/later';
import type * as englishCourse from './en/lesson';

/** English sets the shape that every language must have. */
export type Messages = typeof english;
export type LaterText = typeof englishLater;
export type CourseText = typeof englishCourse;

interface Translation {
  name: string;
  locale: string;
  load(): Promise<Messages>;
  loadLater(): Promise<LaterText>;
  loadCourse(): Promise<CourseText>;
}

/** To add a language, copy a folder, translate it and add its entry here. */
export const languages = {
  pt: {
    name: 'Português',
    locale: 'pt-BR',
    load: () => import('./pt'),
    loadLater: () => import('./pt/later'),
    loadCourse: () => import('./pt/lesson'),
  },
  en: {
    name: 'English',
    locale: 'en',
    load: () => import('./en'),
    loadLater: () => import('./en/later'),
    loadCourse: () => import('./en/lesson'),
  },
} satisfies Record<string, Translation>;

export type Language = keyof typeof languages;

export const isLanguage = (code: unknown): code is Language =>
  typeof code === 'string' && Object.hasOwn(languages, code);
