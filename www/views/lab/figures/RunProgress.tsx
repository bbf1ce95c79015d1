import { isAbort } from '../../../engine/errors';
import { useLaterText } from '../../../i18n';
import { Word } from '../../../i18n/Word';
import { specName } from '../../../library/vectors/names';
import { type Run, runs } from '../../../library/vectors/runs';
import { useStore } from '../../../state/store';
import { Progress, Status } from '../../../ui/Progress';
import type { Async } from '../../../ui/useAsync';
import { NeighbourList } from './NeighbourTable';

const LIVE_PROBES = 2;

interface RunProgressProps {
  of: Run;
  named?: boolean;
  /** Shows the probes' neighbours as they stand. */
  live?: boolean;
}

export function RunProgress({ of: run, named, live }: RunProgressProps) {
  const t = useLaterText().lab.run;
  const { phase, progress, curve } = run;
  const label =
    phase === 'training' && progress
      ? t.pace(progress.secondsLeft, progress.wordsPerSecond, curve.losses.at(-1))
      : phase === 'fetching'
        ? t.fetching
        : t.waiting;
  return (
    <div class="stack lab-run">
      <Progress
        label={named ? `${specName(run.recipe.spec)}: ${label}` : label}
        value={phase === 'fetching' ? run.fetched : (progress?.fraction ?? 0)}
        onCancel={run.cancel}
      />
      {live &&
        run.neighbours?.slice(0, LIVE_PROBES).map(([word, list]) => (
          <div key={word} class="lab-live">
            <Word tone="centre">{word}</Word>
            <NeighbourList of={list} />
          </div>
        ))}
    </div>
  );
}

export const isActive = (run: Run) => run.phase !== 'failed';

/** Like `Status`, for work that may be waiting for models: their runs stand in for its progress. */
export function Pending({ of: work, label, live }: { of: Async<unknown>; label?: string; live?: boolean }) {
  const active = [...useStore(runs).values()].filter(isActive);
  if (work.loading && active.length > 0) {
    return (
      <>
        {active.map((run) => (
          <RunProgress key={run.recipe.key} of={run} named live={live} />
        ))}
      </>
    );
  }
  return (
    <Status of={isAbort(work.error) ? { ...work, error: undefined, cancelled: true } : work} label={label} />
  );
}
