import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { button, menu, press } from '../browser/support/fight.ts';
import {
  begin,
  blockWebRtc,
  expectSameMatch,
  fight,
  lineOf,
  openLobby,
  test,
} from './support/browsers.ts';

const fedBy = ({ said }) => said.findLast(({ type }) => type === 'feed')?.first ?? 0;

test('a hidden tab plays on, a short drop resumes, and a long one forfeits', async ({
  newPlayer,
  servers,
  baseURL,
}) => {
  const line = await servers.proxy({ target: baseURL });
  const host = await newPlayer('Host');
  const guest = await newPlayer('Guest', { scripts: [blockWebRtc] });
  const { pathname } = new URL(await openLobby(host, '', 'No limit'));
  await guest.goto(`http://127.0.0.1:${line.port}${pathname}`);
  await begin(host, guest);

  // On timers alone, a hidden tab would play eight ticks between two feeds.
  await guest.evaluate(() => {
    window.isHidden = true;
    window.dispatchEvent(new Event('blur'));
  });
  await guest.waitForTimeout(1500);
  const [since, before] = [guest.said.length, fedBy(host)];
  await expect.poll(() => fedBy(host)).toBeGreaterThan(before + 200);
  const feeds = guest.said.slice(since).filter(({ type }) => type === 'feed');
  expect(Math.max(...feeds.map(({ inputs }) => inputs.length))).toBeGreaterThan(20);
  await guest.evaluate(() => {
    window.isHidden = false;
  });

  line.isCut = true;
  await expect(host.getByText(/Waiting for Guest… [1-3]$/)).toBeVisible();
  await expect(guest.getByText(/^Reconnecting…( \d+)?$/)).toBeVisible();
  line.isCut = false;
  await expect(host.getByText(/Waiting for Guest/)).toBeHidden();
  await expect(lineOf(host)).toContainText('Via the site');
  await fight(host, guest);
  await expectSameMatch([host, guest]);

  for (const page of [host, guest]) await button(page, 'Next match').click();
  await expect(guest.getByRole('timer')).toBeVisible();
  line.isCut = true;
  await expect(menu(host, 'Result')).toContainText(/Host takes the set.*Guest was cut off/);
  line.isCut = false;
  await expect(menu(guest, 'Result')).toContainText('Guest was cut off');
});

test('two games that diverge stop, and each has a report', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer('Host'), await newPlayer('Guest')];
  await guest.goto(await openLobby(host));
  await begin(host, guest);
  // A browser whose arithmetic is off.
  await guest.evaluate(() => {
    const { sqrt } = Math;
    Math.sqrt = (value) => sqrt(value) * 1.01;
  });
  await host.keyboard.down('KeyD');
  const reports = [];
  for (const page of [host, guest]) {
    await expect(menu(page, 'Result')).toContainText(/Out of step.*0 – 0/);
    const download = page.waitForEvent('download');
    await button(page, 'Save the report').click();
    reports.push(JSON.parse(await readFile(await (await download).path(), 'utf8')));
  }
  const { tick } = reports.find(({ noticed }) => noticed).noticed;
  expect(reports[0].checksums[0]).toBe(reports[1].checksums[0]);
  expect(reports[0].checksums[tick]).not.toBe(reports[1].checksums[tick]);
});

test('a match that cannot begin says why', async ({ newPlayer }) => {
  const edit = (manifest) => ({ ...manifest, play: { ...manifest.play, fighterScale: 0.5 } });
  const [host, guest] = [await newPlayer('Host'), await newPlayer('Guest', { edit })];
  await guest.goto(await openLobby(host));
  for (const page of [host, guest]) await button(page, 'Ready').click();
  await expect(menu(host, 'Lobby')).toContainText('different versions of the arena', {
    timeout: 120_000,
  });

  await guest.route('**/dorm/room.spz', (route) => route.fulfill({ status: 404 }));
  await guest.reload();
  for (const page of [host, guest]) await button(page, 'Ready').click();
  await expect(menu(host, 'Lobby')).toContainText('The arena didn’t load for Guest');
});

test('a wrong code, a stale tab and a blocked socket are each explained', async ({ newPlayer }) => {
  const page = await newPlayer('Guest');
  await page.goto('/j/bbbbbb');
  await expect(menu(page, 'Online')).toContainText('There is no lobby BBBBBB');

  let isBlocked = false;
  await page.routeWebSocket('**/api/online', (socket) => {
    if (isBlocked) return socket.close();
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(text.replace(/"edition":"\d+/, '"edition":"0')));
  });
  await page.reload();
  await expect(page.getByText('The game has been updated')).toBeVisible();
  isBlocked = true;
  await button(page, 'Reload').click();
  await expect(page.getByText('must pass WebSockets on')).toBeVisible();
});

test('a guest picks a name and warms up, from the keyboard, until the match begins', async ({
  newPlayer,
}) => {
  const [host, guest] = [await newPlayer('Host'), await newPlayer('')];
  await guest.goto(await openLobby(host));
  await expect(guest.getByRole('table', { name: 'Controls' })).toBeVisible();
  await press(guest, 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter');
  await guest.keyboard.type('wasd jk\n');
  await expect(host.getByRole('article', { name: 'wasd jk' })).toContainText('Whiplash');
  await press(guest, 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(guest.getByText('Host is here')).toBeVisible({ timeout: 120_000 });
  await button(host, 'Ready').click();
  await expect(guest.getByText('Host is ready')).toBeVisible();
  await press(guest, 'Escape');
  await button(guest, 'Ready').press('Enter');
  await expect(lineOf(guest)).toBeVisible({ timeout: 120_000 });

  await guest.reload();
  await expect(menu(host, 'Result')).toContainText('wasd jk gave up');
  await expect(menu(guest, 'Lobby')).toBeVisible();
});

test('with online play switched off, the game is local', async ({ newPlayer, servers }) => {
  const site = await servers.webServer({ enabled: false });
  const page = await newPlayer('Player');
  expect((await page.goto(`${site}/online`)).status()).toBe(404);
  await page.goto(`${site}/play`);
  await expect(button(page, 'Versus CPU')).toBeVisible();
  await expect(button(page, 'Online')).toHaveCount(0);
});
