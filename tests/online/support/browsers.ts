/** Players in browsers of their own. */
import { test as base, expect } from '@playwright/test';
import { button, choose, menu, press, savedReplay } from '../../browser/support/fight.ts';
import { launchOptions as usual } from '../../browser/support/launch.ts';
import { Servers } from './servers.ts';
import { thinDorm } from './thin-dorm.ts';

export const launchOptions = {
  ...usual,
  args: [...usual.args, '--allow-loopback-in-peer-connection', '--no-proxy-server'],
};

const FRAME_MS = 400;

/** Few frames, and a way to have none, and timers as slow as a hidden tab's. */
function slowFrames(frameMs) {
  const [request, repeat] = [requestAnimationFrame, setInterval];
  const later = (draw) =>
    setTimeout(() => (window.isHidden ? later(draw) : request(draw)), frameMs);
  window.requestAnimationFrame = later;
  window.setInterval = (work, ms) => {
    let doneAt = 0;
    return repeat(() => {
      if (window.isHidden && performance.now() - doneAt < 1000) return;
      doneAt = performance.now();
      work();
    }, ms);
  };
}

/** Makes it an error of the page, which fails the test. */
function reportViolations() {
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
    reportError(new Error(`${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`)),
  );
}

export function blockWebRtc() {
  window.RTCPeerConnection = undefined;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  servers: async ({}, use) => {
    const servers = new Servers();
    await use(servers);
    await servers.stop();
  },
  /** Opens a page in a new browser. What it sends on the lobby's socket is kept in `page.said`. */
  newPlayer: async ({ playwright, servers: _ }, use) => {
    const [browsers, errors] = [[], []];
    const { manifest, splats } = thinDorm();
    await use(async (name, { scripts = [], edit = (it) => it, ...options } = {}) => {
      const browser = await playwright.chromium.launch(launchOptions);
      browsers.push(browser);
      // With this permission, Chromium offers its addresses as they are, and not by multicast DNS.
      const context = await browser.newContext({
        permissions: ['microphone'],
        ignoreHTTPSErrors: true,
        ...options,
      });
      await context.route('**/dorm/room.spz', (route) => route.fulfill({ body: splats }));
      await context.route('**/dorm/manifest.json', (route) =>
        route.fulfill({ json: edit(structuredClone(manifest)) }),
      );
      await context.addInitScript(reportViolations);
      await context.addInitScript(slowFrames, FRAME_MS);
      await context.addInitScript((it) => {
        localStorage['splat-fighter.preferences'] ??= JSON.stringify({
          version: 1,
          name: it,
          sound: 'off',
        });
      }, name);
      for (const script of scripts) await context.addInitScript(script);
      const page = Object.assign(await context.newPage(), { said: [], relayed: 0 });
      page.on('pageerror', (error) => errors.push(error));
      page.on('websocket', (socket) => {
        if (!socket.url().endsWith('/api/online')) return;
        socket.on('framesent', ({ payload }) => {
          if (typeof payload === 'string') page.said.push(JSON.parse(payload));
          else if (payload.length > 1) page.relayed++;
        });
      });
      return page;
    });
    await Promise.all(browsers.map((browser) => browser.close()));
    expect(errors).toEqual([]);
  },
});

/** Of one round a match. Returns the invitation's link. */
export async function openLobby(host, site = '', seconds = '30') {
  await host.goto(`${site}/online`);
  await button(host, 'Invite a friend').click();
  await button(host, 'Arena and rules').click();
  for (const [row, option] of [
    ['Rounds to win', '1'],
    ['Seconds', seconds],
  ]) {
    await choose(host, row, option);
    await expect(
      host.getByRole('group', { name: row }).getByLabel(option, { exact: true }),
    ).toBeChecked();
  }
  await button(host, 'Done').click();
  return host
    .getByLabel('Invitation')
    .getByText(/\/j\/\w+$/)
    .innerText();
}

export async function begin(...players) {
  for (const page of players) await button(page, 'Ready').click();
  for (const page of players)
    await expect(page.getByRole('timer')).toBeVisible({ timeout: 120_000 });
}

export const lineOf = (page) => menu(page, 'Connection');

/** The attacker walks in and strikes, and the other jabs now and then, until both have the result. */
export async function fight(attacker, other, forward = 'KeyD') {
  await attacker.keyboard.down(forward);
  for (let turn = 0; await attacker.getByRole('timer').isVisible(); turn++) {
    if (turn % 6 === 0) await press(other, 'KeyI');
    await press(attacker, 'KeyI', 'KeyO', 'KeyK', 'KeyO');
  }
  await attacker.keyboard.up(forward);
  for (const page of [attacker, other]) await expect(menu(page, 'What next')).toBeVisible();
}

/** Each one's replay, played again in Node, has the checksum that both players reported. */
export async function expectSameMatch(players, spectators = []) {
  const reports = players.map(({ said }) => said.findLast(({ type }) => type === 'report').report);
  expect(reports[0]).toMatchObject({ how: 'fought' });
  expect(reports[1]).toEqual(reports[0]);
  const matches = [];
  for (const page of [...players, ...spectators]) {
    const match = await savedReplay(page);
    matches.push(match);
    expect([match.replay.checksum, match.state.phase]).toEqual([reports[0].checksum, 'matchOver']);
  }
  const [match] = matches;
  expect(match.hitsBy(0) + match.hitsBy(1)).toBeGreaterThan(2);
  return match;
}
