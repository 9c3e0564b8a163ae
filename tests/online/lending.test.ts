import { beforeEach, expect, test, vi } from 'vitest';
import { findGuestFile } from '#server/online/guest-files.ts';
import { readLobbies } from '#server/online/lobbies.ts';
import { sessionCookieFor } from '#server/web/session-cookie.ts';
import { startStores } from '../support/stores.ts';
import { addArena, addFighter, addOwner } from './support/belongings.ts';
import { CREATE, until, visit, webServer } from './support/visitors.ts';

vi.stubEnv('AUTH_SECRET', 'a secret for the tests');
const stores = await startStores();
const { backend } = stores;
const { db } = backend;

beforeEach(() => db.$executeRaw`TRUNCATE "Lobby", "Presence", "Allowance" CASCADE`);

const signedIn = async (user) => ({ headers: { Cookie: await sessionCookieFor(user) } });
const skinIn = (visitor) => visitor.lobby.members.find(({ name }) => name === 'Host')?.skin ?? null;
const foldersOf = (visitor) => ({ arena: visitor.lobby.arena.url, fighter: skinIn(visitor).url });

function fileIn(folder, file) {
  const [, pass, alias] = /^\/api\/guests\/([^/]+)\/([^/]+)\/$/.exec(folder);
  return findGuestFile(backend, { pass, alias, file });
}

/** Which of the two can be loaded. */
async function opened({ arena, fighter }) {
  const keys = {
    arena: await fileIn(arena, 'room.spz'),
    fighter: await fileIn(fighter, 'fighter.glb'),
  };
  return Object.keys(keys).filter((kind) => keys[kind] !== null);
}

async function anOwner() {
  const owner = await addOwner(backend);
  const [arena, skinId] = [await addArena(backend, owner), await addFighter(backend, owner)];
  const servers = [await webServer(stores), await webServer(stores)];
  const host = await visit(servers[0], 'Host', { ...(await signedIn(owner)), skinId });
  return { owner, arena, skinId, servers, host };
}

/** The host has lent both, and the guest is on another web server. */
async function aLoan() {
  const scene = await anOwner();
  const { host, arena, skinId, servers } = scene;
  const join = { type: 'join', code: await host.enter({ ...CREATE, arena }) };
  const guest = await visit(servers[1], 'Guest');
  await guest.enter(join);
  expect(skinIn(guest)).toBeNull();
  host.send({ type: 'lend', skinId });
  await until(() => skinIn(guest) && skinIn(host)).toBeTruthy();
  const folders = foldersOf(guest);
  expect(await opened(folders)).toEqual(['arena', 'fighter']);
  return { ...scene, guest, join, folders };
}

test('a pass opens the players’ files of what is lent, and nothing else', async () => {
  const { arena, folders } = await aLoan();
  for (const file of ['manifest.json', 'cover.jpg', 'room.spz']) {
    expect(await fileIn(folders.arena, file)).toBe(`jobs/${arena}/revision-1/${file}`);
  }
  for (const file of ['master.ply', '../revision-2/room.spz', 'fighter.glb', '\0']) {
    expect(await fileIn(folders.arena, file)).toBeNull();
  }
  expect(await fileIn(folders.fighter, 'manifest.json')).toBeNull();
  for (const folder of [
    folders.arena.replace(/-\w+/, `-${'0'.repeat(32)}`),
    folders.arena.replace(/-\w+/, ''),
    folders.arena.replace(/\w+-/, '\0-'),
    folders.arena.replace(/\w+\/$/, `${arena}/`),
  ]) {
    expect(await fileIn(folder, 'room.spz')).toBeNull();
  }
});

test('a guest is told no id and no other pass, and the hall is told nothing', async () => {
  const { owner, arena, skinId, servers, host, guest, join } = await aLoan();
  const frames = [];
  guest.socket.on('message', (data) => frames.push(String(data)));
  guest.send(join);
  for (const it of [host, guest]) it.send({ type: 'stand', standing: { isReady: true } });
  await until(() => guest.lobby.match?.players[0].skin?.url).toBe(skinIn(guest).url);
  const [{ passes }] = await readLobbies(backend, [join.code]);
  const hostsPass = passes[host.lobby.hostId];
  expect(hostsPass).toContain(join.code);
  expect(frames.join()).toContain('Grandpa');
  for (const secret of [owner.id, arena, skinId, hostsPass]) {
    expect(frames.join()).not.toContain(secret);
  }
  const idler = await visit(servers[1], 'Idler');
  await until(() => idler.hall?.online).toBe(3);
  expect(JSON.stringify(idler.hall)).not.toMatch(new RegExp(`Living|Grandpa|${join.code}`));
});

test('the lender is told their own things by the addresses that outlast the lobby', async () => {
  const { arena, skinId, host } = await aLoan();
  expect(host.lobby.arena).toMatchObject({ id: arena, url: `/api/arenas/${arena}/1/` });
  expect([skinIn(host).id, skinIn(host).url]).toEqual([skinId, undefined]);
});

test('a guest’s pass ends when they leave, and coming back brings another', async () => {
  const { host, guest, join, folders } = await aLoan();
  guest.send({ type: 'leave' });
  await until(() => host.lobby.members).toHaveLength(1);
  expect(await opened(folders)).toEqual([]);
  guest.lobby = null;
  await guest.enter(join);
  expect(await opened(foldersOf(guest))).toEqual(['arena', 'fighter']);
  expect(await opened(folders)).toEqual([]);
});

