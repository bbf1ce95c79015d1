import { useMemo } from 'preact/hooks';
import { useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { themesOf } from './themes';
import type { Drawn } from './useMap';
import { type MapPoint, WordMap, type WordMapProps } from './WordMap';

export interface Colouring {
  vectors: Vectors;
  map: Drawn;
  /** The reader's own, by word. They come before the themes. */
  ownGroups?: ReadonlyMap<string, string>;
  /** When given, all other words fade. */
  spotlight?: readonly string[];
  /** Rings the words whose nearest neighbour the map loses. */
  marksLost?: boolean;
}

/** A map's points, in the colours of their groups. */
export function useColoured({ vectors, map, ownGroups, spotlight, marksLost }: Colouring) {
  const names: Record<string, string> = useText().explorer.themes;
  const { groups, groupOf } = useMemo(() => {
    const themes = themesOf(vectors);
    // A few coloured words in a crowd would only distract.
    const isThemed =
      2 * map.words.filter((word) => themes.has(word) && !ownGroups?.has(word)).length >= map.words.length;
    const named = map.words.map(
      (word) => ownGroups?.get(word) ?? (isThemed ? names[themes.get(word) ?? ''] : undefined),
    );
    const groups = [...new Set(named)].filter((name) => name !== undefined);
    return { groups, groupOf: named.map((name) => (name === undefined ? undefined : groups.indexOf(name))) };
  }, [vectors, map.words, ownGroups, names]);
  const points = useMemo(
    () =>
      map.words.map((word, at): MapPoint => {
        const [x = 0, y = 0] = map.points[at] ?? [];
        const marked = marksLost && map.nearest[at] !== map.nearestOnMap[at];
        return { word, x, y, group: groupOf[at], faded: spotlight && !spotlight.includes(word), marked };
      }),
    [map, groupOf, spotlight, marksLost],
  );
  return { points, groups: groups.length ? groups : undefined, live: map.progress < 1 };
}

export function ThemedMap(props: Colouring & Omit<WordMapProps, 'points'>) {
  return <WordMap {...props} {...useColoured(props)} />;
}
