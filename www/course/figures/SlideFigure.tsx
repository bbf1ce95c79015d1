import type { ComponentChildren } from 'preact';
import { textNamed } from '../../library/following';
import { Presets } from '../../state/host';
import { useStepKeys } from '../../state/keys';
import { place } from '../../state/location';
import { useStore } from '../../state/store';
import { DrawerButton, useHasDrawer, WithDrawer } from '../../ui/drawer';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { later } from '../../ui/later';
import { Status } from '../../ui/Progress';
import { useAsync } from '../../ui/useAsync';
import { type Calls, loadScripts, WithPython } from '../../widgets/python/InPython';
import type { Figure } from '../format/course';
import { settingsFor, usualVectors, vectorsFor } from '../vectors';
import { FIGURES, ON_VECTORS, settingsAt } from './registry';

interface SlideFigureProps {
  figure: Pick<Figure, 'name' | 'presets' | 'steps' | 'vectors'>;
  /** A figure that is only being looked at keeps its state to itself. */
  isolated?: boolean;
  atEnd?: boolean;
  /** Shows something of its script under it. */
  below?(calls: Calls): ComponentChildren;
}

const VectorsChoice = later(async () => (await import('./VectorsChoice')).VectorsChoice);

const SlideScript = later(async () => (await loadScripts()).SlideScript);

function Loaded({ figure, isolated, atEnd, below }: SlideFigureProps) {
  const {
    name,
    presets: { code },
  } = figure;
  // Its code takes the place of the figure, which only says what the script holds.
  const steps = code ? ([figure.steps[0], figure.steps[0]] as const) : figure.steps;
  useStore(place);
  const usual = figure.presets.space ?? usualVectors(figure.vectors);
  const shown = 'space' in place.get().query ? vectorsFor(usual) : usual;
  const presets = settingsFor(figure.presets, shown);
  const work = useAsync(FIGURES[name].load, []);
  // A press that comes before the figure does must not skip its slide.
  useStepKeys(() => true, work.loading && !isolated);
  const text = textNamed(presets.corpus);
  const values = {
    ...settingsAt(name, steps[0]),
    ...(text && { text }),
    ...presets,
    space: isolated ? shown : usual,
    ...(atEnd && settingsAt(name, steps[1])),
  };
  if (!work.value) return <Status of={work} />;
  return (
    <Presets values={values} steps={steps} isolated={isolated}>
      <WithPython after={code ? (calls) => <SlideScript calls={calls} names={code} /> : below}>
        {code ? (
          <div hidden>
            <work.value />
          </div>
        ) : (
          <work.value />
        )}
      </WithPython>
      {ON_VECTORS.includes(name) && !isolated && (
        <VectorsChoice figure={name} isInView={figure.vectors === 'portuguese'} />
      )}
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
