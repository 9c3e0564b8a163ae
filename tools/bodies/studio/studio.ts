/** Opens the studio's page in a headless browser. */
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '#tests/browser/support/launch.ts';
import { servePage } from '#tests/view/support/serve.ts';
import type { Cell, Photo } from './page.ts';

export type Photographer = (photo: Photo) => Promise<Buffer>;
export type SheetMaker = (rows: Cell[][]) => Promise<Buffer>;

const bytesOf = (url: string): Buffer => Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');

export async function inStudio(
  shoot: (photograph: Photographer, contactSheet: SheetMaker) => Promise<void>,
): Promise<void> {
  const site = await servePage(join(import.meta.dirname, 'page.ts'));
  try {
    await using browser = await chromium.launch(launchOptions);
    const page = await browser.newPage();
    page.on('pageerror', console.error);
    await page.goto(site.url);
    await shoot(
      async (photo) => bytesOf(await page.evaluate((it) => window.photograph(it), photo)),
      async (rows) => bytesOf(await page.evaluate((it) => window.contactSheet(it), rows)),
    );
  } finally {
    site.close();
  }
}
