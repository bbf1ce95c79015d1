import { useText } from '../../i18n';

export const useWords = () => useText().word2vec;
