import { getLanguage, useLanguage } from '../../../i18n';
import { labGuide as en } from '../../../i18n/en/lab-guide';
import { labGuide as pt } from '../../../i18n/pt/lab-guide';

const texts = { en, pt };

export const getGuideText = () => texts[getLanguage()];
export const useGuideText = () => texts[useLanguage()];
