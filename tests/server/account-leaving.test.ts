import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findViewer, signUp } from '#server/accounts/accounts.ts';
import { deleteAccount, sweepDeletedAccounts } from '#server/accounts/deletion.ts';
import { exportAccount } from '#server/accounts/export.ts';
import { issueResetToken } from '#server/accounts/reset.ts';
import { newId } from '#server/ids.ts';
import { sweepDoomed } from '#server/jobs/removal.ts';
import { startStores } from '../support/stores.ts';
import { unzip } from '../support/zip.ts';

const { backend, addUser } = await startStores();
const { db, blobs } = backend;

const HOME = '192.0.2.1';
const VIDEO = '\0\0\0\x14ftypqt  and so on';
const leave = (user, confirmation = 'long enough') =>
  deleteAccount(backend, user, { confirmation }, HOME);

async function addJob({ id: ownerId }, name, kind, rest = {}) {
  const id = newId();
  const task = { kind, source: `uploads/${id}` };
  await db.job.create({
    data: { id, arenaId: id, ownerId, name, task, quality: 'draft', status: 'ready', ...rest },
  });
  return id;
}

/** It has been edited once, and has a trial after that. */
async function addArena(owner, name, master = 'master') {
  const id = await addJob(owner, name, 'make');
  const masterKey = `jobs/${id}/level/room.ply`;
  const revisions = [1, 2, 3].map((number) => ({
    number,
    key: `jobs/${id}/${number}`,
    masterKey,
    editKey: number === 1 ? null : `jobs/${id}/edit-${number}.json`,
    isTrial: number === 3,
    measuringKey: '',
    quality: 'draft',
    scaleSource: 'owner',
  }));
  await blobs.put(`uploads/${id}`, VIDEO);
  await blobs.put(masterKey, master);
  for (const { number, key, editKey } of revisions) {
    await blobs.put(`${key}/manifest.json`, `revision ${number}`);
    if (editKey) await blobs.put(editKey, `edit ${number}`);
  }
  await db.arena.create({
    data: {
      ...{ id, ownerId: owner.id, name, searchName: name, visibility: 'public' },
      revisions: { create: revisions },
      draft: { create: { edit: { is: 'a draft' }, splats: 1, filesKey: '' } },
    },
  });
  return id;
}

async function addFighter(owner, name) {
  const id = await addJob(owner, name, 'fighter', { hasSources: false });
  const key = `jobs/${id}/enlist`;
  await blobs.put(`${key}/fighter.glb`, 'model');
  const look = { base: 'a', portrait: 'b', height: 1.7 };
  await db.fighter.create({ data: { id, ownerId: owner.id, name, key, ...look } });
  return id;
}

describe('a download', () => {
  test("holds a suspended account's own things, under names that unpack anywhere", async () => {
    const user = await addUser({ approval: 'suspended' });
    const arena = await addArena(user, '../Küche: 2');
    const fighter = await addFighter(user, 'Me');
    const failed = await addJob(user, 'Hall', 'make', { status: 'failed' });
    await blobs.put(`uploads/${failed}`, 'ply\n');
    await addJob(user, 'Deleted', 'make', { isDoomed: true });
    await addArena(await addUser(), "Somebody else's");

    const files = unzip(await buffer(await exportAccount(backend, user)));
    const kitchen = `arenas/Küche 2 ${arena}`;
    expect(files).toEqual({
      'account.json': expect.stringContaining(user.email),
      'jobs.json': expect.not.stringMatching(/Deleted|Somebody/),
      [`${kitchen}/arena.json`]: expect.stringContaining('"public"'),
      [`${kitchen}/published/manifest.json`]: 'revision 2',
      [`${kitchen}/master.ply`]: 'master',
      [`${kitchen}/edit.json`]: 'edit 2',
      [`${kitchen}/draft-edit.json`]: expect.stringContaining('a draft'),
      [`${kitchen}/source.mov`]: VIDEO,
      [`fighters/Me ${fighter}/fighter.json`]: expect.stringContaining('1.7'),
      [`fighters/Me ${fighter}/published/fighter.glb`]: 'model',
      [`arenas/Hall ${failed}/source.ply`]: 'ply\n',
    });
    expect(files['account.json']).not.toMatch(/scrypt|password/i);
    await expect(exportAccount(backend, null)).rejects.toMatchObject({ status: 401 });
  });

  test('reads no further than it is taken, and closes its blob when it breaks off', async () => {
    const user = await addUser();
    await addArena(user, 'Large', 'x'.repeat(20e6));
    const open = vi.spyOn(blobs, 'open');
    onTestFinished(() => open.mockRestore());
    const reader = (await exportAccount(backend, user)).getReader();
    for (let taken = 0; taken < 1e6; ) taken += (await reader.read()).value.length;

    const master = await open.mock.results.at(-1).value;
    expect([master.bytes, master.stream.destroyed]).toEqual([20e6, false]);
    expect(master.stream.bytesRead).toBeLessThan(5e6);
    await reader.cancel();
    expect(master.stream.destroyed).toBe(true);
  });
});

