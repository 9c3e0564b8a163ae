/** Opens the studio's page in a headless browser. */
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '#tests/browser/support/launch.ts';
import { servePage } from '#tests/view/support/serve.ts';
import type { Photo } from './page.ts';

export type Photographer = (photo: Photo) => Promise<Buffer>;

export async function inStudio(shoot: (photograph: Photographer) => Promise<void>): Promise<void> {
  const site = await servePage(join(import.meta.dirname, 'page.ts'));
  try {
    await using browser = await chromium.launch(launchOptions);
    const page = await browser.newPage();
    page.on('pageerror', console.error);
    await page.goto(site.url);
    await shoot(async (photo) => {
      const url = await page.evaluate((wanted) => window.photograph(wanted), photo);
      return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
    });
  } finally {
    site.close();
  }
}
