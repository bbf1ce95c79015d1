import type { ComponentType } from 'preact';
import { Status } from './Progress';
import { useAsync } from './useAsync';

/** A component whose code is fetched when it is first shown. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function Later(props: Props) {
    const work = useAsync(load, []);
    return work.value ? <work.value {...props} /> : <Status of={work} />;
  };
}
