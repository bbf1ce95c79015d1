// Lets another view send a text to the workbench, without loading the lab's code.

import { linkTo, navigate } from '../../state/location';
import { createStore } from '../../state/store';

/** Waits here until the workbench takes it. */
export const offeredText = createStore<string | undefined>(undefined);

export function offerToLab(text: string): void {
  offeredText.set(text);
  navigate(linkTo('lab', { view: 'bench' }));
}
