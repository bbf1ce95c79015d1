// The lab's words are many, so they load with its code rather than with the first page.

import { getLanguage, useLanguage } from '../../i18n';
import { lab as en } from '../../i18n/en/lab';
import { lab as pt } from '../../i18n/pt/lab';

const texts = { en, pt };

export const getLabText = () => texts[getLanguage()];
export const useLabText = () => texts[useLanguage()];
