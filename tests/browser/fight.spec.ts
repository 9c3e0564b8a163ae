import { expect, type Page, test } from '@playwright/test';
import { characterById } from '#game/content/roster.ts';
import {
  brawl,
  button,
  expectKnockout,
  healthOf,
  matchStarted,
  menu,
  moveTo,
  pictureReady,
  press,
  savedReplay,
  untilResult,
} from './support/fight.ts';
import { plugInGamepad } from './support/gamepad.ts';

const FIGHT = '/arenas/dorm/fight';

/** The middle of the right-hand half, which no menu covers. */
const glimpse = (page: Page) =>
  page.screenshot({ clip: { x: 340, y: 90, width: 200, height: 150 } });

const scoreAfter = ({ winner }) => `${Number(winner === 0)} – ${Number(winner === 1)}`;

let errors: Error[];
test.beforeEach(({ page }) => {
  errors = [];
  page.on('pageerror', (error) => errors.push(error));
});
test.afterEach(() => expect(errors).toEqual([]));

test('a keyboard plays from the title screen to a rematch', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Fight now' }).press('Enter');
  await expect(button(page, 'Versus CPU')).toBeFocused();

  await test.step('a match runs behind the title', async () => {
    await pictureReady(page);
    await expect(page.locator('[data-lifted]')).toBeHidden();
    const first = await glimpse(page);
    await expect.poll(async () => first.equals(await glimpse(page))).toBe(false);
  });

  await test.step('one round without a limit, as Boulder', async () => {
    await press(page, 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter');
    await moveTo(page, 'Rounds to win', () => press(page, 'KeyS'));
    await press(page, 'KeyA', 'KeyS', 'KeyD', 'KeyD', 'Escape');
    await moveTo(page, 'Versus CPU', () => press(page, 'ArrowUp'));
    await press(page, 'Enter');
    await press(page, 'ArrowLeft', 'Enter', 'Enter');
    await expect(button(page, 'The Dorm')).toBeFocused();
    await press(page, 'Enter');
    await matchStarted(page);
    await brawl(page);
  });

  await moveTo(page, 'Save replay', () => press(page, 'ArrowUp'));
  const match = await savedReplay(page, () => press(page, 'Enter'));
  expectKnockout(match);
  const setup = { fighters: ['grappler', 'kicker'], roundsToWin: 1, roundSeconds: null };
  expect(match.replay.setup).toMatchObject(setup);
  const verdict = { 0: 'Boulder wins', 1: 'Whiplash wins', draw: 'Draw' }[match.state.winner];
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(verdict);
  await expect(page.getByLabel('Score')).toHaveText(scoreAfter(match.state));

  await test.step('the rematch, and its move list', async () => {
    await moveTo(page, 'Rematch', () => press(page, 'ArrowDown'));
    await press(page, 'Enter');
    await matchStarted(page);
    await press(page, 'Escape', 'ArrowDown', 'Enter');
    const rows = menu(page, 'Move list').getByRole('row');
    await expect(rows).toHaveCount(1 + characterById('grappler').moveList.length);
    await expect(rows.filter({ hasText: 'uf+1+2' })).toContainText('Break 1+2');
    await press(page, 'Escape');
    const rematch = await savedReplay(page);
    expect(rematch.replay.setup).toMatchObject(setup);
    expect(rematch.state).toMatchObject({ round: 1, winner: null });
  });

  await test.step('the choices outlast the page', async () => {
    await page.reload();
    await button(page, 'Versus CPU').press('Enter');
    await expect(page.getByRole('article', { name: 'P1 fighter' })).toContainText('Boulder');
  });
});

