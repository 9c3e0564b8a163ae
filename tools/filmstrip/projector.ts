/** The game's own view of an arena folder, in a headless browser. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { type ArenaManifest, arenaManifest, filesOf } from '#contracts/arena.ts';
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
  const files = filesOf(arena.look).map(async (file) => [
    `/${file}`,
    await readFile(join(folder, file)),
  ]);
  const site = await servePage(
    join(import.meta.dirname, '../../tests/view/support/view-page.ts'),
    Object.fromEntries(await Promise.all(files)),
  );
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

/** In the flyover, the snapshot is the match's first, with the flyover's tick. */
export async function photograph(
  page: Page,
  snapshot: Snapshot,
  isFlyover = false,
): Promise<Buffer> {
  await page.evaluate(
    ([shown, flies]) => {
      // Asked to settle first, the view skips its quick frame and draws only the exact one.
      const settled = window.view.settled();
      if (flies) window.view.flyOver(shown, shown.tick);
      else window.view.draw(shown);
      return settled;
    },
    [snapshot, isFlyover] as const,
  );
  return page.screenshot();
}
