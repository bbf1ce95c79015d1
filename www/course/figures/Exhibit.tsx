import type { ComponentChildren } from 'preact';
import type { Extent } from '../../engine/packs';
import { useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { choice, integer, useSettings } from '../../state/settings';
import { type Steps, useSteps } from '../../state/steps';
import { classes } from '../../ui/classes';
import { Status } from '../../ui/Progress';
import { StepBar } from '../../ui/StepBar';
import { type Async, useAsync } from '../../ui/useAsync';
import { nameOf } from '../../widgets/vectors/Source';
import { useVectors } from '../../widgets/vectors/WithVectors';
import { Marked } from '../prose/Prose';
import './arrows.css';
import './counting.css';
import './derivation.css';
import './lists.css';
import './relatives.css';
import './scale.css';
import './vectors.css';
import './exhibit.css';

const settings = { step: integer(1, 99, 1) };

export const trackSettings = { track: choice(['basic', 'advanced'], 'basic') };

/** Steps that are kept in the link. */
export function useLinkedSteps(names: readonly string[]): Steps {
  const [{ step }, update] = useSettings(settings);
  return useSteps(names, step, (step) => update({ step }));
}

interface ExhibitProps {
  class: string;
  steps?: Steps;
  work?: Async<unknown>;
  status?: ComponentChildren;
  /** A sentence under the figure, about the current step. */
  caption?: string;
  children: ComponentChildren;
}

/** The frame of the figures that are drawn for a slide, in a slide's large type. */
export function Exhibit({ steps, work, status, caption, children, class: name }: ExhibitProps) {
  return (
    <div class="exhibit">
      {status}
      {work && <Status of={work} />}
      <div class={classes('exhibit-body', name)}>{children}</div>
      {caption !== undefined && (
        <p class="exhibit-caption" aria-live="polite">
          <Marked text={caption} />
        </p>
      )}
      {steps && <StepBar steps={steps} />}
    </div>
  );
}

/** For what comes at a later step: it keeps its room, so that nothing jumps when it appears. */
export const from = (step: number, steps: Steps) => (steps.current >= step ? 'appear' : 'unrevealed');

/** What a figure works out from the slide's vectors. Give its `work` and its `status` to the exhibit. */
export function useOnVectors<T>(load: (vectors: Vectors, signal: AbortSignal) => Promise<T>, least?: Extent) {
  const { vectors, status } = useVectors(least);
  const work = useAsync(
    async (signal) => vectors && { vectors, ...(await load(vectors, signal)) },
    [vectors],
  );
  return { work, status };
}

/** Names the vectors and, after a search, says how many of their words it covered. */
export function Searched({ vectors, searched }: { vectors: Vectors; searched?: number }) {
  const { spaces } = useText();
  return (
    <p class="exhibit-source">
      {nameOf(vectors)}
      {searched !== undefined && ` · ${spaces.searched(searched, vectors.total)}`}
    </p>
  );
}
