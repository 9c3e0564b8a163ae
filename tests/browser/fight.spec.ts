import { expect, type Page, test } from '@playwright/test';
import { characterById } from '#game/content/roster.ts';
import {
  choose,
  fightToKnockout,
  healthOf,
  matchStarted,
  menu,
  savedReplay,
  untilResult,
} from './support/fight.ts';
import { plugInGamepad } from './support/gamepad.ts';

const FIGHT = '/arenas/dorm/fight';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key, { delay: 60 });
}

test('a match against the CPU ends in a knockout, and a rematch follows', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(FIGHT);
  const { state } = await fightToKnockout(page);
  const title = { 0: 'Sledge wins', 1: 'Whiplash wins', draw: 'Draw' }[state.winner ?? 'draw'];
  await expect(page.getByRole('heading')).toHaveText(title);

  await button(page, 'Rematch').click();
  await matchStarted(page);
  await press(page, 'Escape');
  expect((await savedReplay(page)).state).toMatchObject({ round: 1, winner: null });
  expect(errors).toEqual([]);
});

test('two players share a keyboard, pause, and outlast a lost context', async ({ page }) => {
  await page.goto(FIGHT);
  await expect(button(page, 'Fight')).toBeFocused();
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'KeyW', 'KeyW', 'KeyA');
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowRight');
  await expect(page.getByRole('rowheader', { name: 'P2 keys' })).toBeVisible();
  await press(page, 'Enter', 'Enter', 'Enter', 'Enter', 'Enter', 'Enter', 'Enter');
  await matchStarted(page);

  const { kit, moveList } = characterById('boxer');
  for (const [forward, punch, victim] of [
    ['KeyD', 'KeyR', 'P2'],
    ['ArrowLeft', 'KeyI', 'P1'],
  ] as const) {
    await page.keyboard.down(forward);
    while ((await healthOf(page, victim)) === kit.health) await press(page, punch);
    await page.keyboard.up(forward);
  }

  await press(page, 'Escape', 'ArrowDown', 'Enter');
  await expect(menu(page, 'Move list').getByRole('rowheader')).toHaveCount(moveList.length);
  await press(page, 'Escape');
  const paused = await savedReplay(page);
  expect(paused.replay.setup).toMatchObject({ fighters: ['boxer', 'boxer'], roundSeconds: null });
  expect(Math.min(paused.hitsBy(0), paused.hitsBy(1))).toBeGreaterThan(0);

  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  });
  await button(page, 'Restore the picture').click();
  await expect(menu(page, 'Pause')).toBeVisible();
  expect((await savedReplay(page)).replay).toEqual(paused.replay);
  await press(page, 'Escape');
  expect(await healthOf(page, 'P2')).toBe(paused.state.fighters[1].health);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a gamepad is asked for, and then plays the whole match alone', async ({ page }) => {
    await page.goto(FIGHT);
    await expect(menu(page, 'Bring a gamepad')).toBeVisible();
    const pad = await plugInGamepad(page);
    await expect(button(page, 'Fight')).toBeFocused();
    await pad.tap('up', 'up', 'right', 'right', 'up', 'left', 'start');
    await matchStarted(page);

    await pad.tap('start');
    await expect(button(page, 'Resume')).toBeFocused();
    await pad.tap('a');
    await pad.tiltStick(1);
    await untilResult(page, () => pad.tap('x', 'y', 'x', 'lb'));
    await pad.tiltStick(0);

    const match = await savedReplay(page, () => pad.tap('down', 'down', 'a'));
    expect(match.replay.setup).toMatchObject({ roundsToWin: 1, roundSeconds: null });
    expect(match.hitsBy(0)).toBeGreaterThan(0);
    await pad.tap('up', 'a');
    await expect(menu(page, 'Match set-up')).toBeVisible();
  });
});

test('a failed download is named, and can be tried again', async ({ page }) => {
  await page.route('**/kicker.glb', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(FIGHT);
  await choose(page, 'CPU level', 'veteran');
  await button(page, 'Fight').click();
  await expect(menu(page, 'The fight didn’t load')).toContainText(/kicker\.glb.*503/);
  await press(page, 'Enter');
  await matchStarted(page);
  await press(page, 'Escape');
  await savedReplay(page);
});

test('without WebGL2 the page says so', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(FIGHT);
  await expect(menu(page, 'This browser can’t draw the fight')).toContainText('needs WebGL2');
  await expect(page.getByRole('link', { name: 'Leave' })).toHaveAttribute('href', '/arenas/dorm');
});
