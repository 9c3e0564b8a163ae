import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { TokenVerifier } from 'livekit-server-sdk';
import { beforeEach, expect, test } from 'vitest';
import { closeAbandoned } from '#server/online/lobbies.ts';
import { startStores } from '../support/stores.ts';
import { CREATE, connect, meet, PUBLIC_URL, until, visit, webServer } from './support/visitors.ts';

const stores = await startStores();
const { db } = stores.backend;
const OFFER = { type: 'signal', match: 1, signal: { kind: 'offer', sdp: 'v=0' } };
const FOUGHT = { how: 'fought', winner: 1, ticks: 900, checksum: 7 };
const from = (address) => ({ headers: { 'X-Forwarded-For': address } });
const namesIn = (visitor) => visitor.lobby.members.map(({ name }) => name);

beforeEach(() => db.$executeRaw`TRUNCATE "Lobby", "Presence", "Allowance" CASCADE`);

async function twoServers(online = {}) {
  const servers = [await webServer(stores, online), await webServer(stores, online)];
  return [await visit(servers[0], 'Host'), await visit(servers[1], 'Guest'), servers];
}

test('a match runs across two web servers: signals, packets, a spectator, the result', async () => {
  const [host, guest, servers] = await twoServers();
  const code = await meet(host, guest);
  host.send(OFFER);
  expect(await guest.next('signal')).toEqual(OFFER);
  guest.socket.send(Uint8Array.of(0, 9));
  await until(() => host.packets).toEqual([[0, 9]]);

  host.send({ type: 'feed', match: 1, first: 0, inputs: [1, 2, 3] });
  host.send({ type: 'feed', match: 1, first: 2, inputs: [99, 4] });
  host.send({ type: 'feed', match: 1, first: 40, inputs: [99] });
  guest.send({ type: 'feed', match: 1, first: 0, inputs: [5, 6] });
  const watcher = await visit(servers[1], 'Watcher');
  await watcher.enter({ type: 'join', code: `${PUBLIC_URL}/j/${code.toLowerCase()}` });
  await until(async () => {
    watcher.send({ type: 'watch', match: 1, first: [1, 0] });
    return (await watcher.next('feed')).inputs;
  }).toEqual([
    [2, 3, 4],
    [5, 6],
  ]);

  for (const player of [host, guest]) player.send({ type: 'report', match: 1, report: FOUGHT });
  for (const it of [host, guest, watcher]) {
    await until(() => it.lobby.last).toMatchObject({ how: 'fought', winner: 1, wins: [0, 1] });
  }
});

test('nobody reads or posts to a match or a lobby that is not theirs', async () => {
  const [host, guest, [server]] = await twoServers();
  const code = await meet(host, guest);
  host.send({ type: 'feed', match: 1, first: 0, inputs: [1] });
  const [outsider, neighbour, watcher] = await Promise.all(
    ['Out', 'Next', 'Watch'].map((it) => visit(server, it)),
  );
  await neighbour.enter(CREATE);
  await watcher.enter({ type: 'join', code });

  const watch = { type: 'watch', match: 1, first: [0, 0], code };
  expect(await outsider.refusal(watch)).toBe('You are in no lobby.');
  neighbour.send(watch);
  expect((await neighbour.next('feed')).inputs).toEqual([[], []]);
  for (const meddler of [outsider, neighbour, watcher]) {
    meddler.socket.send(Uint8Array.of(0, 1));
    meddler.send({ ...OFFER, code });
    meddler.send({ type: 'feed', match: 1, first: 1, inputs: [8], code });
    meddler.send({ type: 'report', match: 1, report: { how: 'conceded' }, code });
    meddler.send({ type: 'access', match: 1, code });
    await until(() => meddler.unread.some(({ request }) => request === 'access')).toBe(true);
  }
  watcher.unread.length = 0;
  expect(await watcher.refusal({ type: 'rule', rules: { firstTo: 5 } })).toMatch(/Only the host/);

  watcher.send(watch);
  expect((await watcher.next('feed')).inputs).toEqual([[1], []]);
  expect(server.dropped.outsider).toBe(3);
  expect([...host.packets, ...guest.packets, ...watcher.packets]).toEqual([]);
  expect([...host.unread, ...guest.unread].filter(({ type }) => type === 'signal')).toEqual([]);
  expect((await db.lobby.findUnique({ where: { code } })).state.match.reports).toEqual([
    null,
    null,
  ]);
  await until(() => outsider.hall?.lobbies).toEqual([]);
  expect(outsider.lobby).toBeNull();
});

