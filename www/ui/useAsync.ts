import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

export interface Async<T> {
  /** The latest result, which stays while the next one loads. */
  value: T | undefined;
  error: unknown;
  /** While true, `value` belongs to earlier inputs. */
  loading: boolean;
  /** Loading for long enough to show progress. */
  slow: boolean;
  progress: number | undefined;
  cancelled: boolean;
  cancel(): void;
  retry(): void;
}

const SLOW_MS = 300;

const IDLE_MS = 500;

let running = 0;

/** Marks the page as busy while any work is under way, for styles and for tests to wait on. */
function countWork(change: 1 | -1) {
  running += change;
  document.documentElement.toggleAttribute('data-busy', running > 0);
}

/** Resolves once no work has been under way for a moment. */
export async function whenIdle(): Promise<void> {
  for (let calm = 0; calm < IDLE_MS; calm = running > 0 ? 0 : calm + 100)
    await new Promise((resolve) => setTimeout(resolve, 100));
}

/** Runs `work` whenever `inputs` change, and aborts the run that they have made stale. */
export function useAsync<T>(
  work: (signal: AbortSignal, onProgress: (share: number) => void) => Promise<T> | T,
  inputs: readonly unknown[],
): Async<T> {
  type Report = Partial<Omit<Async<T>, 'cancel' | 'retry'>>;
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => new AbortController(), [...inputs, attempt]);
  const [state, setState] = useState<Report & { run?: AbortController }>({});
  const report = (change: Report) => {
    if (run.signal.aborted) return;
    setState((last) => ({ ...(last.run === run ? last : { run, value: last.value }), ...change }));
  };

  useLayoutEffect(() => {
    const timer = setTimeout(() => report({ slow: true }), SLOW_MS);
    const start = async () => work(run.signal, (progress) => report({ progress }));
    start()
      .then(
        (value) => report({ value, loading: false }),
        (error: unknown) => report({ value: undefined, error, loading: false }),
      )
      .finally(() => clearTimeout(timer));
    return () => run.abort();
  }, [run]);

  const {
    error,
    loading = true,
    slow = false,
    progress,
    cancelled = false,
  }: Report = state.run === run ? state : {};
  useLayoutEffect(() => {
    if (!loading) return;
    countWork(1);
    return () => countWork(-1);
  }, [loading]);

  return {
    value: state.value,
    error,
    loading,
    slow: slow && loading,
    progress,
    cancelled,
    cancel() {
      report({ value: undefined, loading: false, cancelled: true });
      run.abort();
    },
    retry: () => setAttempt((count) => count + 1),
  };
}
