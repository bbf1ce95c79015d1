import { sketches } from '../../widgets/sketches';
import { type Localised, useWording } from '../wording';
import { Exhibit } from './Exhibit';

export type Stop = { sketch: keyof typeof sketches } & Localised<[name: string, question: string]>;

function StopCard({ stop, number }: { stop: Stop; number: number }) {
  const [name, question] = useWording(stop);
  return (
    <li>
      <svg viewBox="0 0 120 56" aria-hidden="true">
        {sketches[stop.sketch]}
      </svg>
      <span class="roadmap-number">{number}</span>
      <strong>{name}</strong>
      <span class="muted">{question}</span>
    </li>
  );
}

/** The way through a deck. */
export function Roadmap({ stops }: { stops: readonly Stop[] }) {
  return (
    <Exhibit class="roadmap">
      <ol>
        {stops.map((stop, index) => (
          <StopCard key={stop.sketch} stop={stop} number={index + 1} />
        ))}
      </ol>
    </Exhibit>
  );
}
