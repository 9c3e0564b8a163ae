/** From a suggested chair to its wreck, and the editor. The models are real, and so is the room. */
import { expect, test } from '@playwright/test';
import { signInAsAdmin } from './support/accounts.ts';
import {
  button,
  matchStarted,
  menu,
  press,
  savedReplay,
  setOptions,
  startMatch,
  untilResult,
} from './support/fight.ts';

const PIPELINE = { timeout: 600_000 };
const DESKTOP = { width: 1000, height: 600 };
test.describe.configure({ mode: 'serial', timeout: 900_000 });

let arena: string;
const api = (path) => `/api${arena}/${path}`;
const draftOf = async (page) => (await (await page.request.get(api('draft'))).json()).edit;
const floorHeight = (page) => page.getByRole('slider', { name: 'Floor height' });
const saved = (page) => expect(page.getByText('Draft saved')).toBeVisible();

async function openEditor(page) {
  await page.setViewportSize(DESKTOP);
  await page.goto(`${arena}/edit`);
  await expect(page.locator('[data-picture=ready]')).toBeVisible();
}

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

test('a suggested chair is accepted, published, picked up, thrown and broken', async ({ page }) => {
  await test.step('upload a splat, and accept its chairs on a phone', async () => {
    await signInAsAdmin(page);
    await page
      .getByLabel('Video, photos or splat of a room')
      .setInputFiles('public/arenas/dorm/room.spz');
    await page.getByLabel('Anything special to throw?').fill('Chair');
    await page.getByRole('button', { name: 'Make the arena' }).click();
    await page.setViewportSize({ width: 375, height: 667 });
    await expect(page.getByRole('heading', { name: /We found \w+ things? to throw/ })).toBeVisible(
      PIPELINE,
    );
    arena = `/arenas/${page.url().split('/').at(-1)}`;
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expect(page.locator('label img').first()).toHaveJSProperty('naturalWidth', 360);
    const others = page.getByRole('checkbox', { name: /^(?!Chair)/ });
    for (const box of await others.all()) await box.uncheck();
    await page.getByRole('button', { name: /^Accept \w+ and fight/ }).click();
    await page.setViewportSize({ width: 640, height: 360 });
    await page.waitForURL(/fight\?now/, PIPELINE);
    await matchStarted(page);
  });

  await test.step('throw one at a friend', async () => {
    await page.goto(`${arena}/fight`);
    await setOptions(page, { 'Rounds to win': '1', Seconds: '30' });
    await startMatch(page, 'Versus a friend');
    const prompt = page.locator('[data-hud] p[data-side="0"]');
    await expect(prompt).toContainText('Pick up Chair');
    await press(page, 'KeyS+KeyV');
    await expect(prompt).toContainText('Throw Chair');
    await expect(async () => {
      await press(page, 'KeyR');
      await expect(prompt.filter({ hasText: 'Throw' })).toBeHidden({ timeout: 2000 });
    }).toPass();
    await untilResult(page, () => page.waitForTimeout(500));
  });

  await expect(page.getByLabel('Damage to the room')).toContainText(/Chair.*\$\d+/);
  const { state, hitsBy } = await savedReplay(page);
  expect(state.props).toContainEqual(expect.objectContaining({ status: 'broken', by: 0 }));
  expect(hitsBy(0)).toBe(1);
});

test('the editor changes props, refuses nonsense, and tells two tabs apart', async ({
  page,
  context,
}) => {
  await signInAsAdmin(page);
  await openEditor(page);
  const before = await draftOf(page);

  await test.step('split a chair with the box, rename a half, and undo both', async () => {
    await page
      .getByRole('list', { name: 'Props' })
      .getByRole('button', { name: /^Chair/ })
      .first()
      .click();
    await button(page, 'Box').click();
    const { x, y, width, height } = await page.locator('canvas').boundingBox();
    await drag(page, { x: x + 20, y: y + height / 2 }, { x: x + width - 20, y: y + height - 5 });
    await button(page, 'Split off').click();
    await page.getByLabel('Name').fill('Throne');
    await page.keyboard.press('Enter');
    await saved(page);
    const { props } = await draftOf(page);
    expect(props).toHaveLength(before.props.length + 1);
    expect(props.map(({ name }) => name)).toContain('Throne');
    await press(page, 'Control+KeyZ', 'Control+KeyZ');
    await saved(page);
    expect(await draftOf(page)).toEqual(before);
  });

  await test.step('drag a fighter off the stage', async () => {
    await button(page, 'stage').click();
    const { x, y } = await button(page, 'Fighter 1').boundingBox();
    await drag(page, { x: x + 10, y: y + 10 }, { x: 8, y: 590 });
    await expect(page.getByText('Fighter 1 would start inside a wall')).toBeVisible();
    expect(await draftOf(page)).toEqual(before);
    await button(page, 'Swap sides').click();
    await saved(page);
  });

  await test.step('edit in two tabs', async () => {
    const other = await context.newPage();
    await other.goto(`${arena}/edit`);
    await button(other, 'room').click();
    await floorHeight(other).press('ArrowRight');
    await expect.poll(async () => (await draftOf(page)).placement.floor).toBe(0.005);
    await other.close();

    await button(page, 'Find it for me').click();
    await expect(page.getByText('changed in another tab')).toBeVisible();
    expect((await draftOf(page)).layout).not.toBeNull();
    await button(page, 'Load the other tab’s').click();
    await button(page, 'room').click();
    await expect(floorHeight(page)).toHaveValue('0.005');
  });

  await test.step('drag a checkpoint out of the room, which cannot be published, and add a boost', async () => {
    await button(page, 'course').click();
    const { x, y } = await page
      .getByRole('button', { name: /^checkpoint/ })
      .last()
      .boundingBox();
    await drag(page, { x: x + 14, y: y + 14 }, { x: 8, y: 590 });
    await expect(page.getByText('It can’t be published like this')).toBeVisible();
    await button(page, 'Publish').click();
    await expect(page.getByRole('main').getByRole('alert')).toContainText('can’t be finished');
    await press(page, 'Control+KeyZ');
    await button(page, 'Add a boost').click();
    await expect(page.getByText('A bot has finished your course')).toBeVisible();
  });

  await test.step('erase with the brush, and test it without publishing', async () => {
    await button(page, 'erase').click();
    await button(page, 'Brush something out').click();
    await drag(page, { x: 200, y: 250 }, { x: 300, y: 250 });
    await menu(page, 'Selection').getByRole('button', { name: 'Erase' }).click();
    await expect(page.getByLabel('Erased splats')).toHaveText(/^[1-9]/);
    await button(page, 'Test fight').click();
    await page.setViewportSize({ width: 640, height: 360 });
    await page.waitForURL(/edit\/fight/, PIPELINE);
    await matchStarted(page);
  });

  await test.step('publish, which withdraws what showed it', async () => {
    const file = async (revision) => (await page.request.get(api(`${revision}/room.spz`))).body();
    const first = await file(1);
    await openEditor(page);
    await button(page, 'Publish').click();
    await expect(page.getByRole('heading', { name: 'Your arena is ready' })).toBeVisible(PIPELINE);
    const [oldest, newest] = [await file(1), await file(4)];
    expect([oldest.equals(first), oldest.equals(newest)]).toEqual([false, true]);
    const { play } = await (await page.request.get(api('4/manifest.json'))).json();
    expect(play.course).toEqual((await draftOf(page)).course);
  });
});
