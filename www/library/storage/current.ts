import { asStrings, saved } from './saved';

/**
 * What the user last chose, each as a link names it: the small simulators' `text`, the workbench's `corpus`, and the
 * `space` of vectors; and the `course` that is theirs.
 */
export const current = saved('current', 1, asStrings);

export function makeCurrent(chosen: Partial<Record<'text' | 'corpus' | 'space' | 'course', string>>): void {
  const next = asStrings({ ...current.get(), ...chosen });
  if (JSON.stringify(next) !== JSON.stringify(current.get())) current.set(next);
}
