import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/support/launch.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  globalSetup: './tests/browser/support/site.ts',
  workers: 1,
  reporter: 'list',
  forbidOnly: true,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    // The global set-up sets it before the workers read this file.
    baseURL: process.env.SPLAT_FIGHTER_TEST_URL,
    launchOptions,
    viewport: { width: 640, height: 360 },
    screenshot: 'only-on-failure',
  },
});
