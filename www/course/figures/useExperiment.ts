import { createCache, type Loader } from '../../state/cache';
import { type Async, useAsync } from '../../ui/useAsync';

const results = createCache<unknown, Loader<unknown>>();

/** Work on the lab's corpus. Its small result is kept, so that going back a slide trains nothing again. */
export function useExperiment<Result>(experiment: Loader<Result>): Async<Result> {
  return useAsync(
    (signal, onProgress) => results.get(experiment, experiment, { signal, onProgress }) as Promise<Result>,
    [experiment],
  );
}
