import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { test as base, expect, fromEnvironment, type SiteName, visit } from './support';

export const siteFolder = (site: SiteName = 'full') => fromEnvironment(`TIQUIRA_${site.toUpperCase()}_DIR`);

/** The endings that IIS serves as it is installed. It answers 404 for any other. */
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.bin': 'application/octet-stream',
};

/** The ways in which a host, or the network before it, gets a file wrong. */
const FAULTS = {
  loginPage: (response: ServerResponse) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=3600' })
      .end('<p>Please log in'),
  /** With no Content-Length, so that it looks complete. */
  half: (response: ServerResponse, body: Buffer) =>
    response.write(body.subarray(0, body.length / 2), () => response.end()),
  oneBit: (response: ServerResponse, body: Buffer) =>
    response.end(body.map((byte, at) => (at === body.length >> 1 ? byte ^ 1 : byte))),
  stall: (response: ServerResponse, body: Buffer) => response.write(body.subarray(0, body.length / 2)),
};

export type Fault = keyof typeof FAULTS;

/** A plain static host whose sites a test can replace, whose answers it can spoil, and whose network it can cut. */
export class Host {
  /** The paths asked for, by pages and by service workers alike. */
  readonly requests: string[] = [];
  /** With no HTTP cache, only the service worker can make a page work offline. */
  cacheControl = 'no-store';
  compresses = false;
  private spoiled?: { paths: RegExp; fault: Fault };
  private isCut = false;
  private readonly folders = new Map<string, string>();
  private readonly server = createServer((request, response) => this.answer(request.url ?? '', response));

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** Serves a folder under `/name/`, and returns its address. */
  publish(name: string, folder: string): string {
    this.folders.set(name, folder);
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/${name}/`;
  }

  cutNetwork(isCut = true) {
    this.isCut = isCut;
  }

  spoil(paths: RegExp, fault: Fault = 'loginPage') {
    this.spoiled = { paths, fault };
  }

  mend() {
    this.spoiled = undefined;
  }

  private async answer(url: string, response: ServerResponse) {
    if (this.isCut) return void response.destroy();
    const [, name = '', ...rest] = new URL(url, 'http://host').pathname.split('/');
    const path = rest.join('/') || 'index.html';
    this.requests.push(path);
    const type = TYPES[extname(path)];
    const body = await readFile(join(this.folders.get(name) ?? name, path)).catch(() => undefined);
    if (!body || !type) return void response.writeHead(404).end();
    response.setHeader('Content-Type', type).setHeader('Cache-Control', this.cacheControl);
    if (this.spoiled?.paths.test(path)) FAULTS[this.spoiled.fault](response, body);
    else if (this.compresses && type.startsWith('text/'))
      response.setHeader('Content-Encoding', 'gzip').end(gzipSync(body));
    else response.end(body);
  }
}

export const test = base.extend<{ host: Host }>({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },
});

export async function visitUntilStored(page: Page, url: string) {
  await visit(page, url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

/** Every address in every cache of the page's origin. */
export function storedUrls(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const keys = async (name: string) => (await caches.open(name)).keys();
    const requests = await Promise.all((await caches.keys()).map(keys));
    return requests.flat().map(({ url }) => url);
  });
}

/** Cuts the stored copies of these files in half. */
export async function spoilStored(page: Page, paths: RegExp) {
  const spoiled = await page.evaluate(async (paths) => {
    let count = 0;
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of (await cache.keys()).filter(({ url }) => paths.test(url))) {
        const whole = await cache.match(request);
        const body = await whole.blob();
        await cache.put(request, new Response(body.slice(0, body.size / 2), whole));
        count++;
      }
    }
    return count;
  }, paths);
  expect(spoiled).toBeGreaterThan(0);
}

export function clearCaches(page: Page) {
  return page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
}
