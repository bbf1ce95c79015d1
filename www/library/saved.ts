import { createStore, type Store } from '../state/store';

export type StorageProblem = 'full' | 'blocked';

/** Set when the browser refuses to save; the shell shows it. */
export const storageProblem = createStore<StorageProblem | undefined>(undefined);

export function reportStorageProblem(error: unknown) {
  storageProblem.set(
    error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked',
  );
}

/** Sites on one origin share its storage. A file on a disk has no site: its path changes with the USB port. */
const SITE = location.protocol === 'file:' ? '' : `@${new URL('.', location.href).pathname}`;

/**
 * A value kept in localStorage and shared by the open tabs. Each version has its own key, so no release
 * overwrites what it cannot read. When saving fails, the value still holds until the page closes.
 * A site that has not saved the value yet starts from the one that was saved for the whole origin, if any.
 */
export function saved<T>(
  name: string,
  version: number,
  fallback: T,
  isValid: (value: unknown) => value is T,
): Store<T> {
  const originKey = `tiquira.${name}.v${version}`;
  const key = originKey + SITE;
  const load = () => {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? localStorage.getItem(originKey) ?? '');
      return isValid(value) ? value : fallback;
    } catch {
      return fallback;
    }
  };
  const store = createStore(load());
  addEventListener('storage', (event) => (event.key ?? key) === key && store.set(load()));
  return {
    ...store,
    set(value) {
      store.set(value);
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch (error) {
        reportStorageProblem(error);
      }
    },
  };
}

export const isString = (value: unknown) => typeof value === 'string';
