import { getText, useText } from '../../../i18n';

export const getGuideText = () => getText().labGuide;
export const useGuideText = () => useText().labGuide;
