/** Saving a draft, trying it, and what publishing an erasure withdraws. */

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BLANK_EDIT } from '#contracts/edit.ts';
import { writeSet } from '#game/edit/splat-set.ts';
import { acceptProps, bakeDraft } from '#server/arenas/baking.ts';
import { findArena, findArenaFile, findTrial } from '#server/arenas/catalogue.ts';
import {
  findDraftFile,
  findEditorSetup,
  openDraft,
  ownDraft,
  saveDraft,
} from '#server/arenas/drafts.ts';
import { changeArena } from '#server/arenas/manage.ts';
import { publishArena } from '#server/arenas/publish.ts';
import { readEdit } from '#server/arenas/revisions.ts';
import { correctScale } from '#server/arenas/scale.ts';
import { newId } from '#server/ids.ts';
import { jobFolder } from '#server/jobs/folders.ts';
import { makingJob } from '#server/jobs/lifecycle.ts';
import { box, floor } from '../fight/support/stages.ts';
import { startStores } from '../support/stores.ts';
import saved from './saved/arena-v1.json';

const { backend, addUser } = await startStores({ limits: { unfinishedJobs: 99 } });
const [owner, other] = [await addUser(), await addUser()];
const COUNT = 5000;
const run = (from, to) => writeSet(new Uint8Array(COUNT).fill(1, from, to));
const suggestion = (id, from) => ({
  id,
  name: id,
  concept: 'chair',
  status: 'suggested',
  kilograms: 5,
  splats: run(from, from + 50),
});

/** What a job's last stages do. Its files hold `text`. */
async function finish(jobId, text, play = saved.play) {
  const job = await backend.db.job.update({ where: { id: jobId }, data: { status: 'ready' } });
  const made = `${jobFolder(job)}/made`;
  await backend.blobs.publish(made, async (folder) => {
    for (const file of ['room.spz', 'cover.jpg', 'master.spz', 'chair_01.jpg'])
      writeFileSync(join(folder, file), text);
    writeFileSync(join(folder, 'master.ply'), `ply\nelement vertex ${COUNT}\n`);
    const props = [suggestion('chair_01', 0), suggestion('chair_02', 100)];
    writeFileSync(join(folder, 'props.json'), JSON.stringify({ props }));
  });
  const { edit, isTrial } = job.task;
  const input = {
    ...saved.look,
    ...{ jobId, play, edit, isTrial, quality: 'draft', scaleSource: 'furniture' },
    ...{ into: `${jobFolder(job)}/publish`, master: `${made}/master.ply`, measuring: made },
    cover: `${made}/cover.jpg`,
    splats: { ...saved.look.splats, file: `${made}/room.spz` },
  };
  await publishArena(backend, input);
  await publishArena(backend, input);
  return made;
}

async function publicArena() {
  const id = newId();
  const job = makingJob({ id, ownerId: owner.id, name: 'Den', quality: 'draft' }, `uploads/${id}`);
  await backend.db.job.create({ data: job });
  const made = await finish(id, 'with the secret');
  await openDraft(backend, {
    jobId: id,
    into: made,
    master: `${made}/master.ply`,
    suggestions: made,
  });
  await changeArena(backend, owner, id, { name: 'Den', visibility: 'public' });
  return id;
}

async function bakeEdit(id, changes, isTrial, text, play) {
  const { number, edit } = await ownDraft(backend, owner, id);
  const next = await saveDraft(backend, owner, id, { number, edit: { ...edit, ...changes } });
  return finish(await bakeDraft(backend, owner, id, { number: next, isTrial }), text, play);
}

async function download(viewer, id, revision, file) {
  const key = await findArenaFile(backend, viewer, { id, revision, file });
  return key && readFileSync(backend.blobs.path(key), 'utf8');
}

test('the draft and the master are for the owner alone', async () => {
  const id = await publicArena();
  expect(await findEditorSetup(backend, owner, id)).toMatchObject({
    splats: { count: COUNT },
    pictured: ['chair_01', 'chair_02'],
  });
  expect(
    existsSync(backend.blobs.path(await findDraftFile(backend, owner, id, 'master.spz'))),
  ).toBe(true);
  expect(await findDraftFile(backend, owner, id, 'master.ply')).toBeNull();
  for (const viewer of [other, null]) {
    expect(await findEditorSetup(backend, viewer, id)).toBeNull();
    expect(await findDraftFile(backend, viewer, id, 'master.spz')).toBeNull();
    expect(await findDraftFile(backend, viewer, id, 'chair_01.jpg')).toBeNull();
  }
  await expect(saveDraft(backend, other, id, { number: 0, edit: BLANK_EDIT })).rejects.toThrow(
    /no such/,
  );
  await expect(bakeDraft(backend, other, id, { number: 0, isTrial: false })).rejects.toThrow(
    /no such/,
  );
});

