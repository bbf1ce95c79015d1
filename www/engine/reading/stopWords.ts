// The Snowball project's lists of the words that say least about a subject.

import { stopwords as en } from '@orama/stopwords/english';
import { stopwords as pt } from '@orama/stopwords/portuguese';

/** The package lacks two of the commonest. */
export const STOP_WORDS: Record<'en' | 'pt', string[]> = { en: [...en, 'a'], pt: [...pt, 'é'] };
