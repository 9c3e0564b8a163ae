/** The workflow with everything real: PostgreSQL, Temporal, both workers, ffmpeg and COLMAP. */
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { pidOf } from '#cli/launcher/identity.js';
import { startReconstructionWorker, startWorkflowWorker } from '#cli/services/workers.ts';
import { isUnfinished } from '#contracts/job.ts';
import { findArena } from '#server/arenas/catalogue.ts';
import { newId } from '#server/ids.ts';
import { cancelJob, retryJob, submitJob } from '#server/jobs/lifecycle.ts';
import { readProgress } from '#server/jobs/progress.ts';
import { SAMPLE_VIDEO } from '../support/data.ts';
import { startStores } from '../support/stores.ts';
import { BAD_VIDEOS } from '../support/videos.ts';

const { backend, data, where, supervisor } = await startStores();
await Promise.all([
  startWorkflowWorker(supervisor, where),
  startReconstructionWorker(supervisor, where),
]);

const PATIENCE = 600_000;
vi.setConfig({ testTimeout: PATIENCE });

const sample = (file) => copyFileSync(SAMPLE_VIDEO, file);

function jobFor(writeVideo) {
  const id = newId();
  const sourceKey = `jobs/${id}/video`;
  mkdirSync(dirname(backend.blobs.path(sourceKey)), { recursive: true });
  writeVideo(backend.blobs.path(sourceKey));
  return { id, ownerId: null, name: 'Dorm', quality: 'draft', sourceKey };
}

async function submit(writeVideo) {
  const job = jobFor(writeVideo);
  await submitJob(backend, job);
  return job.id;
}

/** The job's progress once it meets the condition, or has ended. */
function until(id, condition = () => false) {
  const check = async () => {
    const job = await readProgress(backend, id);
    return (condition(job) || !isUnfinished(job.status)) && job;
  };
  return vi.waitUntil(check, { timeout: PATIENCE, interval: 300 });
}

const stageOf = (job, stage) => job.stages.find(({ name }) => name === stage);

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
  expect(new Set(Object.values(await attempts(id)))).toEqual(new Set([1]));
  await expect(retryJob(backend, id)).rejects.toThrow(/Only a failed job/);
});

test('a job outlives a worker killed in training, and a fault, and repeats no stage', async () => {
  const id = await submit(sample);
  // A file where the arena's folder belongs makes the last stage fail.
  const obstacle = backend.blobs.path(`arenas/${id}`);
  mkdirSync(dirname(obstacle), { recursive: true });
  writeFileSync(obstacle, '');

  const training = await until(id, (job) => stageOf(job, 'train').fraction > 0.1);
  expect(stageOf(training, 'train').state).toBe('running');
  const services = JSON.parse(readFileSync(data.processes, 'utf8'));
  const worker = services.find(({ name }) => name === 'reconstruction-worker');
  process.kill(pidOf(worker.identity), 'SIGKILL');

  const failed = await until(id);
  expect(failed.status).toBe('failed');
  expect(failed.problem.message).toMatch(/EEXIST|ENOTDIR/);
  expect(stageOf(failed, 'publish').state).toBe('stopped');
  expect(await attempts(id)).toMatchObject({ selectFrames: 1, solvePoses: 1, trainSplats: 2 });

  rmSync(obstacle);
  // Without their inputs, frames, poses and training could not be done a second time.
  for (const input of ['video', 'poses/capture/images']) {
    rmSync(backend.blobs.path(`jobs/${id}/${input}`), { recursive: true });
  }
  await retryJob(backend, id);
  expect((await until(id)).status).toBe('ready');

  // The sample was filmed from between 0.7 and 1.8 m above the floor.
  const { look } = (await findArena(backend, null, id)).manifest;
  expect(look.capturePath.length).toBeGreaterThan(25);
  for (const { position } of look.capturePath) {
    expect(position[1]).toBeGreaterThan(0.5);
    expect(position[1]).toBeLessThan(2.2);
  }
});

test('cancelling stops the running stage and frees the worker', async () => {
  const id = await submit(sample);
  await until(id, (job) => stageOf(job, 'poses').state === 'running');
  await cancelJob(backend, id);
  const job = await until(id);
  expect([job.status, stageOf(job, 'train').state]).toEqual(['cancelled', 'ahead']);
  expect((await until(await submit(BAD_VIDEOS.empty))).status).toBe('refused');
});

test('the sweeper starts a job that was missed, and ends one stopped from outside', async () => {
  const stopped = await submit(sample);
  await until(stopped, (job) => job.status === 'running');
  await backend.temporal.workflow.getHandle(stopped).terminate();
  const missed = await backend.db.job.create({ data: jobFor(BAD_VIDEOS.empty) });

  expect((await until(missed.id)).status).toBe('refused');
  expect((await until(stopped)).problem.message).toMatch(/stopped from outside/);
});
