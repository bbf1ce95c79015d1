import type { ComponentType } from 'preact';
import { decks, isDeckName } from '../course/decks';
import { startEngine } from '../engine/pool';
import type { Messages } from '../i18n';

export interface ViewProps {
  /** What follows the route's name: `['basic', '3']` for `#/slides/basic/3`. */
  path: readonly string[];
}

export interface Route {
  /** A view's code is fetched when it is first opened. */
  load(): Promise<ComponentType<ViewProps>>;
  /** Fetches what the view will ask for first, beside its code rather than after it. */
  prefetch?(path: readonly string[]): unknown;
  /** Leaves out the site's header. */
  bare?: boolean;
}

export const home: Route = { load: async () => (await import('../views/home/Home')).Home };

const pages: Record<keyof Messages['ui']['pages'], Route> = {
  gato: { load: async () => (await import('../views/gato/Gato')).Gato, prefetch: startEngine },
  corpus: { load: async () => (await import('../views/corpus/Corpus')).Corpus, prefetch: startEngine },
  explorer: {
    load: async () => (await import('../views/explorer/Explorer')).Explorer,
    prefetch: startEngine,
  },
  slides: {
    load: async () => (await import('../course/navigator/Slides')).Slides,
    prefetch: ([name]) => decks[isDeckName(name) ? name : 'basic'](),
    bare: true,
  },
  quiz: { load: async () => (await import('../course/quiz/Quiz')).Quiz },
  homework: { load: async () => (await import('../course/homework/Homework')).Homework },
  guide: { load: async () => (await import('../course/guide/Guide')).Guide },
  analogies: {
    load: async () => (await import('../views/analogies/Analogies')).Analogies,
    prefetch: startEngine,
  },
  bias: { load: async () => (await import('../views/bias/Bias')).Bias, prefetch: startEngine },
  lab: { load: async () => (await import('../views/lab/Lab')).Lab },
  library: { load: async () => (await import('../views/library/Library')).Library },
  packs: { load: async () => (await import('../views/packs/Packs')).Packs },
  word2vec: {
    load: async () => (await import('../views/word2vec/Word2Vec')).Word2Vec,
    prefetch: startEngine,
  },
};

/** Each route by the first segment of its path. */
export const routes = new Map<string, Route>([['', home], ...Object.entries(pages)]);

/** Starts every download that a link needs. The view asks again, and reports what fails. */
export function prefetch([name = '', ...path]: readonly string[]): void {
  const route = routes.get(name) ?? home;
  void Promise.allSettled([route.load(), route.prefetch?.(path)]);
}
