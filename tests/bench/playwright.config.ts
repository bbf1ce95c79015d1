import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

// One thing at a time, so that nothing competes with what is being timed.
export default defineConfig({
  ...base,
  testDir: '.',
  projects: [{}],
  timeout: 0,
  workers: 1,
  reporter: './report.ts',
});
