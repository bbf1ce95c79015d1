import { createCache, type Loader, type LoadOptions } from '../../state/cache';
import { useAsync } from '../../ui/useAsync';
import { askProjector } from '../navigator/twin';

const results = createCache<unknown>();

/**
 * The named figure's work on the lab's corpus, which is its `prepare`. Its small result is kept, so that going back a slide
 * trains nothing again, and the presenter's window gets it from the projector's.
 */
export function experiment<Result>(name: string, run: Loader<Result>) {
  const obtain: Loader<unknown> = async (options) => (await askProjector(name)) ?? run(options);
  return (options: LoadOptions) => results.get(name, obtain, options) as Promise<Result>;
}

export const useExperiment = <Result>(prepare: (options: LoadOptions) => Promise<Result>) =>
  useAsync((signal, onProgress) => prepare({ signal, onProgress }), []);
