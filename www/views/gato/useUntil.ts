import { useState } from 'preact/hooks';

/** State that is forgotten when any of `inputs` changes, as a tapped number is at the next step. */
export function useUntil<T>(inputs: readonly unknown[]): [T | undefined, (value?: T) => void] {
  const [held, hold] = useState<{ value?: T; inputs: readonly unknown[] }>();
  const isCurrent = held?.inputs.every((input, at) => input === inputs[at]);
  if (held && !isCurrent) hold(undefined);
  return [isCurrent ? held?.value : undefined, (value) => hold({ value, inputs })];
}
