import { useEffect, useRef } from 'preact/hooks';
import { whenIdle } from '../../ui/useAsync';
import { FIGURES } from '../figures/registry';
import type { Figure, Slide } from '../format/course';
import { settingsFor, usualVectors } from '../vectors';

const SLIDES_AHEAD = 3;

/** Long enough for a slide that has been reached to ask for what was being prepared for it. */
const HANDOVER_MS = 2000;

async function prepare({ name, presets, vectors }: Figure, signal: AbortSignal) {
  const space = usualVectors(vectors);
  await whenIdle();
  if (!signal.aborted)
    await (await FIGURES[name].load()).prepare?.({ signal }, { space, ...settingsFor(presets, space) });
}

/** Fetches the next slides' figures and trains their models, so that the class doesn't wait for them. */
export function usePrepared(slides: readonly Slide[], number: number): void {
  const { current: underWay } = useRef(new Map<number, AbortController>());
  const release = (isWanted: (at: number) => boolean) => {
    for (const [at, work] of underWay) {
      if (isWanted(at)) continue;
      underWay.delete(at);
      setTimeout(() => work.abort(), HANDOVER_MS);
    }
  };
  useEffect(() => {
    const ahead = Array.from({ length: SLIDES_AHEAD }, (_, step) => number + step);
    release((at) => ahead.includes(at));
    for (const at of ahead.filter((at) => !underWay.has(at))) {
      const [figure, work] = [slides[at]?.figure, new AbortController()];
      underWay.set(at, work);
      // The slide reports whatever fails, when it asks again.
      if (figure) prepare(figure, work.signal).catch(() => undefined);
    }
  }, [number]);
  useEffect(() => () => release(() => false), []);
}
