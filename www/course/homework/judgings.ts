// The checks that have been asked for. Some train for seconds, and they go on while the student is at another task.

import { changeWork, type Work, work } from '../../library/answers';
import { createStore } from '../../state/store';
import type { Verdict } from './judge';
import type { Check } from './registry';

interface Judging {
  follow(onProgress: (fraction: number) => void): Promise<Verdict>;
  stop(): void;
}

export const judgings = createStore<ReadonlyMap<string, Judging>>(new Map());

export function stopJudging(id: string): void {
  if (!judgings.get().has(id)) return;
  judgings.get().get(id)?.stop();
  judgings.set(new Map([...judgings.get()].filter(([other]) => other !== id)));
}

/** Changes the student's work in a way that voids these checks' verdicts, even those that are still to come. */
export function changeLapsing(ids: readonly string[], change: (now: Work) => Partial<Work>): void {
  for (const id of ids) stopJudging(id);
  changeWork((now) => ({
    ...change(now),
    checked: Object.fromEntries(Object.entries(now.checked).filter(([id]) => !ids.includes(id))),
  }));
}

export function startJudging(id: string, { judge }: Check, vectors: string): void {
  stopJudging(id);
  const [student, stopping] = [work.get(), new AbortController()];
  const { signal } = stopping;
  let report = (_: number) => {};
  const onProgress = (fraction: number) => report(fraction);
  const answer = student.homework[id] ?? '';
  const judged = judge(answer, { student, vectors, signal, onProgress, shared: new Map() }).then(
    (verdict) => {
      // Another tab may have changed the answer meanwhile.
      if (!signal.aborted && work.get().homework[id] === answer)
        changeWork((now) => ({
          checked: { ...now.checked, [id]: verdict.isRight },
          vectors: { ...now.vectors, [id]: vectors },
        }));
      return verdict;
    },
  );
  // Whoever follows it is told of a failure.
  judged.catch(() => {});
  const follow = (onProgress: typeof report) => {
    report = onProgress;
    return judged;
  };
  judgings.set(new Map(judgings.get()).set(id, { follow, stop: () => stopping.abort() }));
}
