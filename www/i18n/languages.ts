/** To add a language, copy a folder, translate it and add its line here. */
export const languages = {
  pt: { name: 'Português', locale: 'pt-BR', load: () => import('./pt') },
  en: { name: 'English', locale: 'en', load: () => import('./en') },
};

export type Language = keyof typeof languages;

export const isLanguage = (code: unknown): code is Language =>
  typeof code === 'string' && Object.hasOwn(languages, code);