test('of two tabs that save at once one is told, and cannot publish what it has not seen', async () => {
  const id = await publicArena();
  const save = (erased) =>
    saveDraft(backend, owner, id, { number: 0, edit: { ...BLANK_EDIT, erased } });
  const outcomes = await Promise.allSettled([save(run(1, 2)), save(run(3, 4))]);
  expect(outcomes.map(({ value, reason }) => value ?? reason.status).sort()).toEqual([1, 409]);
  const winner = outcomes[0].status === 'fulfilled' ? run(1, 2) : run(3, 4);
  expect((await ownDraft(backend, owner, id)).edit.erased).toBe(winner);
  await expect(bakeDraft(backend, owner, id, { number: 0, isTrial: false })).rejects.toThrow(
    /another tab/,
  );
});

test('an edit that makes no sense is refused, and the draft is kept', async () => {
  const id = await publicArena();
  const before = await ownDraft(backend, owner, id);
  const props = [{ ...suggestion('chair_01', 0), status: 'accepted', splats: '' }];
  await expect(
    saveDraft(backend, owner, id, { number: 0, edit: { ...BLANK_EDIT, props } }),
  ).rejects.toThrow(/would be empty/);
  expect(await ownDraft(backend, owner, id)).toEqual(before);
});

test('a course is published with its stage, unless it cannot be finished there', async () => {
  const id = await publicArena();
  const courseTo = ({ x, z }) => ({ stops: [{ kind: 'checkpoint', x, z }], pads: [] });
  const published = async () => (await findArena(backend, other, id)).manifest.play.course;
  const course = courseTo(saved.play.spawns[1]);
  await bakeEdit(id, { course }, false, 'published');
  expect(await published()).toEqual(course);

  const refused = 'no way was found to checkpoint 1';
  await expect(bakeEdit(id, { course: courseTo({ x: 90, z: 0 }) }, false, '')).rejects.toThrow(
    refused,
  );
  const foundElsewhere = floor(box(50, 50, 55, 55), [
    [51, 52],
    [53, 52],
  ]);
  await expect(bakeEdit(id, { course }, false, '', foundElsewhere)).rejects.toThrow(refused);
  expect(await published()).toEqual(course);
});

test('accepting some suggestions bakes those, and leaves the others open', async () => {
  const id = await publicArena();
  const { task } = await backend.db.job.findUnique({
    where: { id: await acceptProps(backend, id, ['chair_02']) },
  });
  const { edit } = await ownDraft(backend, owner, id);
  expect(edit.props.map(({ status }) => status)).toEqual(['suggested', 'accepted']);
  expect(await readEdit(backend, task.edit)).toEqual(edit);
});

test('a trial is its owner’s alone, changes nothing for others, and goes with the next bake', async () => {
  const id = await publicArena();
  const made = await bakeEdit(id, { erased: run(0, 9) }, true, 'a trial');
  expect((await findTrial(backend, owner, id)).url).toBe(`/api/arenas/${id}/2/`);
  expect([await findTrial(backend, other, id), await download(other, id, 2, 'room.spz')]).toEqual([
    null,
    null,
  ]);
  expect(await download(owner, id, 2, 'room.spz')).toBe('a trial');
  expect((await findArena(backend, other, id)).revision.number).toBe(1);
  expect(await download(other, id, 1, 'room.spz')).toBe('with the secret');

  await bakeEdit(id, {}, false, 'published');
  expect([await findTrial(backend, owner, id), existsSync(backend.blobs.path(made))]).toEqual([
    null,
    false,
  ]);
});

test('what is erased goes from earlier revisions too, which keep their own stage', async () => {
  const id = await publicArena();
  const smaller = { ...saved.play, fighterScale: 0.25 };
  await bakeEdit(id, { props: [] }, false, 'still with the secret', smaller);
  expect(await download(null, id, 1, 'room.spz')).toBe('with the secret');

  await bakeEdit(id, { erased: run(0, 9) }, false, 'erased');
  await bakeEdit(id, { cover: null }, false, 'erased, and later');
  const all = (file) => Promise.all([1, 2, 3, 4].map((number) => download(null, id, number, file)));
  for (const file of ['room.spz', 'cover.jpg']) {
    expect(await all(file)).toEqual([
      'erased, and later',
      'erased, and later',
      'erased',
      'erased, and later',
    ]);
  }
  expect(JSON.parse((await all('manifest.json'))[1])).toEqual({ ...saved, play: smaller });
  expect(existsSync(backend.blobs.path(`jobs/${id}/publish/room.spz`))).toBe(false);
});

test('correcting the size keeps what was published erased, and publishes no more of the draft', async () => {
  const id = await publicArena();
  await bakeEdit(id, { erased: run(0, 9) }, false, 'erased');
  const { number, edit } = await ownDraft(backend, owner, id);
  await saveDraft(backend, owner, id, { number, edit: { ...edit, erased: '' } });
  const { task } = await backend.db.job.findUnique({
    where: { id: await correctScale(backend, owner, id, { revision: 2, factor: 2 }) },
  });
  expect(await readEdit(backend, task.edit)).toMatchObject({
    erased: run(0, 9),
    placement: { scale: 2 },
  });
  expect((await ownDraft(backend, owner, id)).edit).toMatchObject({
    erased: '',
    placement: { scale: 2 },
  });
});
