import { textNamed } from '../../library/following';
import { Presets } from '../../state/host';
import { useStepKeys } from '../../state/keys';
import { DrawerButton, useHasDrawer, WithDrawer } from '../../ui/drawer';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import type { Figure } from '../format/course';
import { FIGURES, settingsAt } from './registry';

interface SlideFigureProps {
  figure: Pick<Figure, 'name' | 'presets' | 'steps'>;
  /** A figure that is only being looked at keeps its state to itself. */
  isolated?: boolean;
  atEnd?: boolean;
}

function Loaded({ figure: { name, presets, steps }, isolated, atEnd }: SlideFigureProps) {
  const work = useAsync(FIGURES[name].load, []);
  // A press that comes before the figure does must not skip its slide.
  useStepKeys(() => true, work.loading && !isolated);
  const text = textNamed(presets.corpus);
  const values = {
    ...settingsAt(name, steps[0]),
    ...(text && { text }),
    ...presets,
    ...(atEnd && settingsAt(name, steps[1])),
  };
  if (!work.value) return <Status of={work} />;
  return (
    <Presets values={values} steps={steps} isolated={isolated}>
      <work.value />
    </Presets>
  );
}

export function SlideFigure(props: SlideFigureProps) {
  const isFramed = useHasDrawer();
  const figure = (
    <div class="slide-figure fits">
      <ErrorBoundary key={props.figure.name}>
        <Loaded {...props} />
      </ErrorBoundary>
      {!isFramed && (
        <Presets isolated={props.isolated}>
          <DrawerButton />
        </Presets>
      )}
    </div>
  );
  return isFramed ? figure : <WithDrawer>{figure}</WithDrawer>;
}
