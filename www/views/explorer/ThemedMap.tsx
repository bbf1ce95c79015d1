import { useMemo } from 'preact/hooks';
import { useText } from '../../i18n';
import type { Vectors } from '../../library/vectors/load';
import { WordMap } from '../../widgets/map/WordMap';
import { themesOf } from './lists';
import type { Scene } from './scene';
import type { Drawn } from './useMap';

interface ThemedMapProps {
  vectors: Vectors;
  map: Drawn;
  label: string;
  scene?: Partial<Scene>;
  legend?: boolean;
  onSelect?(word: string): void;
}

/** A PCA or t-SNE map, with the example words in the colours of their themes. */
export function ThemedMap({ vectors, map, scene = {}, ...rest }: ThemedMapProps) {
  const { explorer: t } = useText();
  const { spotlight, marksLost } = scene;
  const { points, themes } = useMemo(() => {
    const known = themesOf(vectors);
    // A few coloured words in a crowd would only distract.
    const isThemed = 2 * map.words.filter((word) => known.has(word)).length >= map.words.length;
    const themeOf = isThemed ? known : new Map<string, string>();
    const present = new Set(map.words.map((word) => themeOf.get(word)));
    const themes = [...new Set(themeOf.values())].filter((theme) => present.has(theme));
    const points = map.words.map((word, at) => {
      const [x = 0, y = 0] = map.points[at] ?? [];
      const theme = themeOf.get(word);
      return {
        word,
        x,
        y,
        group: theme === undefined ? undefined : themes.indexOf(theme),
        faded: spotlight && !spotlight.includes(word),
        marked: marksLost && map.nearest[at] !== map.nearestOnMap[at],
      };
    });
    return { points, themes };
  }, [vectors, map, spotlight, marksLost]);
  const links = useMemo(() => scene.links?.(map), [scene.links, map]);
  const names: Record<string, string> = t.themes;
  return (
    <WordMap
      {...rest}
      points={points}
      links={links}
      groups={themes.length ? themes.map((theme) => names[theme] ?? theme) : undefined}
      selected={scene.selected}
      glide={map.progress === 1}
    />
  );
}
