// What the user left on a screen or a slide, for when they come back to it in this tab.

import type { Query } from '../state/location';
import { isRecord } from './storage/items';
import { asRecordOf, asStrings, savedForTab } from './storage/saved';

const visits = savedForTab('visits', 1, asRecordOf(isRecord));

export const lastVisit = (screen: string): Query => asStrings(visits.get()[screen]);

export function rememberVisit(screen: string, settings: Partial<Query>): void {
  if (JSON.stringify(settings) !== JSON.stringify(lastVisit(screen)))
    visits.set({ ...visits.get(), [screen]: asStrings(settings) });
}

export const PRESENTER_WINDOW = 'tiquira-presenter';

export const isPresenterWindow = () => window.name === PRESENTER_WINDOW && opener !== null;

/** Whether this tab has opened a presenter's window, which it must find again after a reload. */
export const presenting = savedForTab('presenting', 1, (stored) => stored === true);
