/** The fighter workflow with real workers, Temporal and Blender, against a Hunyuan3D stand-in. */

import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NodeIO } from '@gltf-transform/core';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { keepTicket, LATEST } from '#activities/fighters/tickets.ts';
import { startReconstructionWorker, startWorkflowWorker } from '#cli/services/workers.ts';
import { newId } from '#server/ids.ts';
import { sourceKey } from '#server/jobs/folders.ts';
import { cancelJob, fighterJob, retryJob, submitJob } from '#server/jobs/lifecycle.ts';
import { orderOf } from '#server/jobs/orders.ts';
import { writePhotos, writeStatue } from '../support/people.ts';
import { startStores } from '../support/stores.ts';
import { addWorker } from '../support/workers.ts';
import { startHunyuan } from './support/hunyuan.ts';
import { PATIENCE, stageOf, watching } from './support/jobs.ts';

const SLOW_SECONDS = Number(process.env.SPLAT_FIGHTER_SLOW_SECONDS ?? 25);

const hunyuan = await startHunyuan();
const stores = await startStores({ hunyuanServer: { url: hunyuan.url } });
const { backend, data, where, supervisor } = stores;
const { until, kill, saveHistory } = watching(stores);
await Promise.all([
  startWorkflowWorker(supervisor, where),
  startReconstructionWorker(supervisor, where),
]);
vi.setConfig({ testTimeout: PATIENCE });

const [front, side] = writePhotos(join(data.root, 'photos'));
const shape = readFileSync(writeStatue(join(data.root, 'shape.glb'), 'bare'));
const eventually = (check) => vi.waitUntil(check, { timeout: PATIENCE, interval: 100 });

async function submit(...photos) {
  const id = newId();
  await backend.blobs.publish(sourceKey(id), async (folder) => {
    for (const [number, photo] of photos.entries())
      copyFileSync(photo, join(folder, `${number}.png`));
  });
  await submitJob(backend, fighterJob({ id, ownerId: null, name: 'Me' }, sourceKey(id)));
  return id;
}

async function begin() {
  const before = hunyuan.generations.length;
  const id = await submit(front);
  const sent = () => hunyuan.generations.slice(before);
  return { id, sent, generation: await eventually(() => sent()[0]?.polls > 0 && sent()[0]) };
}

async function polledAgain(generation) {
  const { polls } = generation;
  await eventually(() => generation.polls > polls + 1);
}

test('a slow job outlasts the heartbeat timeout and a busy server, and is painted from the photo', async () => {
  const { id, sent, generation } = await begin();
  const image = await sharp(Buffer.from(generation.body.image, 'base64')).stats();
  expect([image.isOpaque, generation.body.texture]).toEqual([false, false]);

  generation.isBusy = true;
  await sleep(SLOW_SECONDS * 500);
  generation.isBusy = false;
  await sleep(SLOW_SECONDS * 500);
  generation.file = shape.subarray(0, 5000);
  await polledAgain(generation);
  const halfway = stageOf(await until(id, () => true), 'likeness');
  expect(halfway).toMatchObject({ state: 'running', fraction: expect.toSatisfy((it) => it > 0) });
  generation.file = shape;

  const job = await until(id);
  expect([job.status, job.problem, sent().length]).toEqual(['ready', null, 1]);
  console.log(`The generation took ${stageOf(job, 'likeness').seconds} s.`);
  const { events } = await backend.temporal.workflow.getHandle(id).fetchHistory();
  expect(events.filter((it) => it.activityTaskStartedEventAttributes?.attempt > 1)).toEqual([]);
  await saveHistory(id, 'make-fighter-v1.json');

  const made = await new NodeIO().read(backend.blobs.path(`jobs/${id}/enlist/fighter.glb`));
  const { data: pixels } = await sharp(made.getRoot().listTextures()[0].getImage())
    .resize(40)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const shirt = pixels.filter((blue, at) => at % 3 === 2 && blue > 2 * pixels[at - 2]);
  expect(shirt.length / 40 ** 2).toBeGreaterThan(0.1);
});

test('a restarted worker takes up the same generation, and the next job waits for it', async () => {
  const { id, sent, generation } = await begin();
  kill('workflow-worker');
  await polledAgain(generation);
  expect(sent()).toHaveLength(1);

  await cancelJob(backend, id);
  expect(await until(id)).toMatchObject({ status: 'cancelled' });
  const next = begin();
  await polledAgain(generation);
  expect(sent()).toHaveLength(1);
  generation.file = shape;

  // A shape that is no person is not the photo's fault.
  const { id: nextId, generation: blob } = await next;
  blob.file = readFileSync(writeStatue(join(data.root, 'ball.glb'), 'ball'));
  expect(await until(nextId)).toMatchObject({
    status: 'ready',
    notes: [expect.stringMatching(/fitted/)],
  });
});

test('a job that never ends fails at its deadline, and is tried again from there', async () => {
  const { id, sent, generation } = await begin();
  kill('workflow-worker');
  const at = Date.now() - 1000 * backend.settings.hunyuanServer.deadlineSeconds;
  for (const key of [`jobs/${id}/likeness-ticket`, LATEST]) {
    await keepTicket(backend.blobs, key, { uid: generation.uid, at });
  }

  const failed = await until(id);
  expect(failed).toMatchObject({
    status: 'failed',
    problem: { message: expect.stringMatching(/had not finished after/) },
  });
  expect([sent().length, stageOf(failed, 'cutout').state]).toEqual([1, 'done']);

  const cutouts = statSync(backend.blobs.path(`jobs/${id}/cutout`)).mtimeMs;
  await retryJob(backend, id);
  const second = await eventually(() => sent()[1]);
  expect(second.body).toEqual(generation.body);
  expect(statSync(backend.blobs.path(`jobs/${id}/cutout`)).mtimeMs).toBe(cutouts);
  second.file = Buffer.from('<html>Bad gateway</html>');
  expect((await until(id)).problem.message).toMatch(/not a GLB/);
});

test('where the multi-view model does not run, a body is fitted, and a setting turns it off', async () => {
  // It polls no queue, so the stage goes to the real worker, which has no such model.
  const announce = () => addWorker(backend, { queues: [], sculptsOnGpu: true });
  await announce();
  const id = await submit(front, side);
  expect(await until(id)).toMatchObject({
    status: 'ready',
    notes: [expect.stringMatching(/failed on the GPU/)],
  });

  await announce();
  const settings = { ...backend.settings, hunyuanOnGpu: false };
  const job = await backend.db.job.findUnique({ where: { id } });
  expect((await orderOf({ ...backend, settings }, job)).order.hasMultiView).toBe(false);
});
