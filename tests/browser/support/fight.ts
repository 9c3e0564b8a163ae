/** Playing on a game page as a person would, however slowly it draws. */

import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { writeReplay } from '#game/replay/file.ts';
import { readFilm } from '#game/replay/film-file.ts';
import type { Side } from '#game/sim/snapshot.ts';
import { replayAndCompare } from '../../fight/support/replayed.ts';

/** Generous, because software rendering compiles the splat shaders before the first frame. */
const LOADING_MS = 180_000;
const FIGHTING_MS = 180_000;

export const menu = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key, { delay: 60 });
}

/** Takes `step`, a key or a pad's direction, until that button or row of options has the focus. */
export async function moveTo(
  page: Page,
  name: string,
  step: () => Promise<unknown>,
): Promise<void> {
  const wanted = button(page, name).or(page.getByRole('group', { name, exact: true }));
  const hasFocus = () => wanted.evaluate((it) => it.contains(document.activeElement));
  for (let steps = 0; steps < 15 && !(await hasFocus()); steps++) await step();
  expect(await hasFocus(), `${name} has the focus`).toBe(true);
}

export async function choose(page: Page, row: string, option: string): Promise<void> {
  await page.getByRole('group', { name: row }).getByText(option, { exact: true }).click();
}

/** With the mouse, from the title screen or the pause menu and back. */
export async function setOptions(page: Page, options: Record<string, string>): Promise<void> {
  await button(page, 'Options').click();
  for (const [row, option] of Object.entries(options)) await choose(page, row, option);
  await button(page, 'Done').click();
}

export async function healthOf(page: Page, player: string): Promise<number> {
  return Number(await page.getByLabel(`${player} health`).getAttribute('value'));
}

/** If the game reports a failure instead, that is the error. */
export async function pictureReady(page: Page): Promise<void> {
  const settled = page.locator('[data-picture]:not([data-picture=loading])');
  await expect(settled).toBeVisible({ timeout: LOADING_MS });
  expect(await page.locator('[data-picture=failed]').allInnerTexts()).toEqual([]);
}

export async function matchStarted(page: Page): Promise<void> {
  await expect(
    page.locator('[data-screen=versus], [data-screen=flyover], [data-screen=fighting]'),
  ).toBeVisible();
  await pictureReady(page);
  await expect(menu(page, 'Flyover').or(page.getByRole('timer'))).toBeVisible();
  // In the page, since a flyover may end by itself between a look and a click.
  await page.evaluate(() =>
    document.querySelector<HTMLElement>('[aria-label=Flyover] button')?.click(),
  );
  await expect(page.getByRole('timer')).toBeVisible();
}

/** With the mouse, from the title screen of an arena's own link. */
export async function startMatch(
  page: Page,
  mode: 'Versus CPU' | 'Versus a friend' | 'Practice',
  fighters = ['Sledge', 'Whiplash'],
): Promise<void> {
  for (const name of [mode, ...fighters]) await button(page, name).click();
  await matchStarted(page);
}

/** Repeats `attack` until the match is decided, and waits for the result's buttons. */
export async function untilResult(page: Page, attack: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + FIGHTING_MS;
  while (!(await menu(page, 'Result').isVisible())) {
    if (Date.now() > deadline) throw new Error('The match did not end.');
    await attack();
  }
  await expect(menu(page, 'What next')).toBeVisible();
}

/** Walks in and attacks until the match is decided, with keys that press nothing in a menu. */
export async function brawl(page: Page): Promise<void> {
  await page.keyboard.down('KeyD');
  await untilResult(page, () => press(page, 'KeyI', 'KeyO', 'KeyK', 'KeyO'));
  await page.keyboard.up('KeyD');
}

/** Saves the replay from the open menu, plays it again in Node, and compares the checksums. */
export async function savedReplay(page: Page, pressSave?: () => Promise<void>) {
  const download = page.waitForEvent('download');
  await (pressSave?.() ?? button(page, 'Save replay').press('Enter'));
  const { log } = await readFilm(new Uint8Array(await readFile(await (await download).path())));
  const match = replayAndCompare(writeReplay(log));
  const hitsBy = (side: Side): number =>
    match.events.filter(
      (it) => it.kind === 'impact' && it.impact.victim !== side && it.impact.damage,
    ).length;
  return { ...match, hitsBy };
}

export function expectKnockout({ state, hitsBy }: Awaited<ReturnType<typeof savedReplay>>): void {
  expect(state.phase).toBe('matchOver');
  expect(state.fighters.map(({ health }) => health)).toContain(0);
  expect(hitsBy(0), 'hits landed by the player').toBeGreaterThan(0);
}

/** From the title screen of an arena's own link, one round against the easiest CPU, replayed. */
export async function fightToKnockout(page: Page): Promise<void> {
  await setOptions(page, { 'Rounds to win': '1', Seconds: 'No limit' });
  await startMatch(page, 'Versus CPU');
  await brawl(page);
  expectKnockout(await savedReplay(page));
}
