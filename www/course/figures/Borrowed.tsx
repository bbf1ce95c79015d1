// The simulators' own figures, on the site's pretrained vectors and in a slide's large type.

import type { ComponentChildren } from 'preact';
import type { Extent } from '../../engine/packs';
import type { Vectors } from '../../library/vectors/load';
import { classes } from '../../ui/classes';
import { WithVectors } from '../../widgets/vectors/WithVectors';
import { useWording, wording } from '../wording';
import { Exhibit, useLinkedSteps } from './Exhibit';

const text = wording({
  en: { steps: ['Predict', 'Reveal'], ask: 'What goes in the blanks? Make a guess before you go on.' },
  pt: {
    steps: ['Palpite', 'Resposta'],
    ask: 'O que vai nos espaços vazios? Arrisque um palpite antes de avançar.',
  },
});

type Draw = (vectors: Vectors) => ComponentChildren;

export const borrowed = (draw: Draw, least?: Extent) => ({
  figure: () => (
    <Exhibit class="borrowed">
      <WithVectors least={least}>{draw}</WithVectors>
    </Exhibit>
  ),
});

function Withheld({ draw, least }: { draw: Draw; least?: Extent }) {
  const t = useWording(text);
  const steps = useLinkedSteps(t.steps);
  const isAsking = steps.current === 1;
  return (
    <Exhibit
      class={classes('borrowed', isAsking && 'withheld')}
      steps={steps}
      caption={isAsking ? t.ask : ''}
    >
      <WithVectors least={least}>{draw}</WithVectors>
    </Exhibit>
  );
}

/** Keeps its result back for a step, so that the class can guess. The stylesheet says what the result is. */
export const withheld = (draw: Draw, least?: Extent) => ({
  figure: () => <Withheld draw={draw} least={least} />,
  steps: [1, 2] as const,
});