test('two players share a keyboard, and outlast a lost context twice', async ({ page }) => {
  await page.goto(FIGHT);
  await expect(button(page, 'Versus CPU')).toBeFocused();
  await press(page, 'ArrowDown', 'Enter', 'ArrowLeft', 'KeyK');
  await expect(menu(page, 'Fighter select')).toContainText('Waiting for P1');
  await press(page, 'KeyF');
  await matchStarted(page);

  const { health } = characterById('boxer').kit;
  for (const [forward, punch, victim] of [
    ['KeyD', 'KeyR', 'P2'],
    ['ArrowLeft', 'KeyI', 'P1'],
  ] as const) {
    await page.keyboard.down(forward);
    while ((await healthOf(page, victim)) === health) await press(page, punch);
    await page.keyboard.up(forward);
  }

  const loseContext = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    });
  await loseContext();
  await expect(menu(page, 'Pause')).toBeVisible();
  await loseContext();
  await button(page, 'Restore the picture').click();
  await expect(menu(page, 'Pause')).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(1);

  const { replay, state, hitsBy } = await savedReplay(page);
  expect(replay.setup.fighters).toEqual(['boxer', 'boxer']);
  expect(Math.min(hitsBy(0), hitsBy(1))).toBeGreaterThan(0);
  await press(page, 'Escape');
  await matchStarted(page);
  expect(await healthOf(page, 'P2')).toBe(state.fighters[1].health);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a finger looks around, and then a gamepad alone plays to a rematch', async ({ page }) => {
    await page.goto(FIGHT);
    await expect(menu(page, 'Look around')).toContainText('needs a gamepad or a keyboard');
    await pictureReady(page);
    await expect(page.locator('[data-lifted]')).toBeHidden();
    const first = await glimpse(page);
    expect(first.equals(await glimpse(page)), 'the room stands still').toBe(true);
    const touch = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [
      ['touchStart', { x: 400, y: 150 }],
      ['touchMove', { x: 250, y: 150 }],
      ['touchEnd'],
    ]) {
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect.poll(async () => first.equals(await glimpse(page))).toBe(false);

    const pad = await plugInGamepad(page);
    await expect(button(page, 'Versus CPU')).toBeFocused();
    await pad.tap('up', 'up', 'up', 'a');
    await moveTo(page, 'Rounds to win', () => pad.tap('down'));
    await pad.tap('left', 'down', 'right', 'right');
    await pad.tap('b');
    await moveTo(page, 'Versus CPU', () => pad.tap('up'));
    await pad.tap('a', 'a', 'a');
    await matchStarted(page);
    await pad.tap('start');
    await expect(button(page, 'Resume')).toBeFocused();
    await pad.tap('a');
    await pad.tiltStick(1);
    await untilResult(page, () => pad.tap('x', 'y', 'x', 'lb'));
    await pad.tiltStick(0);

    await moveTo(page, 'Save replay', () => pad.tap('up'));
    const match = await savedReplay(page, () => pad.tap('a'));
    expectKnockout(match);
    await expect(page.getByLabel('Score')).toHaveText(scoreAfter(match.state));
    await moveTo(page, 'Rematch', () => pad.tap('down'));
    await pad.tap('a');
    await matchStarted(page);
    const rematch = await savedReplay(page, () => pad.tap('start', 'down', 'down', 'down', 'a'));
    expect(rematch.state).toMatchObject({ round: 1, winner: null });
  });
});

test('the menus answer before the room has come, and a failed download is named', async ({
  page,
}) => {
  const held = Promise.withResolvers();
  await page.route('**/coarse.spz?*', (route) => held.resolve(route), { times: 1 });
  await page.goto(FIGHT);
  const download = await held.promise;
  for (const name of ['Arcade', 'Whiplash']) await button(page, name).click();
  await expect(menu(page, 'Ladder').getByRole('listitem').last()).toContainText(
    /Whiplash.*champion/,
  );
  await button(page, 'Fight').click();
  await expect(menu(page, 'Versus')).toContainText('Loading');

  await download.fulfill({ status: 503 });
  await expect(menu(page, 'The game didn’t load')).toContainText(/coarse\.spz.*503/);
  await press(page, 'Enter');
  await matchStarted(page);
  await press(page, 'Escape');
  expect((await savedReplay(page)).replay.setup.fighters[0]).toBe('kicker');
});

test('without WebGL2 or storage the page says what is missing', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto(FIGHT);
  await expect(menu(page, 'This browser can’t draw the fight')).toContainText('needs WebGL2');
  const exit = page.getByRole('link', { name: 'Back to the site' });
  await expect(exit).toHaveAttribute('href', '/arenas/dorm');
});
