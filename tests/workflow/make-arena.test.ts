/** The workflow with everything real: PostgreSQL, Temporal, both workers, ffmpeg and COLMAP. */
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startReconstructionWorker, startWorkflowWorker } from '#cli/services/workers.ts';
import { findArena } from '#server/arenas/catalogue.ts';
import { ownDraft } from '#server/arenas/drafts.ts';
import { correctScale } from '#server/arenas/scale.ts';
import { newId } from '#server/ids.ts';
import { cancelJob, makingJob, retryJob, submitJob } from '#server/jobs/lifecycle.ts';
import { LESS_SMALL, SAMPLE_VIDEO, SMALL } from '../support/data.ts';
import { startStores } from '../support/stores.ts';
import { BAD_VIDEOS, writePhotoArchive } from '../support/videos.ts';
import { PATIENCE, stageOf, watching } from './support/jobs.ts';

const stores = await startStores();
const { backend, where, supervisor, addUser } = stores;
const { until, saveHistory, kill } = watching(stores);
const owner = await addUser();
await Promise.all([
  startWorkflowWorker(supervisor, where),
  startReconstructionWorker(supervisor, where),
]);

vi.setConfig({ testTimeout: PATIENCE });

const sample = (file) => copyFileSync(SAMPLE_VIDEO, file);

function jobFor(write, quality = 'draft', words = []) {
  const id = newId();
  const source = `jobs/${id}/upload`;
  mkdirSync(dirname(backend.blobs.path(source)), { recursive: true });
  write(backend.blobs.path(source));
  return makingJob({ id, ownerId: owner.id, name: 'Dorm', quality }, source, words);
}

async function submit(write, quality, words) {
  const job = jobFor(write, quality, words);
  await submitJob(backend, job);
  return job.id;
}

/** How often Temporal tried each of the Python worker's activities. */
async function attempts(id) {
  const { events } = await backend.temporal.workflow.getHandle(id).fetchHistory();
  const tries = {};
  for (const { activityTaskStartedEventAttributes: started } of events) {
    if (!started) continue;
    const scheduled = events[Number(started.scheduledEventId) - 1];
    const { activityType, taskQueue } = scheduled.activityTaskScheduledEventAttributes;
    if (taskQueue.name === 'reconstruction') tries[activityType.name] = started.attempt;
  }
  return tries;
}

test.each([
  ['empty', 'empty', /empty/],
  ['text', 'not-a-video', /not a video/],
  ['truncated', 'truncated', /cut|incomplete|truncated/],
  ['short', 'too-short', /short/],
  ['pan', 'parallax', /parallax/],
])('a bad video (%s) is refused before training, with no retry', async (kind, cause, words) => {
  const id = await submit(BAD_VIDEOS[kind]);
  const job = await until(id);
  expect(job).toMatchObject({ status: 'refused', problem: { cause } });
  expect(job.problem.message).toMatch(words);
  expect(job.problem.advice).not.toBe('');
  expect(stageOf(job, 'train').state).toBe('ahead');
  expect('evidence' in job.pictures).toBe(kind === 'pan');
  expect(new Set(Object.values(await attempts(id)))).toEqual(new Set([1]));
  await expect(retryJob(backend, id)).rejects.toThrow(/Only a failed or cancelled job/);
});

test('a job outlives a worker killed in training, and a fault, and repeats no stage', async () => {
  const id = await submit(sample);
  // A file where a stage's folder belongs makes that stage fail.
  const obstacle = backend.blobs.path(`jobs/${id}/compress`);
  writeFileSync(obstacle, '');

  const training = await until(id, (job) => stageOf(job, 'train').fraction > 0.1);
  expect(stageOf(training, 'train').state).toBe('running');
  kill('reconstruction-worker');

  const failed = await until(id);
  expect(failed.status).toBe('failed');
  expect(failed.problem.message).toMatch(/compress exists, but room.spz is not in it/);
  expect(stageOf(failed, 'compress').state).toBe('stopped');
  expect(await attempts(id)).toMatchObject({ selectFrames: 1, solvePoses: 1, trainSplats: 2 });

  rmSync(obstacle);
  // Without their inputs, poses and training could not be done a second time.
  for (const input of ['frames/frames/images', 'poses/capture/images']) {
    rmSync(backend.blobs.path(`jobs/${id}/${input}`), { recursive: true });
  }
  await retryJob(backend, id);
  expect((await until(id)).status).toBe('ready');

  // The sample was filmed from between 0.7 and 1.8 m above the floor.
  const { look } = (await findArena(backend, owner, id)).manifest;
  expect(look.capturePath.length).toBeGreaterThan(25);
  for (const { position } of look.capturePath) {
    expect(position[1]).toBeGreaterThan(0.5);
    expect(position[1]).toBeLessThan(2.2);
  }
});

