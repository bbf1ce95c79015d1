import { createStore, type Store } from './store';

export type Query = Readonly<Record<string, string>>;

export interface Place {
  /** `#/slides/basic/3` is `['slides', 'basic', '3']`. */
  path: readonly string[];
  query: Query;
  /** Some part of the link could not be decoded, and was left out. */
  damaged: boolean;
}

function parse(hash: string): Place {
  let damaged = false;
  const decode = (part: string) => {
    try {
      return decodeURIComponent(part);
    } catch {
      damaged = true;
      return undefined;
    }
  };
  const [, route = '', search = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const path = route.split('/').flatMap((segment) => decode(segment) || []);
  const entries = search.split('&').flatMap((pair) => {
    const [name, ...value] = pair.replaceAll('+', ' ').split('=').map(decode);
    return name && !value.includes(undefined) ? [[name, value.join('=')]] : [];
  });
  return { path, query: Object.fromEntries(entries), damaged };
}

function toHash(path: readonly string[], query: Query): string {
  const search = new URLSearchParams(query).toString().replaceAll('%2C', ',');
  return `#/${path.map(encodeURIComponent).join('/')}${search && `?${search}`}`;
}

const store = createStore(parse(location.hash));

/** Where the page is. It changes at once; the address bar may follow a moment later. */
export const place: Pick<Store<Place>, 'get' | 'subscribe'> = store;

export const firstPlace = store.get();

/** Set when the user follows a link, or goes back or forward. */
export const arrivals = createStore(store.get());

/** Set just before a view changes its settings. */
export const edits = createStore<{ before: Query; after: Query }>({ before: {}, after: {} });

export const currentHash = () => toHash(store.get().path, store.get().query);
export const isEmbedded = () => store.get().query.embed === '1';

// Safari throws after 100 history writes in 30 seconds: allow a burst, then one write per interval.
const BURST = 40;
const INTERVAL_MS = 550;
let spentUntil = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let shownHash = location.hash;

function writeAddress() {
  clearTimeout(timer);
  timer = undefined;
  // A different hash is a navigation whose event has yet to arrive.
  if (location.hash !== shownHash) return;
  spentUntil = Math.max(spentUntil, performance.now()) + INTERVAL_MS;
  history.replaceState(null, '', currentHash());
  shownHash = location.hash;
}

function flush() {
  if (timer !== undefined) writeAddress();
}

/** What the address bar has yet to be given, if anything. */
export const unwrittenHash = () => (timer === undefined ? undefined : currentHash());

/** Lets the browser's Back button return to the place as it is now. */
export function markInHistory() {
  flush();
  history.pushState(null, '', location.href);
}

/** Changes the place without adding to the browser's history. */
export function replaceHash(hash: string) {
  if (hash === currentHash() && !store.get().damaged) return;
  store.set(parse(hash));
  const wait = spentUntil - performance.now() - BURST * INTERVAL_MS;
  if (wait <= 0) writeAddress();
  else timer ??= setTimeout(writeAddress, wait);
}

/** Goes to another screen, so that Back returns to this one. */
export function navigate(hash: string) {
  flush();
  location.hash = hash;
  readAddress();
}

function readAddress() {
  if (location.hash === shownHash) return;
  clearTimeout(timer);
  timer = undefined;
  shownHash = location.hash;
  store.set(parse(shownHash));
  arrivals.set(store.get());
}

addEventListener('hashchange', readAddress);
addEventListener('click', ({ target }) => target instanceof Element && target.closest('a') && flush(), true);

export const urlQuery: Store<Query> = {
  get: () => store.get().query,
  set(query) {
    edits.set({ before: store.get().query, after: query });
    replaceHash(toHash(store.get().path, query));
  },
  subscribe: (listener) => store.subscribe(({ query }) => listener(query)),
};

/** The settings that belong to the page rather than to a view. */
export function pageSettings({ lang, embed }: Query): Query {
  return { ...(lang && { lang }), ...(embed && { embed }) };
}

export type LinkValue = string | number | boolean | readonly string[];

/** A setting as the URL holds it. The words of a list are parted by spaces, since a word may hold a comma. */
export function toQueryValue(value: LinkValue): string {
  if (typeof value === 'boolean') return value ? '1' : '0';
  return typeof value === 'object' ? value.join(' ') : String(value);
}

/** The hash for a route such as `'gato'` or `'slides/basic/3'`, keeping the language and the embedding. */
export function linkTo(route: string, values: Readonly<Record<string, LinkValue | undefined>> = {}): string {
  const query = { ...pageSettings(store.get().query) };
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined) query[name] = toQueryValue(value);
  }
  return toHash(route.split('/').filter(Boolean), query);
}
