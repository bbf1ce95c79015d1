import { useRef, useState } from 'preact/hooks';
import type { Space } from '../../engine/space';
import type { MapSettings, WordMap } from '../../generated/engine';
import { useMirrored } from '../../state/mirrored';
import { prefersStill } from '../../ui/motion';
import { type Async, useAsync } from '../../ui/useAsync';

export interface Drawn extends WordMap {
  words: readonly string[];
}

export interface MapWork extends Async<Drawn | undefined> {
  /** t-SNE's latest frame while it is being watched, otherwise the finished map. */
  shown?: Drawn;
  replay(): void;
}

/** t-SNE on more words than this takes long enough that its frames are better than a wait. */
const WATCHED_FROM = 400;

export function useMap(space: Space | undefined, words: readonly string[], settings: MapSettings): MapWork {
  const { method, seed } = settings;
  const perplexity = settings.perplexity ? Math.min(settings.perplexity, words.length - 1) : undefined;
  const [replays, setReplays] = useMirrored('replays', 0);
  const replayed = useRef(0);
  const [frame, setFrame] = useState<Drawn>();

  const work = useAsync(
    async (signal) => {
      if (!space || words.length < 2) return undefined;
      const isWatched = replays > replayed.current || (words.length >= WATCHED_FROM && !prefersStill());
      replayed.current = replays;
      const show = async (map: WordMap) => {
        await new Promise(requestAnimationFrame);
        if (!signal.aborted) setFrame({ ...map, words });
      };
      const onProgress = isWatched ? show : undefined;
      const map = await space.map(words, { method, perplexity, seed, signal, onProgress });
      if (!signal.aborted) setFrame(undefined);
      return { ...map, words };
    },
    [space, words.join('\n'), method, perplexity, seed, replays],
  );
  return { ...work, shown: (work.loading && frame) || work.value, replay: () => setReplays(replays + 1) };
}
