import type { Deck } from '../../slide';
import { closing } from './closing';
import { context } from './context';
import { counting } from './counting';
import { exploring } from './exploring';
import { predicting } from './predicting';

export const basic: Deck = {
  title: { pt: 'Trilha básica', en: 'Basic track' },
  stages: [context, counting, predicting, exploring, closing],
};
