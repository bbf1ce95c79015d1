import { getText, useText } from '../../i18n';

export const getLabText = () => getText().lab;
export const useLabText = () => useText().lab;
