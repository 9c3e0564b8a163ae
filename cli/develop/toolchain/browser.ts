/** A Chromium for the browser tests: the user's own if there is one, else one in the cache. */
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { projectFolder } from '../../launcher/folders.js';
import { findProgram, isProgram, run } from '../../launcher/programs.js';
import { step } from '../../launcher/status-line.js';
import { isDebian, unpackDebian } from './debian.ts';

const WITH_MESA = ['chromium', 'libegl1', 'libegl-mesa0', 'libgl1-mesa-dri', 'libgles2'];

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
  if (isDebian()) return unpackDebian('Chromium', WITH_MESA, '/usr/lib/chromium/chromium');

  const playwright = join(projectFolder, 'node_modules/.bin/playwright');
  await step('Installing Chromium', () => run(playwright, ['install', '--no-shell', 'chromium']));
  return chromium.executablePath();
}
