// Stock Firefox and WebKit, which Playwright can't drive: it needs builds of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { fromEnvironment } from './support';
import type { Run } from './tour';

export interface Driver {
  goto(url: string): Promise<unknown>;
  run: Run;
  /** Picks a file on the disk in the page's file input. */
  pick(path: string): Promise<unknown>;
  /** What the page has thrown or logged as an error. */
  errors(): Promise<string[]>;
  close(): Promise<unknown>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function firefox(extraPrefsFirefox = {}): Promise<Driver> {
  const executablePath = fromEnvironment('TIQUIRA_FIREFOX');
  const browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 0 });
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return {
    goto: (url) => page.goto(url, { timeout: 0 }),
    run: ((script, text) => page.evaluate(script, text)) as Run,
    pick: async (path) => (await page.$('input[type=file]')).uploadFile(path),
    errors: async () => errors,
    close: () => browser.close(),
  };
}

/** Speaks the few calls of classic WebDriver that the tests need. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const command = ['--auto-servernum', fromEnvironment('TIQUIRA_WEBKIT'), `--port=${port}`];
  const server = spawn(fromEnvironment('TIQUIRA_XVFB'), command, { detached: true, stdio: 'ignore' });
  const call = async (path: string, body?: object, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call('/status', undefined, 'GET')).toPass();
  const { sessionId } = await call('/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 150_000 } } },
  });
  const session = `/session/${sessionId}`;
  const run: Run = (script, text) =>
    call(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [text] });
  return {
    async goto(url) {
      await call(`${session}/url`, { url });
      await run(() => {
        window.errors = [];
        addEventListener('error', ({ message }) => window.errors.push(message));
        addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
      }, '');
    },
    run,
    async pick(path) {
      const input = await call(`${session}/element`, { using: 'css selector', value: 'input[type=file]' });
      await call(`${session}/element/${Object.values(input)[0]}/value`, { text: path });
    },
    errors: () => run(() => window.errors, ''),
    close: () => call(session, undefined, 'DELETE').finally(() => process.kill(-server.pid)),
  };
}
