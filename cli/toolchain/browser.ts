/** A Chromium for the browser tests: the user's own if there is one, else one in the cache. */
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { projectFolder } from '../launcher/folders.js';
import { findProgram, isProgram, run } from '../launcher/programs.js';
import { step } from '../launcher/status-line.js';
import { isDebian, unpackDebianChromium } from './debian-chromium.ts';

const ON_A_MAC = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

export async function installBrowser(): Promise<string> {
  const found =
    process.env.SPLAT_FIGHTER_BROWSER ||
    findProgram('chromium', 'google-chrome', 'chromium-browser') ||
    [...ON_A_MAC, chromium.executablePath()].find(isProgram);
  if (found) return found;
  if (isDebian()) return unpackDebianChromium();

  const playwright = join(projectFolder, 'node_modules/.bin/playwright');
  await step('Installing Chromium', () => run(playwright, ['install', '--no-shell', 'chromium']));
  return chromium.executablePath();
}
