// Small values, such as answers and preferences, which are saved before a key comes up again.

import { createStore, type Store } from '../../state/store';
import { reportRefusal, storageProblem, unlessBlocked } from './browser';
import { setAside } from './catalog';
import { isRecord, isString } from './items';

/** Sites on one origin share its storage. A file on a disk has no site: its path changes with the USB port. */
const SITE = location.protocol === 'file:' ? '' : `@${new URL('.', location.href).pathname}`;

/** By then every other tab has seen a change. */
const SPREAD_MS = 1000;

/** Takes what it can use of anything at all, and gives the default for `undefined`. */
type Reader<T> = (stored: unknown) => T;

export const asString: Reader<string> = (stored) => (isString(stored) ? stored : '');

export function asRecordOf<T>(isValid: (value: unknown) => boolean): Reader<Record<string, T>> {
  return (stored) =>
    Object.fromEntries(
      Object.entries(isRecord(stored) ? stored : {}).filter(([, value]) => isValid(value)),
    ) as Record<string, T>;
}

export const asStrings = asRecordOf<string>(isString);

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const fieldOf = (value: unknown, name: string) => (isRecord(value) ? value[name] : undefined);

const holdsAll = (kept: unknown, stored: unknown): boolean =>
  isRecord(stored) && isRecord(kept)
    ? Object.entries(stored).every(([name, value]) => holdsAll(kept[name], value))
    : isSame(kept, stored);

interface Change {
  before: unknown;
  after: unknown;
  /** When it was saved, if it was. */
  at?: number;
}

/** Field by field, what another tab has stored, except where it can't have seen one of this tab's `changes`. */
function merge(theirs: unknown, ours: unknown, changes: readonly Change[]): unknown {
  if (!isRecord(theirs) || !isRecord(ours)) {
    const isUnseen = ({ before, after, at }: Change) =>
      !isSame(before, after) && (!at || isSame(before, theirs));
    return changes.some(isUnseen) ? ours : theirs;
  }
  const fields = Object.keys({ ...theirs, ...ours }).map((name) => {
    const within = changes.map(({ before, after, at }) => ({
      before: fieldOf(before, name),
      after: fieldOf(after, name),
      at,
    }));
    return [name, merge(theirs[name], ours[name], within)];
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/**
 * A value kept in localStorage and shared by the open tabs. Each version has its own key, so no release
 * overwrites what it cannot read. When saving fails, the value still holds until the page closes.
 * A site that has not saved the value yet starts from the one that was saved for the whole origin, if any.
 * `repair` gets as much JSON as it can out of a damaged value.
 */
export function saved<T>(
  name: string,
  version: number,
  read: Reader<T>,
  repair?: (json: string) => string,
): Store<T> {
  const originKey = `tiquira.${name}.v${version}`;
  const key = originKey + SITE;
  const store = createStore(read(undefined));
  let seen: string | undefined;
  let changes: Change[] = [];

  function parse(json: string): T {
    const stored = unlessBlocked((): unknown => JSON.parse(json));
    const value = read(stored ?? unlessBlocked((): unknown => JSON.parse(repair?.(json) ?? '')));
    if (!holdsAll(value, stored)) {
      storageProblem.set('setAside');
      void setAside(originKey, json).then((isKept) => isKept && write());
    }
    return value;
  }

  /** Takes in what is stored. Returns whether this tab has something that it lacks. */
  function takeIn(): boolean {
    const json =
      unlessBlocked(() => localStorage.getItem(key) ?? localStorage.getItem(originKey)) ?? undefined;
    if (json === seen) return false;
    seen = json;
    const theirs = json === undefined ? read(undefined) : parse(json);
    const merged = merge(theirs, store.get(), recent()) as T;
    store.set(merged);
    return !isSame(merged, theirs);
  }

  const recent = () => changes.filter(({ at }) => !at || Date.now() - at < SPREAD_MS);

  function write(): void {
    const json = JSON.stringify(store.get());
    try {
      localStorage.setItem(key, json);
      seen = json;
      for (const change of changes) change.at ??= Date.now();
    } catch (error) {
      reportRefusal(error);
    }
  }

  takeIn();
  addEventListener('storage', (event) => (event.key ?? key) === key && takeIn() && write());
  return {
    ...store,
    set(after) {
      changes = [...recent(), { before: store.get(), after }];
      store.set(after);
      takeIn();
      write();
    },
  };
}

/** A value that outlasts a reload, but not its tab. It is only a convenience, so a failure goes unreported. */
export function savedForTab<T>(name: string, version: number, read: Reader<T>): Store<T> {
  const key = `tiquira.${name}.v${version}${SITE}`;
  const store = createStore(read(unlessBlocked((): unknown => JSON.parse(sessionStorage[key]))));
  store.subscribe((value) => unlessBlocked(() => sessionStorage.setItem(key, JSON.stringify(value))));
  return store;
}
