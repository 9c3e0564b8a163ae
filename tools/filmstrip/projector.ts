/** The game's own view of an arena folder, in a headless browser. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { type ArenaManifest, arenaManifest } from '#contracts/arena.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { launchOptions } from '#tests/browser/support/launch.ts';
import { servePage } from '#tests/view/support/serve.ts';
import type {} from '#tests/view/support/view-page.ts';

export interface Showing {
  readonly folder: string;
  readonly arena: ArenaManifest;
  readonly fighters: readonly [string, string];
  readonly width: number;
  readonly height: number;
}

export async function readArena(folder: string): Promise<ArenaManifest> {
  const file = join(folder, 'manifest.json');
  try {
    return arenaManifest.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch (cause) {
    throw new Error(`${folder} is no arena: ${file} is missing or no manifest`, { cause });
  }
}

export async function withProjector(
  { folder, arena, fighters: [first, second], width, height }: Showing,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const { file } = arena.look.splats;
  const site = await servePage(join(import.meta.dirname, '../../tests/view/support/view-page.ts'), {
    [`/${file}`]: await readFile(join(folder, file)),
  });
  try {
    await using browser = await chromium.launch(launchOptions);
    const page = await browser.newPage({ viewport: { width, height } });
    page.on('pageerror', console.error);
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.goto(site.url);
    const bodies = [
      { url: `/fighters/${first}.glb`, base: first, variant: 0 },
      { url: `/fighters/${second}.glb`, base: second, variant: Number(first === second) },
    ] as const;
    await page.evaluate((options) => window.openView(options), { arena, arenaUrl: '/', bodies });
    await use(page);
  } finally {
    site.close();
  }
}

export async function photograph(page: Page, snapshot: Snapshot): Promise<Buffer> {
  await page.evaluate((shown) => {
    // Asked to settle first, the view skips its quick frame and draws only the exact one.
    const settled = window.view.settled();
    window.view.draw(shown);
    return settled;
  }, snapshot);
  return page.screenshot();
}
