import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';
import { launchOptions } from './support/browsers.ts';

export default defineConfig(usual, {
  testDir: '.',
  globalSetup: './support/site.ts',
  outputDir: '../../test-results/online',
  use: { launchOptions },
});
