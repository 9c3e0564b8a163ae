/** Playwright's global set-up: the real `splat-fighter start`, on a data folder of its own. */
import { rmSync } from 'node:fs';
import { chromium, expect } from '@playwright/test';
import { launchSite } from '../../support/command.ts';
import { newDataFolder } from '../../support/data.ts';
import { ADMIN_EMAIL, fillNewAccount } from './accounts.ts';
import { launchOptions } from './launch.ts';

export default async function startSite() {
  // Tests that need no account can be pointed at `npm run dev`.
  if (process.env.SPLAT_FIGHTER_TEST_URL) return;

  const data = newDataFolder();
  const site = await launchSite(data);
  process.env.SPLAT_FIGHTER_TEST_URL = site.url;
  process.env.SPLAT_FIGHTER_TEST_DATA = data.root;
  process.env.SPLAT_FIGHTER_TEST_SETUP_URL = site.setupUrl;
  const stop = async () => {
    await site.stop();
    rmSync(data.root, { recursive: true });
  };

  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.goto(site.setupUrl);
    await fillNewAccount(page, 'Admin', ADMIN_EMAIL);
    await page.getByRole('button', { name: 'Become admin' }).click();
    await expect(page.getByText('Choose a video')).toBeVisible({ timeout: 60_000 });
  } catch (error) {
    await stop();
    throw error;
  } finally {
    await browser.close();
  }
  return stop;
}
