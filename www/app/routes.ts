import type { ComponentType } from 'preact';
import { startEngine } from '../engine/pool';
import { site } from '../engine/site';
import { loadCourseText, type Messages } from '../i18n';
import { withText } from '../ui/later';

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

/** The course's screens come with its text. */
const ofCourse = (load: Route['load']): Route => ({
  load: async () => (await Promise.all([load(), loadCourseText()]))[0],
});

const welcome: Route = { load: async () => (await import('../views/home/Home')).Home, prefetch: startEngine };
const start = ofCourse(async () => (await import('../course/Start')).Start);

/** A site that was published with a course opens on it. */
export const home = site.course ? start : welcome;

const pages: Record<keyof Messages['ui']['pages'], Route> = {
  gato: { load: async () => (await import('../views/gato/Gato')).Gato, prefetch: startEngine },
  corpus: { load: async () => (await import('../views/corpus/Corpus')).Corpus, prefetch: startEngine },
  explorer: {
    load: async () => (await import('../views/explorer/Explorer')).Explorer,
    prefetch: startEngine,
  },
  slides: {
    ...ofCourse(async () => (await import('../course/navigator/Slides')).Slides),
    prefetch: ([, slide = '1']) => slide === '1' && import('../course/figures/Roadmap'),
    bare: true,
  },
  quiz: ofCourse(async () => (await import('../course/quiz/Quiz')).Quiz),
  homework: ofCourse(async () => (await import('../course/homework/Homework')).Homework),
  guide: ofCourse(withText(async () => (await import('../course/guide/Guide')).Guide)),
  desk: ofCourse(withText(async () => (await import('../course/desk/Desk')).Desk)),
  edit: ofCourse(withText(async () => (await import('../course/editor/Editor')).Editor)),
  analogies: {
    load: withText(async () => (await import('../views/analogies/Analogies')).Analogies),
    prefetch: startEngine,
  },
  bias: { load: withText(async () => (await import('../views/bias/Bias')).Bias), prefetch: startEngine },
  lab: { load: withText(async () => (await import('../views/lab/Lab')).Lab) },
  notebooks: { load: withText(async () => (await import('../views/notebooks/Notebooks')).Notebooks) },
  library: { load: withText(async () => (await import('../views/library/Library')).Library) },
  packs: { load: withText(async () => (await import('../views/packs/Packs')).Packs) },
  word2vec: {
    load: withText(async () => (await import('../views/word2vec/Word2Vec')).Word2Vec),
    prefetch: startEngine,
  },
};

/** Each route by the first segment of its path. */
export const routes = new Map<string, Route>([
  ['', home],
  ['home', welcome],
  ['course', start],
  ['open', ofCourse(async () => (await import('../course/publishing/OpenLink')).OpenLink)],
  ['figure', ofCourse(async () => (await import('../course/figures/FigurePage')).FigurePage)],
  ...Object.entries(pages),
]);

/** Starts every download that a link needs. The view asks again, and reports what fails. */
export function prefetch([name = '', ...path]: readonly string[]): void {
  const route = routes.get(name) ?? home;
  void Promise.allSettled([route.load(), route.prefetch?.(path)]);
}

/** For the two windows of a class, which stay in step on every screen. */
export const twinWindow = ofCourse(async () => (await import('../course/navigator/TwinWindow')).TwinWindow);
