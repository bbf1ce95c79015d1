import { useLayoutEffect } from 'preact/hooks';
import { useHost } from './host';
import { useStepKeys } from './keys';
import { createStore } from './store';

/** Steps are numbered from 1, as in the link. */
export interface Steps {
  names: readonly string[];
  current: number;
  first: number;
  last: number;
  /** Returns false, and stays put, when there is no such step. */
  go(step: number): boolean;
}

/** The steps of the figure on the slide, for the navigator to show. */
export const keyedSteps = createStore<Steps | undefined>(undefined);

/** Keeps `step` among the named steps (and the host's range), and gives it the step keys. */
export function useSteps(names: readonly string[], step: number, onStep: (step: number) => void): Steps {
  const host = useHost();
  const last = Math.max(1, Math.min(names.length, host.steps?.[1] ?? names.length));
  const first = Math.min(host.steps?.[0] ?? 1, last);
  const current = Math.min(Math.max(step, first), last);
  const go = (target: number) => {
    const exists = target >= first && target <= last;
    if (exists) onStep(target);
    return exists;
  };
  // While its steps are still being computed, a simulator holds on to the key rather than be skipped.
  useStepKeys((direction) => !names.length || go(current + direction), !host.isolated);
  const steps = { names, current, first, last, go };
  useLayoutEffect(() => {
    if (!host.hosted || host.isolated) return;
    keyedSteps.set(steps);
    return () => keyedSteps.set(undefined);
  }, [host, current, first, last, names[current - 1]]);
  return steps;
}
