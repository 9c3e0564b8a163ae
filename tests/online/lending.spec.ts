/** An owner shows a friend their private room and fighter. */
import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { layOut, secret } from '#cli/services/data-folder.ts';
import { findRunning } from '#cli/services/instance.ts';
import { readFilm } from '#game/replay/film-file.ts';
import { openBackend } from '#server/backend.ts';
import { sessionCookieFor } from '#server/web/session-cookie.ts';
import { button } from '../browser/support/fight.ts';
import { addArena, addFighter, addOwner } from './support/belongings.ts';
import { begin, test } from './support/browsers.ts';

test('a guest fights in a private arena, and keeps nothing of it', async ({
  newPlayer,
  request,
  baseURL,
}) => {
  const data = layOut(process.env.SPLAT_FIGHTER_TEST_DATA);
  const backend = openBackend(findRunning(data).where);
  const owner = await addOwner(backend);
  const arena = await addArena(backend, owner);
  const fighter = await addFighter(backend, owner);
  await backend.close();

  const [host, guest] = [await newPlayer(''), await newPlayer('Guest')];
  const [name, value] = (await sessionCookieFor(owner, secret(data, 'sessions'))).split('=');
  await host.context().addCookies([{ name, value, url: baseURL }]);
  const loaded = new Map();
  guest.on('response', (it) => {
    if (it.url().includes('/api/guests/')) loaded.set(it.url().split('/').at(-1), it);
  });
  await host.goto(`/online?arena=${arena}`);
  await expect(host.getByRole('note')).toContainText('Whoever joins this lobby will see it');
  await button(host, 'Custom fighter: none').click();
  await expect(host.getByText('This lobby’s guests will see it')).toBeVisible();

  const link = host.url();
  const tagsOf = async (url) =>
    (await (await request.get(url, { headers: { 'User-Agent': 'Slackbot' } })).text()).match(
      /<meta property="og:[^>]+>/g,
    );
  const tags = await tagsOf(link);
  expect(tags).toEqual(await tagsOf('/j/BBBBBB'));
  const picture = await request.get(/og:image" content="([^"]+)/.exec(tags.join())[1]);
  expect(picture.headers()['content-type']).toBe('image/jpeg');

  await guest.goto(link);
  const seat = guest.getByRole('article', { name: owner.name });
  await expect(seat).toContainText('Sledge');
  await button(host, 'Show it to this lobby').click();
  await expect(seat).toContainText('Grandpa');
  const counted = host.waitForResponse(`**/api/arenas/${arena}/plays`, { timeout: 180_000 });
  await begin(host, guest);
  expect((await counted).status()).toBe(204);
  const files = ['manifest.json', 'room.spz', 'fighter.glb'].map((it) => loaded.get(it));
  for (const file of files) {
    expect([file.status(), file.headers()['cache-control']]).toEqual([200, 'private, no-cache']);
  }

  await host.keyboard.press('Escape');
  await button(host, 'Give up the match').click();
  const billings = [];
  for (const page of [host, guest]) {
    const download = page.waitForEvent('download');
    await button(page, 'Save replay').click();
    const file = await readFile(await (await download).path());
    billings.push((await readFilm(new Uint8Array(file))).billing);
    await button(page, 'Back to the lobby').click();
  }
  expect(billings).toMatchObject([
    { arena: { id: arena }, skins: [fighter, null] },
    { arena: null, skins: [null, null] },
  ]);
  await button(host, 'Leave').click();
  await expect(guest.getByText(/^The Dorm ·/)).toBeVisible();
  const statusOf = async (url) => (await fetch(url)).status;
  for (const file of files) expect(await guest.evaluate(statusOf, file.url())).toBe(404);
});
