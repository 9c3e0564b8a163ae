/** Playing on a fight page as a person would, however slowly it draws. */
import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Side } from '#game/sim/snapshot.ts';
import { replayAndCompare } from '../../fight/support/replayed.ts';

/** Generous, because software rendering compiles the splat shaders before the first frame. */
const LOADING_MS = 180_000;
const FIGHTING_MS = 180_000;

export const menu = (page: Page, name: string): Locator => page.getByRole('region', { name });

export async function choose(page: Page, row: string, option: string): Promise<void> {
  await page.getByRole('group', { name: row }).getByText(option, { exact: true }).click();
}

export async function healthOf(page: Page, player: 'P1' | 'P2' | 'CPU'): Promise<number> {
  return Number(await page.getByLabel(`${player} health`).getAttribute('value'));
}

/** Waits for the HUD. If the game reports a failure instead, that is the error. */
export async function matchStarted(page: Page): Promise<void> {
  const failure = page.locator('[data-screen=failed]');
  await expect(page.getByRole('timer').or(failure)).toBeVisible({ timeout: LOADING_MS });
  expect(await failure.allInnerTexts()).toEqual([]);
}

/** Repeats `attack` until the match is decided. */
export async function untilResult(page: Page, attack: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + FIGHTING_MS;
  while (!(await menu(page, 'Result').isVisible())) {
    if (Date.now() > deadline) throw new Error('The match did not end.');
    await attack();
  }
}

/** Saves the replay from the open menu, plays it again in Node, and compares the checksums. */
export async function savedReplay(page: Page, pressSave?: () => Promise<void>) {
  const download = page.waitForEvent('download');
  await (pressSave?.() ?? page.getByRole('button', { name: 'Save replay' }).press('Enter'));
  const match = replayAndCompare(await readFile(await (await download).path(), 'utf8'));
  const hitsBy = (side: Side): number =>
    match.events.filter(
      (it) => it.kind === 'impact' && it.impact.victim !== side && it.impact.damage,
    ).length;
  return { ...match, hitsBy };
}

/**
 * From the set-up menu, fights the easiest CPU with real key presses until a knockout, and checks
 * the match by replaying it. Ends on the result menu. `midFight` is called once, after the first
 * hit, and is the moment for a screenshot.
 */
export async function fightToKnockout(page: Page, midFight?: () => Promise<void>) {
  await choose(page, 'Rounds to win', '1');
  await choose(page, 'Seconds', 'No limit');
  await page.getByRole('button', { name: 'Fight', exact: true }).click();
  await matchStarted(page);

  const fullHealth = await healthOf(page, 'CPU');
  const hurt = page.locator(`meter[aria-label="CPU health"]:not([value="${fullHealth}"])`);
  let pending = midFight;
  await page.keyboard.down('KeyD');
  await untilResult(page, async () => {
    for (const key of ['KeyU', 'KeyI', 'KeyU', 'KeyO'])
      await page.keyboard.press(key, { delay: 90 });
    if (!pending || (await hurt.count()) === 0) return;
    await pending();
    pending = undefined;
  });
  await page.keyboard.up('KeyD');

  const match = await savedReplay(page);
  expect(match.state.phase).toBe('matchOver');
  expect(match.state.fighters.map(({ health }) => health)).toContain(0);
  expect(match.hitsBy(0), 'hits landed by key presses').toBeGreaterThan(0);
  return match;
}