test('presence and public lobbies are seen from any server', async () => {
  const [host, guest, servers] = await twoServers();
  await meet(host, guest);
  const code = await (await visit(servers[0], 'Open')).enter({ ...CREATE, isPublic: true });
  const idler = await visit(servers[1], ' Id\u202eler\ud83d\n');
  const people = () => idler.hall?.people.map(({ name, activity }) => `${name} ${activity}`);
  await until(people).toEqual(['Guest match', 'Host match', 'Idler menu', 'Open lobby']);
  expect(idler.hall.lobbies).toMatchObject([{ code, host: 'Open', hasSeat: true }]);
  await servers[0].close();
  await until(() => idler.hall).toMatchObject({ online: 2, lobbies: [] });
});

test('six who look for a quick match at once make three pairs', async () => {
  const servers = [await webServer(stores), await webServer(stores)];
  const seekers = await Promise.all([0, 1, 2, 3, 4, 5].map((n) => visit(servers[n % 2], `${n}`)));
  const codes = await Promise.all(seekers.map((it) => it.enter({ type: 'quick' })));
  expect(Object.values(Object.groupBy(codes, String)).map(({ length }) => length)).toEqual([
    2, 2, 2,
  ]);
});

test('a player whose server dies is back in the match through another', async () => {
  const [host, guest, servers] = await twoServers();
  await meet(host, guest);
  await servers[1].close();
  await until(() => host.lobby.members[1].awaySince).not.toBeNull();
  const again = await visit(servers[0], 'Guest', { token: guest.token });
  await until(() => again.lobby?.match.hasBegun).toBe(true);
  await until(() => host.lobby.members[1].awaySince).toBeNull();
  host.socket.send(Uint8Array.of(1));
  await until(() => again.packets).toEqual([[1]]);
});

test('a second tab with the same secret takes the first one’s place', async () => {
  const [host, , servers] = await twoServers();
  const code = await host.enter(CREATE);
  const copy = await visit(servers[1], 'Host', { token: host.token });
  expect((await host.next('farewell')).why).toBe('replaced');
  await until(() => copy.lobby).toMatchObject({ code, members: [{ awaySince: null }] });
});

test('the host’s leaving passes the lobby on, and the last one’s closes it', async () => {
  const [host, guest] = await twoServers();
  await guest.enter({ type: 'join', code: await host.enter(CREATE) });
  host.send({ type: 'leave' });
  await until(() => [guest.lobby.hostId, namesIn(guest)]).toEqual([guest.id, ['Guest']]);
  guest.send({ type: 'leave' });
  await until(() => db.lobby.count()).toBe(0);
});

test('an abandoned lobby is closed, and one with somebody in it is not', async () => {
  const [host, guest, servers] = await twoServers();
  const kept = await host.enter(CREATE);
  await guest.enter(CREATE);
  await servers[1].close();
  await db.$executeRaw`UPDATE "Lobby" SET "changedAt" = now() - interval '2 minutes'`;
  await db.presence.delete({ where: { id: guest.id } });
  await closeAbandoned(stores.backend);
  expect(await db.lobby.findMany()).toMatchObject([{ code: kept }]);
});

test('a stale tab is told so, whatever else it says', async () => {
  const hello = { edition: '0.1.0', profile: 'of another shape' };
  const stale = await connect(await webServer(stores), 'Old', { hello });
  expect((await stale.next('farewell')).why).toBe('stale');
});

test('wrong codes are rationed for each address, over all servers, and right ones are free', async () => {
  const limits = { wrongCodesPerMinute: 3 };
  const [host, , servers] = await twoServers({ limits });
  const join = { type: 'join', code: await host.enter(CREATE) };
  for (let n = 0; n < 4; n++)
    await (await visit(servers[0], 'Friend', from('10.0.0.1'))).enter(join);

  const guessers = await Promise.all(
    [0, 1, 0, 1, 0].map((n) => visit(servers[n], 'Guesser', from(`10.9.9.${n}, 10.0.0.2`))),
  );
  const answers = await Promise.all(
    guessers.map((it) => it.refusal({ type: 'join', code: 'BBBBBB' })),
  );
  expect(answers.filter((it) => it.includes('no lobby BBBBBB'))).toHaveLength(3);
  expect(await guessers[0].refusal(join)).toMatch(/Too many wrong codes/);
  await db.$executeRaw`UPDATE "Allowance" SET "renewsAt" = now() - interval '1 second'`;
  expect(await guessers[0].enter(join)).toBe(join.code);
});