describe('deleting an account', () => {
  test("takes all its rows and blobs, and nobody else's", async () => {
    const [user, other] = [await addUser({ approval: 'rejected' }), await addUser()];
    await addArena(user, 'Mine');
    await addFighter(user, 'Me');
    await addJob(user, 'Waiting', 'make', { status: 'queued' });
    const upload = { id: newId(), ownerId: user.id, name: 'Half', quality: 'draft', bytes: 9 };
    await db.upload.create({ data: upload });
    await blobs.put(`uploads/${upload.id}`, 'half');
    const jobs = await db.job.findMany({ where: { ownerId: user.id } });
    const own = new RegExp([upload, ...jobs].map(({ id }) => id).join('|'));
    await addArena(other, 'Theirs');
    const stored = async () =>
      [...(await blobs.list('jobs')), ...(await blobs.list('uploads'))]
        .map(({ key }) => key)
        .sort();
    const before = await stored();

    await expect(leave(user, user.email)).rejects.toThrow(/not your current password/);
    expect(await stored()).toEqual(before);
    await leave(user);
    expect(await db.user.findUnique({ where: { id: user.id } })).toBeNull();
    expect(await stored()).toEqual(before.filter((key) => !own.test(key)));
    expect(await db.arena.count({ where: { ownerId: other.id } })).toBe(1);
  });

  test('ends it at once while its blobs cannot go, and the sweeper finishes', async () => {
    const user = await addUser();
    const arena = await addArena(user, 'Mine');
    await issueResetToken(backend, user.email);
    const remove = vi.spyOn(blobs, 'remove').mockRejectedValue(new Error('The store is down'));
    await leave(user);
    remove.mockRestore();

    expect(await findViewer(backend, user)).toBeNull();
    expect(await db.arena.count({ where: { id: arena } })).toBe(0);
    const left = await db.user.findUnique({ where: { id: user.id }, include: { tokens: true } });
    expect(left).toMatchObject({ name: 'Deleted account', passwordHash: null, tokens: [] });
    const again = await signUp(backend, { ...user, password: 'long enough' }, HOME);

    await sweepDoomed(backend);
    await sweepDeletedAccounts(backend);
    expect(await db.user.count({ where: { id: user.id } })).toBe(0);
    expect(await blobs.list(`jobs/${arena}`)).toEqual([]);
    expect(await findViewer(backend, again)).not.toBeNull();
  });

  test('asks for the email where there is no password', async () => {
    const user = await addUser({ passwordHash: null });
    await expect(leave(user, '')).rejects.toThrow(/not the email/);
    await leave(user, ` ${user.email.toUpperCase()}`);
    expect(await findViewer(backend, user)).toBeNull();
  });

  test('leaves one admin, also when the last two go together', async () => {
    const standing = { role: 'admin', approval: 'approved', passwordHash: null };
    const admins = [await addUser(standing), await addUser(standing)];
    const outcomes = await Promise.allSettled(admins.map((admin) => leave(admin, admin.email)));
    const refusals = outcomes.flatMap(({ reason }) => reason?.message ?? []);
    expect(refusals).toEqual([expect.stringContaining('only admin')]);
    expect(await db.user.count({ where: { role: 'admin' } })).toBe(1);
  });
});
