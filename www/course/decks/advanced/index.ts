import type { Deck } from '../../slide';
import { analogies } from './analogies';
import { bias } from './bias';
import { closing } from './closing';
import { relatives } from './relatives';
import { sampling } from './sampling';

export const advanced: Deck = {
  title: { pt: 'Trilha avançada', en: 'Advanced track' },
  stages: [sampling, relatives, analogies, bias, closing],
};