test('lobbies, spectators and connections are capped', async () => {
  const limits = { lobbies: 2, lobbiesPerHour: 1, spectators: 1, connectionsPerAddress: 4 };
  const server = await webServer(stores, { limits });
  const [host, ...others] = await Promise.all([1, 2, 3, 4].map((n) => visit(server, `${n}`)));
  expect((await (await connect(server, 'Fifth')).next('farewell')).why).toBe('full');
  const join = { type: 'join', code: await host.enter(CREATE) };
  expect(await others[0].refusal(CREATE)).toMatch(/Too many lobbies were opened/);
  await (await visit(server, 'Far', from('10.0.0.1'))).enter(CREATE);
  expect(await (await visit(server, 'Farther', from('10.0.0.2'))).refusal(CREATE)).toMatch(
    /All 2 lobbies/,
  );
  await others[0].enter(join);
  await others[1].enter(join);
  expect(await others[2].refusal(join)).toMatch(/full: it holds 3/);
});

test('bad frames and floods are dropped and counted', async () => {
  const server = await webServer(stores, { limits: { relayBytesPerSecond: 100 } });
  const [host, guest] = [await visit(server, 'Host'), await visit(server, 'Guest')];
  await meet(host, guest);
  for (const text of ['{', '{"type":"stand","standing":{"loaded":7}}']) host.socket.send(text);
  host.socket.send(new Uint8Array(500));
  for (let n = 0; n < 200; n++) host.socket.send(new Uint8Array(34));
  await until(() => guest.packets.length + server.dropped.overLimit).toBe(200);
  expect(guest.packets.length).toBeLessThan(100);
  expect(server.dropped).toMatchObject({ malformed: 2, oversized: 1 });

  host.socket.send('x'.repeat(20_000));
  for (let n = 0; n < 2000; n++) guest.send({ type: 'ping' });
  await Promise.all([host, guest].map(({ socket }) => once(socket, 'close')));
  expect(server.dropped.oversized).toBe(2);
});

test('another site’s page cannot open the socket, and the public address can', async () => {
  const server = await webServer(stores);
  await expect(
    visit(server, 'Lured', { headers: { Origin: 'https://other.example' } }),
  ).rejects.toThrow(/403/);
  expect((await visit(server, 'Proxied', { headers: { Origin: PUBLIC_URL } })).id).not.toBe('');
});

const SERVERS = {
  turn: { urls: ['turn:127.0.0.1:3478'], secret: 'turn secret' },
  livekit: { url: 'ws://127.0.0.1:7880', apiKey: 'key', apiSecret: 'livekit secret' },
};

test('credentials are short-lived, for data in one room, and rationed', async () => {
  const [host, guest] = await twoServers({ ...SERVERS, limits: { credentialsPerHour: 1 } });
  const code = await meet(host, guest);
  host.send({ type: 'access', match: 1 });
  const { ice, liveKit } = await host.next('access');
  const [{ username, credential }] = ice.iceServers;
  expect(credential).toBe(createHmac('sha1', 'turn secret').update(username).digest('base64'));
  const claims = await new TokenVerifier('key', 'livekit secret').verify(liveKit.token);
  expect(claims.video).toEqual({
    roomJoin: true,
    room: `splat-fighter-${code}-1`,
    canPublish: false,
    canPublishData: true,
  });
  for (const expiry of [Number.parseInt(username, 10), claims.exp]) {
    expect(expiry - Date.now() / 1000).toBeLessThanOrEqual(900);
  }
  expect(await guest.refusal({ type: 'access', match: 1 })).toMatch(/Too many links/);
});

test('a player who hides their address is sent no offer, whatever the other asks', async () => {
  const server = await webServer(stores, SERVERS);
  const [host, shy] = [
    await visit(server, 'Host'),
    await visit(server, 'Shy', { hidesAddress: true }),
  ];
  await meet(host, shy);
  host.send(OFFER);
  host.send({ type: 'access', match: 1 });
  expect(await host.next('access')).toMatchObject({
    ice: null,
    liveKit: { url: SERVERS.livekit.url },
  });
  shy.send({ type: 'access', match: 1 });
  await shy.next('access');
  expect(shy.unread.filter(({ type }) => type === 'signal')).toEqual([]);
});

test('the relay between servers outlives their connections to the database', async () => {
  const [host, guest] = await twoServers();
  await meet(host, guest);
  const ended = await db.$queryRaw`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE pid <> pg_backend_pid() AND (query LIKE 'LISTEN%' OR query LIKE 'SELECT pg_notify%')`;
  expect(ended).toHaveLength(2);
  await until(() => {
    host.socket.send(Uint8Array.of(1));
    return guest.packets.length;
  }).toBeGreaterThan(0);
});
