import { useMemo } from 'preact/hooks';
import type { SvdPlane } from '../../generated/engine';
import { useText } from '../../i18n';
import { WordMap } from '../../ui/map/WordMap';
import { exampleOf } from './examples';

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
  const topics = exampleOf(plane.words)?.topics ?? {};
  const points = useMemo(() => {
    const members = Object.values(topics).map((words) => words.split(' '));
    return plane.words.map((word, at) => {
      const [x = 0, y = 0] = plane.points[at] ?? [];
      const topic = members.findIndex((words) => words.includes(word));
      return { word, x, y, ...(topic < 0 ? { tone: 'muted' as const } : { group: 2 * topic }) };
    });
  }, [plane]);
  const [first = 0, second = 0] = plane.values;
  const notes = [
    plane.values.length < 2 && t.flatMap(plane.values.length),
    plane.tied && t.tied(first),
    plane.tiedAtCut && t.tiedAtCut(2, second),
    plane.swapped && t.swapped,
  ].filter(Boolean);
  return (
    <>
      <WordMap {...rest} points={points} axes />
      {notes.length > 0 && <p class="muted">{notes.join(' ')}</p>}
    </>
  );
}
