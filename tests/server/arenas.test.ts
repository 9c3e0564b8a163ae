import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findArena, findArenaFile, listArenas } from '#server/arenas/catalogue.ts';
import { changeArena } from '#server/arenas/manage.ts';
import { publishArena } from '#server/arenas/publish.ts';
import { newId } from '#server/ids.ts';
import { deleteJob, findJob } from '#server/jobs/owned.ts';
import { startStores } from '../support/stores.ts';
import saved from './saved/arena-v1.json';

const { backend, addUser } = await startStores();
const [owner, other] = [await addUser(), await addUser()];
const admin = await addUser({ role: 'admin', approval: 'approved' });

async function publish(ownerId, status = 'ready') {
  const id = newId();
  const key = `jobs/${id}/made`;
  await backend.db.job.create({
    data: { id, ownerId, status, name: 'Kitchen', quality: 'draft', sourceKey: `${key}/video` },
  });
  await backend.blobs.publish(key, async (folder) => {
    for (const name of ['room.spz', 'cover.jpg']) writeFileSync(join(folder, name), name);
  });
  const input = {
    ...saved.look,
    jobId: id,
    play: saved.play,
    master: `${key}/master.ply`,
    cover: `${key}/cover.jpg`,
    splats: { ...saved.look.splats, file: `${key}/room.spz` },
  };
  await Promise.all([publishArena(backend, input), publishArena(backend, input)]);
  return id;
}

/** Whether the viewer gets the arena's page, its splats, and a place for it in the gallery. */
async function reach(viewer, id) {
  const { own, open } = await listArenas(backend, viewer);
  return {
    page: (await findArena(backend, viewer, id)) !== null,
    file: (await findArenaFile(backend, viewer, { id, revision: 1, file: 'room.spz' })) !== null,
    listed: [...own, ...open].some((arena) => arena.id === id),
  };
}

const ALL = { page: true, file: true, listed: true };
const BY_LINK = { page: true, file: true, listed: false };
const NONE = { page: false, file: false, listed: false };

test('publishing, also twice at once, gives one private arena in the saved format', async () => {
  const id = await publish(owner.id);
  expect(await findArena(backend, owner, id)).toMatchObject({
    visibility: 'private',
    manifest: saved,
  });
  const file = await findArenaFile(backend, owner, { id, revision: 1, file: 'room.spz' });
  expect(readFileSync(file, 'utf8')).toBe('room.spz');
  expect(await findArenaFile(backend, owner, { id, revision: 1, file: '../1' })).toBeNull();
});

test.each([
  ['private', NONE],
  ['unlisted', BY_LINK],
  ['public', ALL],
])('an arena that is %s reaches the right people', async (visibility, others) => {
  const id = await publish(owner.id);
  await changeArena(backend, owner, id, { name: 'Kitchen', visibility });
  expect(await reach(owner, id)).toEqual(ALL);
  for (const viewer of [other, admin, null]) {
    expect(await reach(viewer, id)).toEqual(others);
    expect(await findJob(backend, viewer, id)).toBeNull();
    const change = changeArena(backend, viewer, id, { name: 'Mine', visibility: 'public' });
    await expect(change).rejects.toThrow(/no such arena/);
    await expect(deleteJob(backend, viewer, id)).rejects.toThrow(/no such upload/);
  }
});

test("the command line's arenas open by link, and admins manage them", async () => {
  const id = await publish(null);
  expect(await reach(null, id)).toEqual(BY_LINK);
  expect(await reach(other, id)).toEqual(BY_LINK);
  expect(await findArena(backend, admin, id)).toMatchObject({ canManage: true });
});

test('deleting removes the files too, but not while the job may still write', async () => {
  const [done, running] = [await publish(owner.id), await publish(owner.id, 'running')];
  const hasFiles = (id) =>
    ['jobs', 'arenas'].map((at) => existsSync(backend.blobs.path(`${at}/${id}`)));
  await deleteJob(backend, owner, done);
  await expect(deleteJob(backend, owner, running)).rejects.toThrow(/Cancel/);
  expect(await reach(owner, done)).toEqual(NONE);
  expect([hasFiles(done), hasFiles(running)]).toEqual([
    [false, false],
    [true, true],
  ]);
});

test.each([[undefined], [{ not: '' }]])('%j in place of an id touches nothing', async (id) => {
  const [theirs] = [await publish(owner.id), await publish(other.id)];
  const change = changeArena(backend, other, id, { name: 'Mine', visibility: 'public' });
  await expect(change).rejects.toThrow(/not an id/);
  await expect(deleteJob(backend, other, id)).rejects.toThrow(/not an id/);
  expect(await findJob(backend, owner, theirs)).toMatchObject({ name: 'Kitchen' });
});

test('the built-in arena needs no account', async () => {
  const { manifest, url } = await findArena(backend, null, 'dorm');
  const splats = readFileSync(join('public', url, manifest.look.splats.file));
  expect(splats.length).toBe(manifest.look.splats.bytes);
});
