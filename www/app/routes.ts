import type { ComponentType } from 'preact';
import { loadRestOfText, type Messages } from '../i18n';

export interface ViewProps {
  /** What follows the route's name: `['basic', '3']` for `#/slides/basic/3`. */
  path: readonly string[];
}

export interface Route {
  load(): Promise<ComponentType<ViewProps>>;
  /** Leaves out the site's header. */
  bare?: boolean;
  /** A first screen, which says only what is in each language's `first.ts`. */
  first?: boolean;
}

export const home: Route = { load: async () => (await import('../views/home/Home')).Home, first: true };

const pages: Record<keyof Messages['ui']['pages'], Route> = {
  gato: { load: async () => (await import('../views/gato/Gato')).Gato, first: true },
  corpus: { load: async () => (await import('../views/corpus/Corpus')).Corpus, first: true },
  explorer: { load: async () => (await import('../views/explorer/Explorer')).Explorer, first: true },
  slides: { load: async () => (await import('../course/navigator/Slides')).Slides, bare: true },
  quiz: { load: async () => (await import('../course/quiz/Quiz')).Quiz },
  homework: { load: async () => (await import('../course/homework/Homework')).Homework },
  guide: { load: async () => (await import('../course/guide/Guide')).Guide },
  analogies: { load: async () => (await import('../views/analogies/Analogies')).Analogies },
  bias: { load: async () => (await import('../views/bias/Bias')).Bias },
  lab: { load: async () => (await import('../views/lab/Lab')).Lab },
  packs: { load: async () => (await import('../offline/Packs')).Packs },
  word2vec: { load: async () => (await import('../views/word2vec/Word2Vec')).Word2Vec },
};

/** Each route by the first segment of its path. */
export const routes = new Map<string, Route>([['', home], ...Object.entries(pages)]);

/** A view's code and text are fetched when it is first opened. */
export async function viewOf(route: Route): Promise<ComponentType<ViewProps>> {
  const [View] = await Promise.all([route.load(), route.first || loadRestOfText()]);
  return View;
}
