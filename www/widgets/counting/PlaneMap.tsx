import { useMemo } from 'preact/hooks';
import type { SvdPlane } from '../../generated/engine';
import { useText } from '../../i18n';
import { Word } from '../../i18n/Word';
import { exampleOf } from '../../library/texts/examples';
import { type MapLink, WordMap } from '../map/WordMap';

/** Group colours that cannot be taken for those of a centre word or a context. */
const TOPIC_GROUPS = [5, 2];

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
  const topics = exampleOf(plane.words)?.topics ?? [];
  const points = useMemo(() => {
    const members = topics.map(([, words]) => words.split(' '));
    return plane.words.map((word, at) => {
      const [x = 0, y = 0] = plane.points[at] ?? [];
      const group = TOPIC_GROUPS[members.findIndex((words) => words.includes(word))];
      return { word, x, y, ...(group === undefined ? { tone: 'muted' as const } : { group }) };
    });
  }, [plane]);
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
      <WordMap {...rest} points={points} links={links} axes={!links} />
      {notes.length > 0 && <p class="muted">{notes.join(' ')}</p>}
    </>
  );
}

/** Says what the colours of an example's map mean. */
export function TopicKey({ plane }: { plane: SvdPlane }) {
  const t = useText().corpus;
  const [first, second] = (exampleOf(plane.words)?.topics ?? []).map(([name], at) => (
    <Word key={name} tone={TOPIC_GROUPS[at]}>
      {t.topics[name]}
    </Word>
  ));
  return first && second ? <p class="muted">{t.topicKey(first, second)}</p> : null;
}
