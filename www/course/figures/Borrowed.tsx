// The simulators' own figures, on the site's pretrained vectors and in a slide's large type.

import type { ComponentChildren } from 'preact';
import { defaultVectors } from '../../engine/packs';
import { useCourseText } from '../../i18n';
import { loadSpace, type Vectors } from '../../library/vectors/load';
import { classes } from '../../ui/classes';
import { WithVectors } from '../../widgets/vectors/WithVectors';
import { Exhibit, useLinkedSteps } from './Exhibit';
import type { FigureView } from './registry';

type Draw = (vectors: Vectors) => ComponentChildren;

type Prepare = NonNullable<FigureView['prepare']>;

export const prepareCommon: Prepare = (options, { space = defaultVectors() }) =>
  loadSpace(space, 'common', options);

const prepare: Prepare = async (options, presets) =>
  presets.vocabulary === 'common' && prepareCommon(options, presets);

export function borrowed(draw: Draw): FigureView {
  const Borrowed = () => (
    <Exhibit class="borrowed">
      <WithVectors>{draw}</WithVectors>
    </Exhibit>
  );
  return Object.assign(Borrowed, { prepare });
}

function Withheld({ draw }: { draw: Draw }) {
  const t = useCourseText().borrowed;
  const steps = useLinkedSteps(t.steps);
  const isAsking = steps.current === 1;
  return (
    <Exhibit
      class={classes('borrowed', isAsking && 'withheld')}
      steps={steps}
      caption={isAsking ? t.ask : ''}
    >
      <WithVectors>{draw}</WithVectors>
    </Exhibit>
  );
}

/** Keeps its result back for a step, so that the class can guess. The stylesheet says what the result is. */
export const withheld = (draw: Draw): FigureView =>
  Object.assign(() => <Withheld draw={draw} />, { prepare });
