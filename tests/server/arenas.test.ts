import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findArena, findArenaFile } from '#server/arenas/catalogue.ts';
import { listArenas } from '#server/arenas/gallery.ts';
import { changeArena } from '#server/arenas/manage.ts';
import { publishArena } from '#server/arenas/publish.ts';
import { correctScale, findMeasuringPicture } from '#server/arenas/scale.ts';
import { newId } from '#server/ids.ts';
import { makingJob, retryJob, startWorkflow } from '#server/jobs/lifecycle.ts';
import { deleteJob, findJob } from '#server/jobs/owned.ts';
import { sweepDoomed } from '#server/jobs/removal.ts';
import { startStores } from '../support/stores.ts';
import saved from './saved/arena-v1.json';

const { backend, addUser } = await startStores();
const [owner, other] = [await addUser(), await addUser()];
const admin = await addUser({ role: 'admin', approval: 'approved' });

const textOf = async (key) => String(await backend.blobs.read(key));

async function publishRevision(id, name) {
  const key = `jobs/${id}/${name}-made`;
  await backend.blobs.publish(key, async (folder) => {
    for (const file of ['room.spz', 'cover.jpg', '0.jpg']) writeFileSync(join(folder, file), name);
  });
  const input = {
    ...saved.look,
    jobId: id,
    into: `jobs/${id}/${name}`,
    play: saved.play,
    quality: name,
    scaleSource: 'furniture',
    master: `${key}/master.ply`,
    measuring: key,
    cover: `${key}/cover.jpg`,
    splats: { ...saved.look.splats, file: `${key}/room.spz` },
  };
  await Promise.all([publishArena(backend, input), publishArena(backend, input)]);
  await publishArena(backend, input);
}

async function publish(ownerId, status = 'ready') {
  const id = newId();
  const job = makingJob({ id, ownerId, name: 'Kitchen', quality: 'standard' }, `uploads/${id}`);
  await backend.db.job.create({ data: { ...job, status } });
  await publishRevision(id, 'draft');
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
  expect(await textOf(file)).toBe('draft');
  expect(await findArenaFile(backend, owner, { id, revision: 1, file: '../1' })).toBeNull();
});

test('the finished arena takes the place of its draft, whose files stay', async () => {
  const id = await publish(owner.id, 'running');
  await changeArena(backend, owner, id, { name: 'Hall', visibility: 'public' });
  await publishRevision(id, 'standard');
  expect(await findArena(backend, null, id)).toMatchObject({
    name: 'Hall',
    url: `/api/arenas/${id}/2/`,
    revision: { number: 2, quality: 'standard', isChanging: true },
  });
  const read = async (revision) =>
    textOf(await findArenaFile(backend, null, { id, revision, file: 'room.spz' }));
  expect([await read(1), await read(2)]).toEqual(['draft', 'standard']);
});

test('only the owner measures an arena and corrects it, one change at a time', async () => {
  const uploader = await addUser();
  const id = await publish(uploader.id, 'failed');
  await changeArena(backend, uploader, id, { name: 'Hall', visibility: 'public' });
  const picture = (viewer, file) =>
    findMeasuringPicture(backend, viewer, { id, revision: 1, file });
  expect(await textOf(await picture(uploader, '0.jpg'))).toBe('draft');
  expect([await picture(other, '0.jpg'), await picture(uploader, 'room.spz')]).toEqual([
    null,
    null,
  ]);

  const correct = (viewer, form) =>
    correctScale(backend, viewer, id, { revision: 1, factor: 2, ...form });
  await expect(correct(other)).rejects.toThrow(/no such arena/);
  await expect(correct(uploader, { revision: 7 })).rejects.toThrow(/changed since/);
  await expect(correct(uploader, { factor: 100 })).rejects.toThrow(/at most 20-fold/);
  const change = await correct(uploader);
  expect((await backend.temporal.workflow.getHandle(change).describe()).type).toBe('reviseArena');
  await expect(correct(uploader)).rejects.toThrow(/still being worked on/);
  await expect(retryJob(backend, id)).rejects.toThrow(/would undo/);
  await expect(deleteJob(backend, uploader, change)).rejects.toThrow(/whole arena/);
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

test('deleting hides at once, and removes the files once no job can write to them', async () => {
  const [done, running] = [await publish(owner.id), await publish(owner.id, 'running')];
  const hasFiles = (id) => existsSync(backend.blobs.path(`jobs/${id}`));
  // With no worker, this workflow cannot confirm that it has stopped.
  await startWorkflow(backend, await findJob(backend, owner, running));
  for (const id of [done, running]) {
    await deleteJob(backend, owner, id);
    expect([await reach(owner, id), await findJob(backend, owner, id)]).toEqual([NONE, null]);
  }
  await sweepDoomed(backend);
  expect([hasFiles(done), hasFiles(running)]).toEqual([false, true]);

  await backend.temporal.workflow.getHandle(running).terminate();
  await sweepDoomed(backend);
  expect([hasFiles(running), await backend.db.job.count({ where: { id: running } })]).toEqual([
    false,
    0,
  ]);
});

test.each([
  ['it is taken down', { takenDown: 'Not yours' }, {}],
  ['its owner is suspended', {}, { approval: 'suspended' }],
  ['its owner is leaving', {}, { deletedAt: new Date() }],
])('a public arena is hidden from others when %s', async (_, ofArena, ofOwner) => {
  const uploader = await addUser();
  const id = await publish(uploader.id);
  await backend.db.arena.update({ where: { id }, data: { visibility: 'public', ...ofArena } });
  await backend.db.user.update({ where: { id: uploader.id }, data: ofOwner });
  expect([await reach(other, id), await reach(uploader, id)]).toEqual([NONE, ALL]);
});

test.each([[undefined], [{ not: '' }]])('%j in place of an id touches nothing', async (id) => {
  const [theirs] = [await publish(owner.id), await publish(other.id)];
  const change = changeArena(backend, other, id, { name: 'Mine', visibility: 'public' });
  await expect(change).rejects.toThrow(/not an id/);
  await expect(deleteJob(backend, other, id)).rejects.toThrow(/not an id/);
  expect(await findJob(backend, owner, theirs)).toMatchObject({ name: 'Kitchen' });
});

test.each(['dorm', 'dojo', 'arcade'])('the %s needs no account, and is small', async (id) => {
  const { manifest, url } = await findArena(backend, null, id);
  const splats = readFileSync(join('public', url, manifest.look.splats.file));
  expect(splats.length).toBe(manifest.look.splats.bytes);
  expect(splats.length).toBeLessThan(8e6);
});
