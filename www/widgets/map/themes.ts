// The everyday words that a map opens on, by theme.

import explorerWords from '../../../assets/explorer-words.txt';
import portugueseWords from '../../../assets/explorer-words-pt.txt';
import type { Vectors } from '../../library/vectors/load';
import type { Examples } from '../vectors/examples';
import { groupsByWord, splitGroups } from '../vectors/words';

const THEMES: Examples = { en: explorerWords, pt: portugueseWords };

/** The name of each themed word's group. */
export const themesOf = ({ language }: Vectors) => groupsByWord(splitGroups(THEMES[language]));
