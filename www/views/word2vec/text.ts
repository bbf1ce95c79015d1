import { useLanguage } from '../../i18n';
import { word2vec as en } from '../../i18n/en/word2vec';
import { word2vec as pt } from '../../i18n/pt/word2vec';

/** This screen's text is long, so it comes with the screen's code rather than with the first page. */
export const useWords = () => ({ en, pt })[useLanguage()];
