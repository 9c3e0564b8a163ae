import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { characterById } from '#game/content/roster.ts';
import { readFilm, writeFilm } from '#game/replay/film-file.ts';
import { verifyReplay } from '#game/replay/verify.ts';
import { filmedMatch } from '../fight/support/films.ts';
import { inThinDorm } from '../online/support/thin-dorm.ts';
import { signInAsAdmin } from './support/accounts.ts';
import {
  brawl,
  button,
  matchStarted,
  pictureReady,
  press,
  savedReplay,
  setOptions,
  startMatch,
} from './support/fight.ts';

test.beforeEach(({ context }) => inThinDorm(context));

const moment = (page) => page.getByRole('slider', { name: 'Moment' });
const drop = (page, bytes) =>
  page
    .getByLabel('Replay file')
    .setInputFiles({ name: 'a.replay', mimeType: '', buffer: Buffer.from(bytes) });

async function pausedAt(page, tick) {
  await pictureReady(page);
  await button(page, '+1 frame').click();
  await moment(page).fill(String(tick));
}

test('a match is kept, watched, stepped through, clipped and taken over', async ({
  page: game,
  context,
}) => {
  await game.goto('/arenas/dorm/fight');
  await setOptions(game, { 'Rounds to win': '1', Seconds: '30' });
  await startMatch(game, 'Versus a friend');
  await brawl(game);
  const opened = context.waitForEvent('page');
  await button(game, 'Watch replay').click();
  const page = await opened;
  await game.goto('/replays');
  await expect(game.getByRole('main').getByRole('listitem')).toContainText(
    'P1 (Sledge) vs P2 (Whiplash)',
  );
  await game.close();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('P1 (Sledge) vs P2 (Whiplash)');
  await pausedAt(page, 700);
  await press(page, 'Period', 'Period', 'Comma');
  await expect(moment(page)).toHaveValue('701');
  await expect(
    page.getByRole('list', { name: 'Inputs of P1' }).getByRole('listitem').first(),
  ).toHaveAccessibleName(/^right/);
  const health = await page.getByLabel('P1 health').getAttribute('value');

  const look = async () => (await page.locator('canvas').screenshot()).toString('base64');
  const before = await look();
  await press(page, 'KeyA', 'KeyA', 'KeyA');
  await expect.poll(look).not.toBe(before);
  await button(page, 'Match camera').click();

  await button(page, 'Start a clip here').click();
  await moment(page).fill('729');
  const download = page.waitForEvent('download');
  await button(page, 'End the clip here').click();
  const video = new Input({
    formats: ALL_FORMATS,
    source: new BufferSource(await readFile(await (await download).path())),
  });
  expect(await video.computeDuration()).toBeCloseTo(0.5, 1);

  await moment(page).fill('701');
  await button(page, 'As Whiplash (P2)').click();
  await matchStarted(page);
  await press(page, 'Escape');
  const { replay } = await savedReplay(page);
  expect(replay.ticks).toBeGreaterThan(701);
  const healthAt = new Map();
  verifyReplay(replay, undefined, ({ tick, fighters }) => healthAt.set(tick, fighters[0].health));
  expect(healthAt.get(701)).toBe(Number(health));
  expect(Number(health)).toBeLessThan(characterById('boxer').kit.health);
  await button(page, 'Back to the replay').click();
  await expect(moment(page)).toHaveValue('701');
});

test('a bad file is named, and a good one of a room that is gone is shared, watched by a stranger and deleted', async ({
  page,
  browser,
}) => {
  const arena = { id: 'gone', name: 'Secret den', revision: 1 };
  const file = await writeFilm((await filmedMatch({ ticks: 900, billing: { arena } })).film);
  await signInAsAdmin(page);
  await page.goto('/replays/watch');
  await drop(page, file.slice(0, 2000));
  await expect(page.getByRole('main').getByRole('alert')).toContainText('cut short');
  await drop(page, file);
  await pictureReady(page);
  await expect(page.getByText('a bare stage stands in')).toBeVisible();
  await button(page, 'Share').click();
  await expect(page).toHaveURL(/\/replays\/\w{24}$/);
  const link = page.url();

  const stranger = await browser.newPage();
  await stranger.goto(link);
  await pausedAt(stranger, 600);
  await expect(stranger.getByRole('timer')).toHaveText(/^5\d$/);
  const download = stranger.waitForEvent('download');
  await button(stranger, 'Save the file').click();
  const { billing } = await readFilm(new Uint8Array(await readFile(await (await download).path())));
  expect(billing.arena).toBeNull();

  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete this replay').click();
  await expect(page).toHaveURL('/replays');
  expect((await stranger.goto(link)).status()).toBe(404);
  await stranger.close();
});
