import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useText } from '../i18n';
import { markInHistory, place, type Query, urlQuery } from '../state/location';
import { createStore, useStore } from '../state/store';
import { Button } from './Button';

interface Offer {
  message: string;
  undo(): void;
  /** In place of "Undo". */
  action?: string;
  /** For a change to a screen's settings: the screen, and what they were. */
  from?: { route: string; query: Query };
}

const SHOWN_MS = 20_000;

const offer = createStore<Offer | undefined>(undefined);
const openDialogs = createStore(0);

export const offerUndo = (message: string, undo: () => void, action?: string) =>
  offer.set({ message, undo, action });

const route = () => place.get().path.join('/');

/** Call before a change to the link that drops something. Undo then brings it back, and so does Back. */
export function offerWayBack(message: string): void {
  const query = urlQuery.get();
  if (offer.get()?.from?.query === query) return;
  markInHistory();
  offer.set({ message, undo: () => urlQuery.set(query), from: { route: route(), query } });
}

/** Call before a change that going back would drop in its turn. */
export function withdrawWayBack(): void {
  const from = offer.get()?.from;
  if (from && from.query !== urlQuery.get()) offer.set(undefined);
}

place.subscribe(() => (offer.get()?.from?.route ?? route()) !== route() && offer.set(undefined));

/** An open dialog shows it in place of the page, which can't be touched then. */
export function UndoBar({ inDialog = false }: { inDialog?: boolean }) {
  const { ui } = useText();
  const shown = useStore(offer);
  const isCovered = useStore(openDialogs) > 0 && !inDialog;
  const close = () => offer.set(undefined);

  useLayoutEffect(() => {
    if (!inDialog) return;
    close();
    openDialogs.set(openDialogs.get() + 1);
    return () => openDialogs.set(openDialogs.get() - 1);
  }, []);

  useEffect(() => {
    const timer = shown && setTimeout(close, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  const undo = () => {
    close();
    shown?.undo();
  };
  return (
    <div class="undo no-print" aria-live="polite">
      {shown && !isCovered && (
        <div class="appear">
          <span>{shown.message}</span>
          <Button icon={shown.action ? undefined : 'reset'} onClick={undo}>
            {shown.action ?? ui.undo.action}
          </Button>
          <Button kind="quiet" icon="close" label={ui.undo.dismiss} onClick={close} />
        </div>
      )}
    </div>
  );
}
