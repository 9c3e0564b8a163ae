/** From opening an invitation to being ready, on a slow line and with an empty cache. */
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import { button } from '../browser/support/fight.ts';
import { launchOptions } from '../browser/support/launch.ts';
import { launchSite } from '../support/command.ts';
import { newDataFolder } from '../support/data.ts';

const BYTES_PER_MS = 20e6 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const RUNS = 3;

/** One line for all connections, workers' and sockets' too, which a browser's own throttle misses. */
async function slowLine(port: number) {
  const line = { url: '', bytes: 0, close: () => server.close() };
  let freeAt = 0;
  const carry = (from, to, isDown) => {
    let last = Promise.resolve();
    const later = (at, work) => {
      last = last
        .then(() => (at > performance.now() ? sleep(at - performance.now()) : null))
        .then(work);
    };
    from.on('data', (bytes) => {
      if (isDown) line.bytes += bytes.length;
      if (isDown) freeAt = Math.max(freeAt, performance.now()) + bytes.length / BYTES_PER_MS;
      later((isDown ? freeAt : performance.now()) + ROUND_TRIP_MS / 2, () => to.write(bytes));
    });
    from.on('error', () => {}).on('close', () => later(0, () => to.end()));
  };
  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    carry(client.setNoDelay(), upstream, false);
    carry(upstream.setNoDelay(), client, true);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  line.url = `http://127.0.0.1:${server.address().port}`;
  return line;
}

async function accept(invitation: string) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    const began = performance.now();
    const seconds = () => (performance.now() - began) / 1000;
    await page.goto(invitation, { waitUntil: 'commit' });
    await button(page, 'Ready').click();
    const inLobby = seconds();
    // The seat says no more of loading once the site has heard that all has arrived.
    await page.locator('article', { hasText: 'You' }).getByText('Ready', { exact: true }).waitFor();
    const ready = seconds();
    await button(page, 'Leave').click();
    return { inLobby, ready };
  } finally {
    await browser.close();
  }
}

export async function run() {
  const data = newDataFolder();
  const site = await launchSite(data);
  const line = await slowLine(Number(new URL(site.url).port));
  const browser = await chromium.launch(launchOptions);
  try {
    await site.printed(/Ready to turn|site stays up/);
    const host = await browser.newPage();
    await host.goto(`${site.url}/online?arena=dorm`);
    await expect(host.getByText('Not ready')).toBeVisible({ timeout: 60_000 });
    const { pathname } = new URL(host.url());
    const slow = [];
    for (let n = 0; n < RUNS; n++) slow.push(await accept(line.url + pathname));
    return {
      secondsToLobby: Math.max(...slow.map(({ inLobby }) => inLobby)),
      secondsToReady: Math.max(...slow.map(({ ready }) => ready)),
      secondsToReadyUnthrottled: (await accept(site.url + pathname)).ready,
      megabytes: line.bytes / RUNS / 1e6,
    };
  } finally {
    await browser.close();
    line.close();
    await site.stop();
    rmSync(data.root, { recursive: true });
  }
}
