// Serves the app from one cache a release, and keeps each pack once it has been fetched.
// Every file but the page is named by its content, so a page can never get another release's files.

import { packCacheName, releaseCachePrefix } from './caches';

/** The build puts this in front of the script. Paths are relative to the scope. */
declare const RELEASE: { id: string; app: string[]; packs: string[]; firstPacks: string[] };

// TypeScript can't load its DOM and worker libraries together; this is the part of the latter in use.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: WorkerEvent) => void): void;
  addEventListener(type: 'message', listener: (event: WorkerEvent & { data: unknown }) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

const PAGE = 'index.html';
const { scope } = self.registration;
const releaseCache = releaseCachePrefix(scope) + RELEASE.id;
const packCache = packCacheName(scope);

const releaseCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(releaseCachePrefix(scope)));

/** Some hosts, and Wi-Fi login portals, answer for a missing file with a web page and status 200. */
function isTheFile(response: Response): boolean {
  return response.status === 200 && !response.headers.get('Content-Type')?.includes('text/html');
}

/** Looks in the releases before this one too: a tab opened before an update still runs on one. */
async function stored(path: string): Promise<Response | undefined> {
  for (const cacheName of path.startsWith('packs/') ? [packCache] : await releaseCaches()) {
    const response = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function copy(path: string, cache: Cache): Promise<void> {
  const response = (await stored(path)) ?? (await fetch(scope + path));
  if (!isTheFile(response)) throw new Error(`The host lacks ${path}`);
  await cache.put(scope + path, response);
}

/** Fails, and leaves the previous release in charge, unless every file arrives. */
async function install(): Promise<void> {
  const page = await (await fetch(scope + PAGE, { cache: 'no-cache' })).text();
  if (!page.includes(RELEASE.id)) throw new Error(`The host's ${PAGE} is of another release`);
  const [app, packs] = await Promise.all([caches.open(releaseCache), caches.open(packCache)]);
  await Promise.all([
    ...RELEASE.app.map((path) => copy(path, app)),
    ...RELEASE.firstPacks.map((path) => copy(path, packs)),
  ]);
  // A new response, because one that the host redirected may not answer a navigation.
  await app.put(
    scope + PAGE,
    new Response(page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }),
  );
  await self.skipWaiting();
}

/** Called by a page of this release. If it is the only one open, nothing needs the older files. */
async function dropOlderReleases(): Promise<void> {
  const packs = await caches.open(packCache);
  const [names, requests, pages] = await Promise.all([
    releaseCaches(),
    packs.keys(),
    self.clients.matchAll(),
  ]);
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  const isStale = ({ url }: Request) => !RELEASE.packs.includes(url.slice(scope.length));
  await Promise.all([
    ...names.filter((name) => name !== releaseCache).map((name) => caches.delete(name)),
    ...requests.filter(isStale).map((request) => packs.delete(request)),
  ]);
}

async function answerWithPage(request: Request): Promise<Response> {
  return (await caches.match(scope + PAGE, { cacheName: releaseCache })) ?? fetch(request);
}

async function answerWithFile(event: FetchEvent, path: string): Promise<Response> {
  const kept = await stored(path);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (RELEASE.packs.includes(path) && isTheFile(response)) {
    const twin = response.clone();
    // A full disk must not fail the request. The packs panel shows what is really stored.
    event.waitUntil(
      Promise.allSettled([caches.open(packCache).then((cache) => cache.put(scope + path, twin))]),
    );
  }
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data === RELEASE.id) event.waitUntil(dropOlderReleases());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  if (request.mode === 'navigate' && (path === '' || path === PAGE))
    event.respondWith(answerWithPage(request));
  else if (/^(app|packs)\//.test(path)) event.respondWith(answerWithFile(event, path));
});
