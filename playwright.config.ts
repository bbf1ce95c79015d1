import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));

export default defineConfig({
  testDir: 'tests/browser',
  // Generous, so that a slow machine is slow and not red.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  workers: 2,
  // The longest file starts first, so that neither worker is left alone at the end.
  projects: [{ testMatch: 'python.spec.ts' }, { testIgnore: 'python.spec.ts' }],
  reporter: 'list',
  use: {
    // With neither, Playwright uses the browser that it has downloaded.
    launchOptions: { executablePath: process.env.TIQUIRA_CHROMIUM || onPath.find(existsSync) },
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    serviceWorkers: 'block',
  },
});
