// What the browser is asked to do with the user's work, and what it refuses.

import { once } from '../../state/cache';
import { createStore } from '../../state/store';

export type StorageProblem = 'full' | 'blocked' | 'setAside';

/** The shell shows it. */
export const storageProblem = createStore<StorageProblem | undefined>(undefined);

export function reportRefusal(error: unknown): void {
  storageProblem.set(error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked');
}

/** Whether the browser promises not to clear the storage when it needs room. Plain http can't ask. */
export const askToKeep = once(async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false);

/** Undefined in place of a throw, which is how a browser blocks its storage and how bad JSON is refused. */
export function unlessBlocked<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
