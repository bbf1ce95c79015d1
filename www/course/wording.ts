// The course keeps its languages side by side, next to what they describe, and loads them with it.

import { getLanguage, type Language, useLanguage } from '../i18n';

export type Localised<T> = Record<Language, T>;

/** Gives every language the shape of the English, so that the compiler names whatever one lacks. */
export const wording = <T>(texts: { en: T } & Localised<NoInfer<T>>): Localised<T> => texts;

export const useWording = <T>(texts: Localised<T>): T => texts[useLanguage()];

export const getWording = <T>(texts: Localised<T>): T => texts[getLanguage()];
