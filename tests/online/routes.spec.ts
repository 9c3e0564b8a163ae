/** Two browsers play a match to the end, by each way that there is. */
import { expect } from '@playwright/test';
import { button, choose, menu } from '../browser/support/fight.ts';
import {
  begin,
  blockWebRtc,
  expectSameMatch,
  fight,
  lineOf,
  openLobby,
  test,
} from './support/browsers.ts';

/** The route is on both screens, and the site relayed little or nothing of the match. */
async function playBesideTheSite(host, guest, route) {
  for (const page of [host, guest]) await expect(lineOf(page)).toContainText(route);
  await fight(host, guest);
  const { state } = await expectSameMatch([host, guest]);
  expect(Math.max(host.relayed, guest.relayed)).toBeLessThan(state.tick / 4);
}

test('directly, though the offer beats the credentials; on plain HTTP', async ({
  newPlayer,
  baseURL,
}) => {
  const site = baseURL.replace('127.0.0.1', 'fight.test');
  const [host, guest] = [await newPlayer('Host'), await newPlayer('Guest')];
  const heard = [];
  await guest.routeWebSocket('**/api/online', (page) => {
    const server = page.connectToServer();
    const held = [];
    server.onMessage((frame) => {
      const { type, signal } = typeof frame === 'string' ? JSON.parse(frame) : {};
      (type === 'access' ? held : heard).push(type === 'access' ? frame : signal?.kind);
      if (type !== 'access') page.send(frame);
      if (heard.includes('candidate')) for (const late of held.splice(0)) page.send(late);
    });
  });
  const link = await openLobby(host, site);
  expect(link).toContain(`${site}/j/`);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await button(host, 'Copy the invitation').click();
  await expect(button(host, 'Link copied')).toBeVisible();
  await guest.goto(link.toLowerCase());
  await begin(host, guest);
  await playBesideTheSite(host, guest, 'Direct');
  expect(heard).toContain('offer');
});

test('with WebRTC blocked: behind HTTPS, on two web servers, with a spectator', async ({
  newPlayer,
  servers,
}) => {
  const proxy = await servers.proxy({ hasTls: true });
  const publicUrl = `https://fight.test:${proxy.port}`;
  proxy.target = await servers.webServer({}, publicUrl);
  const host = await newPlayer('Host');
  const guest = await newPlayer('Guest', { scripts: [blockWebRtc] });
  const code = (await openLobby(host, '', '99')).split('/').at(-1);
  await expect(host.getByLabel('Invitation')).toContainText('only opens on this computer');
  await guest.goto(`${publicUrl}/online`);
  await button(guest, 'Join by code').click();
  await guest.keyboard.type(`${code.toLowerCase()}\n`);
  // Both want the left, so the guest sees a mirror, and walks in to the right.
  for (const page of [host, guest]) await choose(page, 'Side', 'Left');
  await expect(guest.getByRole('article').first()).toHaveAccessibleName('Guest');
  await begin(host, guest);
  await expect(lineOf(host)).toContainText(/\d+ ms.*Rollback \d+.*Via the site/);
  await expect(guest.locator('[data-mirrored=true]')).toBeVisible();

  const spectator = await newPlayer('Spectator');
  await spectator.goto(`/j/${code}`);
  await expect(lineOf(spectator)).toHaveText('Watching', { timeout: 120_000 });
  await expect(lineOf(host)).toContainText('1 watching');
  await fight(guest, host);
  await expect(menu(spectator, 'What next')).toBeVisible();
  const { state } = await expectSameMatch([host, guest], [spectator]);
  expect(state.winner).toBe(1);
  await expect(host.getByLabel('Score')).toHaveText('0 – 1');
  await expect(guest.getByLabel('Score')).toHaveText('1 – 0');

  for (const page of [host, guest]) await button(page, 'Next match').click();
  await expect(host.getByText('1 win', { exact: true })).toBeVisible();
  await guest.keyboard.press('Escape');
  await button(guest, 'Give up the match').click();
  await expect(menu(host, 'Result')).toContainText(/Host wins.*Guest gave up.*1 – 1/);
});

test('through coturn', async ({ newPlayer, servers }) => {
  const site = await servers.webServer({ turn: await servers.coturn() });
  const [host, guest] = [await newPlayer('Host'), await newPlayer('Guest')];
  await guest.goto(await openLobby(host, site));
  await begin(host, guest);
  await playBesideTheSite(host, guest, 'Via TURN');
});

test('through LiveKit: to hide an address, and when the direct link fails', async ({
  newPlayer,
  servers,
}) => {
  const site = await servers.webServer({ livekit: await servers.liveKit() });
  const [host, guest] = [await newPlayer('Host'), await newPlayer('Guest')];
  const hide = async (choice) => {
    await button(guest, 'Controls and connection').click();
    await choose(guest, 'My address', choice);
    await button(guest, 'Done').click();
  };
  await guest.goto(await openLobby(host, site));
  await hide('Hide it');
  await begin(guest, host);
  await playBesideTheSite(host, guest, 'Via LiveKit');
  expect([...host.said, ...guest.said].filter(({ type }) => type === 'signal')).toEqual([]);

  for (const page of [host, guest]) await button(page, 'Back to the lobby').click();
  await hide('Link directly');
  await guest.evaluate(() => {
    const { createDataChannel } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.createDataChannel = function (label, options) {
      if (label === 'inputs') window.directLink = this;
      return createDataChannel.call(this, label, options);
    };
  });
  await begin(guest, host);
  await expect(lineOf(host)).toContainText('Direct');
  await guest.evaluate(() => window.directLink.close());
  await expect(lineOf(host)).toContainText('Via LiveKit');
  await fight(host, guest);
  await expectSameMatch([host, guest]);
});