const TAKEN_DOWN = { takenDown: 'It is not theirs.' };
const setOwner = (data) => (it) => db.user.update({ where: { id: it.owner.id }, data });
const profile = { name: 'Host', fighter: 'boxer', side: null, hidesAddress: false };

test.each([
  ['leaves', [], ({ host }) => host.send({ type: 'leave' })],
  [
    'picks another arena',
    ['fighter'],
    ({ host }) => host.send({ type: 'rule', rules: {}, arena: 'dorm' }),
  ],
  ['picks another fighter', ['arena'], ({ host }) => host.send({ type: 'profile', profile })],
  ['hides the fighter', ['arena'], ({ host }) => host.send({ type: 'lend', skinId: null })],
  [
    'comes back signed out',
    [],
    ({ host, servers, skinId }) => visit(servers[1], 'Host', { token: host.token, skinId }),
  ],
])('when the lender %s, %j is left', async (_, left, act) => {
  const scene = await aLoan();
  await act(scene);
  await expectOnly(left, scene.guest);
  expect(await opened(scene.folders)).toEqual(left);
});

test.each([
  ['a suspension', [], setOwner({ approval: 'suspended' })],
  ['a new password', [], setOwner({ sessionEpoch: 1 })],
  [
    'the arena’s take-down',
    ['fighter'],
    (it) => db.arena.update({ where: { id: it.arena }, data: TAKEN_DOWN }),
  ],
  [
    'the fighter’s take-down',
    ['arena'],
    (it) => db.fighter.update({ where: { id: it.skinId }, data: TAKEN_DOWN }),
  ],
])('%s leaves %j at once, and the lobby follows', async (_, left, act) => {
  const scene = await aLoan();
  await act(scene);
  expect(await opened(scene.folders)).toEqual(left);
  await expectOnly(left, scene.guest);
});

function expectOnly(left, guest) {
  return until(() => [guest.lobby.arena.name, skinIn(guest)?.name]).toEqual([
    left.includes('arena') ? 'Living room' : 'The Dorm',
    left.includes('fighter') ? 'Grandpa' : undefined,
  ]);
}

test('a loan outlasts the lender’s reload, but not a lobby that all have deserted', async () => {
  const { owner, skinId, servers, host, folders } = await aLoan();
  await servers[0].close();
  expect(await opened(folders)).toHaveLength(2);
  const again = { ...(await signedIn(owner)), token: host.token, skinId };
  await visit(servers[1], 'Host', again);
  expect(await opened(folders)).toHaveLength(2);
  await servers[1].close();
  await db.$executeRaw`UPDATE "Presence" SET "seenAt" = now() - interval '31 seconds'`;
  expect(await opened(folders)).toEqual([]);
});

test('a match keeps its arena when the lender leaves, though the files are closed', async () => {
  const { servers, host, guest, join, folders } = await aLoan();
  const other = await visit(servers[1], 'Other');
  await other.enter(join);
  host.send({ type: 'stand', standing: { wantsToPlay: false } });
  await until(() => other.lobby.members[0].wantsToPlay).toBe(false);
  for (const it of [guest, other]) it.send({ type: 'stand', standing: { isReady: true } });
  await until(() => guest.lobby.match).toBeTruthy();
  host.send({ type: 'leave' });
  await until(() => guest.lobby.members).toHaveLength(2);
  expect([guest.lobby.arena.name, await opened(folders)]).toEqual(['Living room', []]);
  other.send({ type: 'leave' });
  await expectOnly([], guest);
});

test('nothing private meets strangers, also not in a lobby that closes its door again', async () => {
  const { arena, skinId, host, guest, folders } = await aLoan();
  const open = { type: 'rule', rules: { isPublic: true } };
  expect(await host.refusal(open)).toMatch(/This arena is private/);
  host.send({ ...open, arena: 'dorm' });
  await expectOnly([], guest);
  expect(await opened(folders)).toEqual([]);

  host.send({ type: 'rule', rules: { isPublic: false } });
  const lend = { type: 'lend', skinId };
  for (const wish of [
    lend,
    { type: 'rule', rules: {}, arena },
    { ...CREATE, arena, isPublic: true },
  ]) {
    expect(await host.refusal(wish)).toMatch(/strangers could join/);
  }
  await host.enter({ type: 'quick' });
  expect(await host.refusal(lend)).toMatch(/strangers could join/);
  expect(skinIn(host)).toBeNull();
});

test('only an approved owner lends', async () => {
  const { owner, arena, skinId, servers, host } = await anOwner();
  const admin = await addOwner(backend);
  await db.user.update({ where: { id: admin.id }, data: { role: 'admin' } });
  await setOwner({ approval: 'pending' })({ owner });
  for (const visitor of [
    host,
    await visit(servers[0], 'Admin', await signedIn(admin)),
    await visit(servers[0], 'Nobody'),
  ]) {
    expect(await visitor.refusal({ ...CREATE, arena })).toMatch(/private or gone/);
    await visitor.enter(CREATE);
    expect(await visitor.refusal({ type: 'lend', skinId })).toMatch(/private or gone/);
  }
});

test('a shared arena that is made private leaves a public lobby, and so the hall', async () => {
  const { arena, servers } = await anOwner();
  const show = (visibility) => db.arena.update({ where: { id: arena }, data: { visibility } });
  await show('unlisted');
  await (await visit(servers[0], 'Fan')).enter({ ...CREATE, arena, isPublic: true });
  const idler = await visit(servers[1], 'Idler');
  await until(() => idler.hall?.lobbies[0]?.arena).toBe('Living room');
  await show('private');
  await until(() => idler.hall.lobbies[0].arena).toBe('The Dorm');
});