test('photos give a draft, which the finished arena replaces on the same stage', async () => {
  const id = await submit(writePhotoArchive, 'standard');
  const playable = await until(id, (job) => job.playable);
  expect(playable).toMatchObject({ status: 'running', kind: 'photos' });
  expect(Object.keys(playable.pictures)).toEqual(['path', 'preview']);
  const draft = await findArena(backend, owner, id);
  expect(draft.revision).toMatchObject({ number: 1, quality: 'draft', isChanging: true });
  expect(draft.manifest.look.splats.count).toBeLessThanOrEqual(SMALL.splatCap);

  const job = await until(id);
  expect(job.status).toBe('ready');
  expect(job.pictures.preview).not.toBe(playable.pictures.preview);
  const { revision, manifest } = await findArena(backend, owner, id);
  expect(revision).toMatchObject({ number: 2, quality: 'standard', isChanging: false });
  expect(manifest.play).toEqual(draft.manifest.play);
  expect(manifest.look.splats.count).toBeGreaterThan(SMALL.splatCap);
  expect(manifest.look.splats.count).toBeLessThanOrEqual(LESS_SMALL.splatCap);
  expect(manifest.look.capturePath[0].source).toBe('photo 1.jpg');
  await saveHistory(id, 'make-arena-v1.json');
});

test('a splat on its side becomes an upright arena, whose size its owner corrects', async () => {
  const id = await submit(
    (file) => {
      const words = ['--quiet', 'public/arenas/dorm/room.spz', '-r', '70,20,-15', '-s', '3.7'];
      execFileSync('node_modules/.bin/splat-transform', [...words, `${file}.ply`]);
      renameSync(`${file}.ply`, file);
    },
    'draft',
    ['chair'],
  );
  const job = await until(id);
  expect(job).toMatchObject({ status: 'ready', kind: 'splats' });
  expect(job.stages.map(({ name }) => name)).not.toContain('train');
  // These tests have no PyTorch.
  expect(job.notes).toContainEqual(expect.stringMatching(/No props .* PyTorch is not installed/));
  expect((await ownDraft(backend, owner, id)).edit.props).toEqual([]);
  await saveHistory(id, 'import-splats-v1.json');
  const before = (await findArena(backend, owner, id)).manifest.play;
  // The dorm's floor is warm wood and a red rug, and its fighters are about two thirds of life size.
  const [red, , blue] = (await findArena(backend, owner, id)).manifest.look.light.ground;
  expect(red - blue).toBeGreaterThan(0.15);
  expect(before.fighterScale).toBeGreaterThan(0.5);
  expect(before.fighterScale).toBeLessThan(0.8);

  const change = await correctScale(backend, owner, id, { revision: 1, factor: 0.25 });
  expect(await until(change)).toMatchObject({ status: 'ready', kind: 'revise' });
  const { revision, manifest } = await findArena(backend, owner, id);
  expect(revision).toMatchObject({ number: 2, scaleSource: 'owner' });
  expect(manifest.play.fighterScale / before.fighterScale).toBeCloseTo(0.25, 1);
  expect((await ownDraft(backend, owner, id)).edit.placement.scale).toBe(0.25);
  await saveHistory(change, 'revise-arena-v1.json');
});

test('cancelling stops the running stage and lets the next in the queue have the worker', async () => {
  const id = await submit(sample);
  await until(id, (job) => stageOf(job, 'poses').state === 'running');
  const next = await submit(BAD_VIDEOS.empty);
  const waiting = await until(next, (job) => job.place !== null);
  expect([waiting.place, stageOf(waiting, 'frames').state]).toEqual([1, 'waiting']);
  await cancelJob(backend, id);
  const job = await until(id);
  expect([job.status, stageOf(job, 'train').state]).toEqual(['cancelled', 'ahead']);
  expect((await until(next)).status).toBe('refused');
});

test('a cancelled job can carry on', async () => {
  const id = await submit(BAD_VIDEOS.pan);
  await until(id, (job) => stageOf(job, 'poses').state !== 'ahead');
  await cancelJob(backend, id);
  expect(await until(id)).toMatchObject({ status: 'cancelled', canRetry: true });
  await retryJob(backend, id);
  expect((await until(id)).problem.cause).toBe('parallax');
});

test('the sweeper starts a job that was missed, and ends one stopped from outside', async () => {
  const stopped = await submit(sample);
  await until(stopped, (job) => job.status === 'running');
  await backend.temporal.workflow.getHandle(stopped).terminate();
  const missed = await backend.db.job.create({ data: jobFor(BAD_VIDEOS.empty) });

  expect((await until(missed.id)).status).toBe('refused');
  expect((await until(stopped)).problem.message).toMatch(/stopped from outside/);
});
