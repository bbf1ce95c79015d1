import type { LoadOptions } from '../../engine/packs';
import { type Async, useAsync } from '../../ui/useAsync';

export type WorkOptions = LoadOptions & { signal: AbortSignal };

type Experiment<Result> = (options: WorkOptions) => Promise<Result>;

const results = new Map<Experiment<unknown>, unknown>();

/** Work on the lab's corpus. Its small result is kept, so that going back a slide trains nothing again. */
export function useExperiment<Result>(experiment: Experiment<Result>): Async<Result> {
  return useAsync(
    async (signal, onProgress) => {
      if (!results.has(experiment)) results.set(experiment, await experiment({ signal, onProgress }));
      return results.get(experiment) as Result;
    },
    [experiment],
  );
}
