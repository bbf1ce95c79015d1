import { createStore, type Store } from './store';

export type StorageProblem = 'full' | 'blocked';

/** Set when the browser refuses to save; the shell shows it. */
export const storageProblem = createStore<StorageProblem | undefined>(undefined);

export function reportStorageProblem(error: unknown) {
  storageProblem.set(
    error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked',
  );
}

/**
 * A value kept in localStorage and shared by the open tabs. Each version has its own key, so no release
 * overwrites what it cannot read. When saving fails, the value still holds until the page closes.
 */
export function saved<T>(
  name: string,
  version: number,
  fallback: T,
  isValid: (value: unknown) => value is T,
): Store<T> {
  const key = `tiquira.${name}.v${version}`;
  const load = () => {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? '');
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
