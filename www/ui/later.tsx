import type { ComponentType } from 'preact';
import { loadLaterText } from '../i18n';
import { Status } from './Progress';
import { useAsync } from './useAsync';

/** Also fetches the words that a first visit does without. */
export const withText =
  <T,>(load: () => Promise<T>) =>
  async () =>
    (await Promise.all([load(), loadLaterText()]))[0];

/** A component whose code is fetched when it is first shown. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function Later(props: Props) {
    const work = useAsync(load, []);
    return work.value ? <work.value {...props} /> : <Status of={work} />;
  };
}
