import type * as first from './en/first';
import type * as rest from './en/rest';

/** English sets the shape that every language must have. */
export type Messages = typeof first & typeof rest;

interface Translation {
  name: string;
  locale: string;
  /** What the shell and the first screens say. It counts against their weight budget. */
  first(): Promise<typeof first>;
  rest(): Promise<typeof rest>;
}

/** To add a language, copy a folder, translate it and add its entry here. */
export const languages = {
  pt: {
    name: 'Português',
    locale: 'pt-BR',
    first: () => import('./pt/first'),
    rest: () => import('./pt/rest'),
  },
  en: { name: 'English', locale: 'en', first: () => import('./en/first'), rest: () => import('./en/rest') },
} satisfies Record<string, Translation>;

export type Language = keyof typeof languages;

export const isLanguage = (code: unknown): code is Language =>
  typeof code === 'string' && Object.hasOwn(languages, code);
