// Getting one of the site's files: from this device if a good copy is there, otherwise from the host.
// Neither is trusted. The page and the service worker both use this, so `scope` is the site's address.

import { EngineError } from './errors';

export type Bytes = Uint8Array<ArrayBuffer>;

export interface SiteFile {
  /** From the page. It changes with the content. */
  path: string;
  bytes: number;
  sha256: string;
}

export interface FetchOptions {
  signal?: AbortSignal;
  /** Called with the size of each piece as it arrives. */
  onBytes?: (bytes: number) => void;
}

const STALL_MS = 20_000;
const TYPES: Record<string, string> = { js: 'text/javascript', css: 'text/css', woff2: 'font/woff2' };

/** A cache for each of the site's folders. The scope keeps two sites on one origin apart. */
export const cacheName = (scope: string, path: string) => `tiquira ${scope} ${path.split('/')[0]}`;

/** Plain http has no caches, and a browser that blocks cookies refuses them. */
const cacheFor = async (scope: string, path: string) => caches.open(cacheName(scope, path));

async function isIntact(file: SiteFile, bytes: Bytes): Promise<boolean> {
  if (bytes.length !== file.bytes) return false;
  // Plain http, as on a classroom's own network, has no `subtle` either.
  const digest = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
    : (await import('@noble/hashes/sha2.js')).sha256(bytes);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') === file.sha256;
}

/** The device's copy, if it is whole. A spoiled one is deleted. */
export async function storedCopy(scope: string, file: SiteFile): Promise<Bytes | undefined> {
  try {
    const response = await (await cacheFor(scope, file.path)).match(scope + file.path, { ignoreVary: true });
    if (!response) return undefined;
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (await isIntact(file, bytes)) return bytes;
    await forget(scope, file);
  } catch {
    // A copy that can't be read is as good as none.
  }
  return undefined;
}

export function asResponse({ path }: SiteFile, bytes: Bytes): Response {
  const type = TYPES[path.split('.').at(-1) ?? ''] ?? 'application/octet-stream';
  return new Response(bytes, { headers: { 'Content-Type': type } });
}

export async function keep(scope: string, file: SiteFile, bytes: Bytes): Promise<void> {
  await (await cacheFor(scope, file.path)).put(scope + file.path, asResponse(file, bytes));
}

export async function forget(scope: string, file: SiteFile): Promise<void> {
  await (await cacheFor(scope, file.path)).delete(scope + file.path, { ignoreVary: true });
}

/** Of any download: one that is only queued behind the others has not stalled. */
let lastArrival = 0;

/** What the host sends, as far as one byte past the file's size. */
async function transfer(scope: string, file: SiteFile, cache: RequestCache, options: FetchOptions) {
  const request = new AbortController();
  const cancel = () => request.abort(options.signal?.reason);
  options.signal?.addEventListener('abort', cancel);
  const started = Date.now();
  const watchdog = setInterval(() => {
    if (Date.now() - Math.max(started, lastArrival) < STALL_MS) return;
    request.abort(new EngineError({ kind: 'stalled' }, `the download of ${file.path} has stalled`));
  }, 1000);
  try {
    options.signal?.throwIfAborted();
    const response = await fetch(scope + file.path, { signal: request.signal, cache });
    if (!response.ok && cache === 'force-cache') return undefined;
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const [reader, bytes] = [response.body.getReader(), new Uint8Array(file.bytes + 1)];
    let size = 0;
    while (size < bytes.length) {
      const { value } = await reader.read();
      if (!value) return bytes.subarray(0, size);
      const piece = value.subarray(0, bytes.length - size);
      bytes.set(piece, size);
      size += piece.length;
      lastArrival = Date.now();
      options.onBytes?.(piece.length);
    }
    void reader.cancel();
    return bytes;
  } catch (cause) {
    options.signal?.throwIfAborted();
    request.signal.throwIfAborted();
    const { path } = file;
    throw new EngineError({ kind: 'network', path }, `could not load ${path} from this site (${cause})`);
  } finally {
    clearInterval(watchdog);
    options.signal?.removeEventListener('abort', cancel);
  }
}

export async function download(scope: string, file: SiteFile, options: FetchOptions = {}): Promise<Bytes> {
  // The browser's own cache may hold what the page has just fetched, or else a wrong answer from before.
  for (const cache of ['force-cache', 'reload'] as const) {
    const bytes = await transfer(scope, file, cache, options);
    if (bytes && (await isIntact(file, bytes))) return bytes;
    options.onBytes?.(-(bytes?.length ?? 0));
  }
  const { path } = file;
  throw new EngineError({ kind: 'wrongFile', path }, `the host sent something other than ${path}`);
}

/** For use now: a full disk doesn't fail it. */
export async function obtain(scope: string, file: SiteFile, options?: FetchOptions): Promise<Bytes> {
  const stored = await storedCopy(scope, file);
  if (stored) return stored;
  const bytes = await download(scope, file, options);
  await keep(scope, file, bytes).catch(Boolean);
  return bytes;
}

/** For use later: it fails unless the device ends with a good copy. */
export async function store(scope: string, file: SiteFile, options?: FetchOptions): Promise<void> {
  if (!(await storedCopy(scope, file))) await keep(scope, file, await download(scope, file, options));
}
