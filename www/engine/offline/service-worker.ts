// Stores a release of the app whole, and serves it with no network. The page stores the packs itself.
// Every file but the page is named by its content, so a page can never get another release's files.

import { asResponse, cacheName, obtain, type SiteFile, store } from '../delivery';
import { pagePath, storedPage, storePage } from './page';

/** The build puts this in front of the script. `first` is the app and the packs that the explorer opens with. */
declare const RELEASE: { id: string; first: SiteFile[]; packs: string[] };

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
  clients: {
    claim(): Promise<void>;
    matchAll(options?: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: WorkerEvent) => void): void;
  addEventListener(type: 'message', listener: (event: WorkerEvent & { data: unknown }) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

const { scope } = self.registration;

const pathOf = (url: string) => url.slice(scope.length).replace(/[?#].*/, '');
const isPage = (url: string) => url.startsWith(scope) && ['', 'index.html'].includes(pathOf(url));

/** Fails, and leaves the previous release in charge, unless every file arrives. */
async function install(): Promise<void> {
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  await Promise.all(RELEASE.first.map((file) => store(scope, file)));
  await storePage(scope, RELEASE.id, open.find(({ url }) => isPage(url))?.url);
  await self.skipWaiting();
}

/** Called by a page of this release. If it is the only one open, nothing needs the older files. */
async function dropOlderReleases(): Promise<void> {
  const [names, pages] = await Promise.all([caches.keys(), self.clients.matchAll()]);
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  const paths = new Set([pagePath(RELEASE.id), ...RELEASE.first.map(({ path }) => path), ...RELEASE.packs]);
  for (const name of names.filter((name) => name.startsWith(cacheName(scope, '')))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const path = request.url.slice(scope.length);
      if (!paths.has(path) || name !== cacheName(scope, path.startsWith('packs/') ? path : 'app'))
        await cache.delete(request);
    }
  }
}

async function answerWithPage(request: Request): Promise<Response> {
  // A copy that is missing or spoiled is stored again. Failing that, the host may have a newer release.
  await storePage(scope, RELEASE.id).catch(Boolean);
  return (await storedPage(scope, RELEASE.id)) ?? fetch(request);
}

async function answerWithFile(request: Request): Promise<Response> {
  const file = RELEASE.first.find(({ path }) => path === pathOf(request.url));
  if (file) return asResponse(file, await obtain(scope, file));
  // A tab that was opened before an update still runs on its own release.
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

/** The page has already looked for a stored copy, and checks what it gets. */
const isDownload = ({ destination, cache }: Request) => destination === '' && cache !== 'default';

self.addEventListener('install', (event) => event.waitUntil(install()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data === RELEASE.id) event.waitUntil(dropOlderReleases());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  if (request.mode === 'navigate' && isPage(request.url)) event.respondWith(answerWithPage(request));
  else if (/^(app|packs)\//.test(pathOf(request.url)) && !isDownload(request))
    event.respondWith(answerWithFile(request));
});
