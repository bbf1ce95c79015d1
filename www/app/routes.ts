import type { ComponentType } from 'preact';

export interface ViewProps {
  /** What follows the route's name: `['basic', '3']` for `#/slides/basic/3`. */
  path: readonly string[];
}

export interface Route {
  load(): Promise<ComponentType<ViewProps>>;
  /** Leaves out the site's header. */
  bare?: boolean;
}

export const home: Route = { load: async () => (await import('../views/home/Home')).Home };

/** Each route by the first segment of its path. A view's code is fetched when it is first opened. */
export const routes = new Map<string, Route>([
  ['', home],
  ['gato', { load: async () => (await import('../views/gato/Gato')).Gato }],
  ['corpus', { load: async () => (await import('../views/corpus/Corpus')).Corpus }],
  ['explorer', { load: async () => (await import('../views/explorer/Explorer')).Explorer }],
  ['slides', { load: async () => (await import('../course/navigator/Slides')).Slides, bare: true }],
  ['quiz', { load: async () => (await import('../course/quiz/Quiz')).Quiz }],
  ['homework', { load: async () => (await import('../course/homework/Homework')).Homework }],
  ['guide', { load: async () => (await import('../course/guide/Guide')).Guide }],
  ['analogies', { load: async () => (await import('../views/analogies/Analogies')).Analogies }],
  ['bias', { load: async () => (await import('../views/bias/Bias')).Bias }],
  ['lab', { load: async () => (await import('../views/lab/Lab')).Lab }],
  ['packs', { load: async () => (await import('../offline/Packs')).Packs }],
  ['word2vec', { load: async () => (await import('../views/word2vec/Word2Vec')).Word2Vec }],
]);
