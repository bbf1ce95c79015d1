// The stored copy of index.html. It is the one file that is not named by its content, and some hosts add to it.

import { cacheName } from '../delivery';
import { EngineError } from '../errors';

const PAGE = 'index.html';

/** Where a release's page is kept, from the scope. */
export const pagePath = (release: string) => `${PAGE}?release=${release}`;

const openCache = (scope: string) => caches.open(cacheName(scope, 'app'));

/** The host's security headers go on applying to the copy. */
const KEPT_HEADERS = /^(content-security-policy|referrer-policy|permissions-policy|x-frame-options)/;

const isWhole = (page: string, release: string) => page.includes(release) && page.includes('</html>');

export async function storedPage(scope: string, release: string): Promise<Response | undefined> {
  const response = await (await openCache(scope)).match(scope + pagePath(release));
  return response && isWhole(await response.clone().text(), release) ? response : undefined;
}

/** `address` is where the browser has just had the page from, so that its own cache can answer. */
export async function storePage(scope: string, release: string, address = scope + PAGE): Promise<void> {
  if (await storedPage(scope, release)) return;
  for (const cache of ['force-cache', 'reload'] as const) {
    const response = await fetch(address, { cache }).catch(() => undefined);
    const page = await response?.text().catch(() => '');
    if (!response || !page || !isWhole(page, release)) continue;
    const headers = [...response.headers].filter(([name]) => KEPT_HEADERS.test(name));
    // A new response, because one that the host redirected may not answer a navigation.
    const copy = new Response(page, { headers: [...headers, ['Content-Type', 'text/html; charset=utf-8']] });
    return (await openCache(scope)).put(scope + pagePath(release), copy);
  }
  throw new EngineError({ kind: 'network', path: PAGE }, `the host did not send this release's ${PAGE}`);
}
