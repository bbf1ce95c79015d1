import { choice, text } from '../../state/fields';
import { chainSettings } from '../../widgets/counting/chain';
import { STAGES, stepField } from './steps';

export const settings = {
  text: chainSettings.text,
  window: chainSettings.window,
  word: chainSettings.word,
  pairs: chainSettings.pairs,
  step: stepField,
  from: choice(STAGES, 'intro'),
  to: choice(STAGES, 'svd'),
  guess: text(''),
};
