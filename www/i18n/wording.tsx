// Pieces of captions that every language shares.

import { whole } from './format';
import { getLocale } from './index';
import { Word } from './Word';

export const centre = (word: string) => <Word tone="centre">{word}</Word>;

export const context = (word: string) => <Word tone="context">{word}</Word>;

/** o, bebe e leite, each in the colour of a context. */
export const contexts = (words: readonly string[]) =>
  new Intl.ListFormat(getLocale())
    .formatToParts(words)
    .map(({ type, value }) => (type === 'element' ? context(value) : value));

/** 1 par, 6 pares */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${whole(count)} ${count === 1 ? one : many}`;
