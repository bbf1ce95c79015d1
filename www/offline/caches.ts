// What the page and the service worker agree on. `scope` is the site's address, ending in a slash:
// it keeps two sites on one origin apart.

export const releaseCachePrefix = (scope: string) => `tiquira ${scope} release `;

/** Packs are named by their content, so one cache serves every release. */
export const packCacheName = (scope: string) => `tiquira ${scope} packs`;
