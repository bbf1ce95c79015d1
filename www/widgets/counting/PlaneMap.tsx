import { useMemo } from 'preact/hooks';
import type { SvdPlane } from '../../generated/engine';
import { useText } from '../../i18n';
import { type MapLink, WordMap } from '../map/WordMap';
import { byTopic } from './topics';

interface PlaneMapProps {
  label: string;
  plane: SvdPlane;
  selected?: string;
  pinned?: readonly string[];
  onSelect?(word: string): void;
}

/** The first two SVD coordinates, and what a reader must know when they are not unique. */
export function PlaneMap({ plane, ...rest }: PlaneMapProps) {
  const t = useText().corpus;
  const drawing = useMemo(() => byTopic(plane.words, plane.points), [plane, t]);
  const links = useMemo(
    () =>
      plane.turnedAxes?.slice(0, plane.values.length).map(
        (to, axis): MapLink => ({
          from: [0, 0],
          to,
          arrow: true,
          tone: 'muted',
          label: t.dimension(axis + 1),
        }),
      ),
    [plane, t],
  );
  const [first = 0, second = 0] = plane.values;
  const notes = [
    plane.values.length < 2 && t.flatMap(plane.values.length),
    plane.tied && t.tied(first),
    plane.tiedAtCut && t.tiedAtCut(2, second),
  ].filter(Boolean);
  return (
    <>
      <WordMap {...rest} {...drawing} links={links} axes={!links} />
      {notes.length > 0 && <p class="muted">{notes.join(' ')}</p>}
    </>
  );
}
