import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base, expect, fromEnvironment, type SiteName, visit } from './support';

export const siteFolder = (site: SiteName = 'full') => fromEnvironment(`TIQUIRA_${site.toUpperCase()}_DIR`);

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** A plain static host whose sites a test can replace, and whose network it can cut. */
export class Host {
  /** The paths asked for, by pages and by service workers alike. */
  readonly requests: string[] = [];
  /** Files that the host answers with a web page instead, as a login portal would. */
  withholds: RegExp | undefined;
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

  private async answer(url: string, response: ServerResponse) {
    if (this.isCut) return void response.destroy();
    const [, name = '', ...rest] = new URL(url, 'http://host').pathname.split('/');
    const path = rest.join('/') || 'index.html';
    this.requests.push(path);
    // With no HTTP cache, only the service worker can make a page work offline.
    const send = (type: string, body: string | Buffer) =>
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
    if (this.withholds?.test(path)) return void send('text/html', '<p>Please log in');
    await readFile(join(this.folders.get(name) ?? name, path)).then(
      (body) => send(TYPES[extname(path)] ?? 'application/octet-stream', body),
      () => response.writeHead(404).end(),
    );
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
