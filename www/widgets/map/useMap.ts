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
  /** t-SNE's latest frame while it is being watched, otherwise the last map, even if the work was cancelled. */
  shown?: Drawn;
  replay(): void;
}

/** t-SNE on more words than this takes long enough that its frames are better than a wait. */
const WATCHED_FROM = 400;

/** Before this much of its run, t-SNE is one clump, and the map before it is the better one to leave. */
const SPREAD_FROM = 0.5;

export function useMap(space: Space | undefined, words: readonly string[], settings: MapSettings): MapWork {
  const { method, seed } = settings;
  const perplexity = settings.perplexity ? Math.min(settings.perplexity, words.length - 1) : undefined;
  const [replays, setReplays] = useMirrored('replays', 0);
  const replayed = useRef(0);
  const [frame, setFrame] = useState<Drawn>();

  const work = useAsync(
    async (signal, onProgress) => {
      if (!space || words.length < 2) return undefined;
      const isWatched = replays > replayed.current || (words.length >= WATCHED_FROM && !prefersStill());
      replayed.current = replays;
      // The next frame is computed while this one waits for its turn on the screen.
      let drawing: Promise<unknown> | undefined;
      const show = async (map: WordMap) => {
        await drawing;
        drawing = new Promise(requestAnimationFrame).then(
          () => signal.aborted || setFrame({ ...map, words }),
        );
      };
      const watch = isWatched
        ? show
        : words.length >= WATCHED_FROM
          ? (map: WordMap) => onProgress(map.progress)
          : undefined;
      const map = await space.map(words, { method, perplexity, seed, signal, onProgress: watch });
      await drawing;
      if (!signal.aborted) setFrame(undefined);
      return { ...map, words };
    },
    [space, words.join('\n'), method, perplexity, seed, replays],
  );
  const last = useRef<Drawn>(undefined);
  const finished = useRef<Drawn>(undefined);
  if (!work.cancelled) last.current = work.loading ? (frame ?? last.current) : work.value;
  if (last.current?.progress === 1) finished.current = last.current;
  if (work.cancelled && (last.current?.progress ?? 0) < SPREAD_FROM)
    last.current = finished.current ?? last.current;
  return { ...work, shown: last.current, replay: () => setReplays(replays + 1) };
}
