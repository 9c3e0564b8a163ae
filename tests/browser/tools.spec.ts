/** The flyover, the options, the benchmark page and the effects editor, on the site. */
import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { thinDorm } from '../online/support/thin-dorm.ts';
import { countContexts } from '../view/support/contexts.ts';
import { sheet, writeSpz } from '../view/support/tiny-arena.ts';
import {
  button,
  choose,
  matchStarted,
  menu,
  pictureReady,
  press,
  savedReplay,
} from './support/fight.ts';

test.beforeEach(async ({ page }) => {
  const { manifest, splats } = thinDorm();
  await page.route('**/arenas/*/manifest.json', (route) => route.fulfill({ json: manifest }));
  await page.route('**/arenas/*/room.spz', (route) => route.fulfill({ body: splats }));
});

async function downloaded(page, name) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFile(await (await download).path(), 'utf8');
}

test('a flyover opens the first match in a room, with the sim at rest, and rooms leave nothing behind', async ({
  page,
}) => {
  await page.addInitScript(countContexts);
  await page.goto('/play');
  for (const name of ['Versus a friend', 'Sledge', 'Whiplash']) await button(page, name).click();
  await press(page, 'Enter');
  await expect(menu(page, 'Flyover')).toBeVisible({ timeout: 120_000 });
  await expect(page.getByRole('timer')).toHaveText('60', { timeout: 60_000 });
  await press(page, 'Escape');
  expect((await savedReplay(page)).replay.ticks, 'none of its six seconds was played').toBeLessThan(
    360,
  );

  await button(page, 'Change arena').click();
  await press(page, 'ArrowRight', 'Enter');
  await expect(menu(page, 'Flyover')).toBeVisible({ timeout: 120_000 });
  await matchStarted(page);
  expect(await page.evaluate(() => window.liveContexts())).toBe(1);
});

test('settings apply at once, persist, and go out and in as YAML', async ({ page }) => {
  await page.goto('/arenas/dorm/fight');
  await pictureReady(page);
  for (const name of ['Options', 'Picture']) await button(page, name).click();
  await choose(page, 'Resolution', '50%');
  await choose(page, 'Sync to display', 'Off');
  await button(page, 'Done').click();
  const text = await downloaded(page, 'Export');
  expect(text).toMatch(/^resolutionScale: 0\.5 /m);
  await button(page, 'Done').click();
  const width = () => page.locator('canvas').evaluate((it) => it.width / it.clientWidth);
  await expect.poll(width).toBeCloseTo(0.5, 1);

  await page.reload();
  await button(page, 'Options').click();
  const edited = text
    .replace('shadows: medium', 'shadows: ultra')
    .replace('frameCap: null', 'frameCap: 45');
  await page
    .getByLabel('Settings file')
    .setInputFiles({ name: 'mine.yaml', mimeType: 'text/yaml', buffer: Buffer.from(edited) });
  await expect(menu(page, 'Options').getByRole('status')).toContainText(
    '“shadows” should be off, blobs',
  );
  await button(page, 'Picture').click();
  for (const name of ['45', '50%', 'medium'])
    await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
});

test('a built-in room’s splats are kept for good when asked for by their digest', async ({
  request,
}) => {
  const { look } = await (await request.get('/arenas/dorm/manifest.json')).json();
  const cachingOf = async (query) =>
    (await request.head(`/arenas/dorm/coarse.spz${query}`)).headers()['cache-control'];
  expect(await cachingOf(`?digest=${look.coarse.digest}`)).toContain('immutable');
  expect(await cachingOf('')).not.toContain('immutable');
});

test('the benchmark names a bad file, and reports on a dropped one', async ({ page }) => {
  await page.goto('/benchmark');
  const drop = (name, buffer) =>
    page.getByLabel('Splat file').setInputFiles({ name, mimeType: '', buffer });
  await drop('notes.ply', Buffer.from('These are not splats.'));
  await button(page, 'Run').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'Could not load the room from notes.ply',
  );

  const splats = [
    ...sheet([-1, 0, -1], [1, 0, 1], [0, 1, 0]),
    ...sheet([-1, 0, -1], [1, 2.4, -1], [1, 0, 0]),
  ];
  await drop('corner.spz', writeSpz(splats));
  for (const name of ['+y', 'Ten seconds']) await page.getByRole('radio', { name }).check();
  await button(page, 'Run').click();
  await expect(page.getByRole('main').getByRole('status')).toContainText(/^(Passed|Failed)/, {
    timeout: 120_000,
  });
  await expect(page.getByRole('main')).toContainText(
    `corner.spz, ${splats.length.toLocaleString('en')} splats`,
  );
  await expect(page.getByRole('main')).toContainText(/p99\d+\.\d ms/);
  await expect(button(page, 'Copy result')).toBeVisible();
});

test('an effect is edited by its sliders or its text, shown at once, and downloaded', async ({
  page,
}) => {
  await page.goto('/effects');
  await pictureReady(page);
  await button(page, 'Pause').click();
  const look = async () => (await page.locator('canvas').screenshot()).toString('base64');
  await page.waitForTimeout(1500);
  const before = await look();
  await page.getByLabel('colour', { exact: true }).fill('#00ff00');
  await page.getByLabel('count', { exact: true }).fill('7');
  await expect.poll(look).not.toBe(before);

  const source = page.getByRole('textbox', { name: 'hit.yaml' });
  const text = await source.inputValue();
  await source.fill(text.replace('look: glow', 'look: glitter'));
  await expect(page.getByRole('main').getByRole('status')).toContainText(
    /Line \d+, emitters\.1\.look/,
  );
  await source.fill(text);
  await page.reload();
  await expect(source).toHaveValue(text);
  expect(await downloaded(page, 'Download')).toMatch(
    /^# A fiery star[\s\S]*"#00ff00"[\s\S]*count: 7/,
  );
});
