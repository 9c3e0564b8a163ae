import { beforeEach, expect, test } from 'vitest';
import { laneOf } from '#contracts/job.ts';
import { GPU_QUEUE, WORKER_NOTICES } from '#contracts/reconstruction.ts';
import { readProgress } from '#server/jobs/progress.ts';
import { beginStage, endJob, endStage } from '#server/jobs/records.ts';
import { rowMakers } from '../support/rows.ts';
import { startStores } from '../support/stores.ts';
import { addWorker } from '../support/workers.ts';

const { backend } = await startStores();
const make = rowMakers(backend);
const [ann, bob, cat] = [await make.user(), await make.user(), await make.user()];

beforeEach(async () => {
  await backend.db.job.deleteMany();
  await backend.blobs.remove(WORKER_NOTICES);
  await addWorker(backend);
});

const ask = (id, stage = 'frames') => beginStage(backend, id, stage, laneOf(stage));
const finish = (id) => endJob(backend, id, { status: 'ready' });
const placesOf = (ids) =>
  Promise.all(ids.map(async (id) => (await readProgress(backend, id)).place));

async function arrive(owner, stage) {
  const { id } = await make.job(owner, { status: 'queued', quality: 'standard' });
  await ask(id, stage);
  return id;
}

test('one person’s three uploads do not go before another’s first', async () => {
  const [first, second, third] = [await arrive(ann), await arrive(ann), await arrive(ann)];
  const late = await arrive(bob);
  expect(await placesOf([first, second, third, late])).toEqual([null, 2, 3, 1]);

  await endStage(backend, first, 'frames', {});
  expect([(await ask(late)).place, (await ask(first, 'poses')).place]).toEqual([1, null]);
  await finish(first);
  expect([(await ask(second)).place, (await ask(late)).place]).toEqual([2, null]);
});

test('a draft goes before a refinement, but not for ever', async () => {
  const [running, refining, draft] = [
    await arrive(ann),
    await arrive(bob, 'refine'),
    await arrive(cat),
  ];
  expect(await placesOf([running, refining, draft])).toEqual([null, 2, 1]);
  await backend.db.job.update({ where: { id: refining }, data: { waitingSince: new Date(0) } });
  expect(await placesOf([refining, draft])).toEqual([1, 2]);
});

test('a stage that needs no Python worker waits for none, and gives its turn up', async () => {
  const [running, next] = [await arrive(ann), await arrive(bob)];
  expect([(await ask(running, 'compress')).place, (await ask(next)).place]).toEqual([null, null]);
});

test('as many run as there are workers, however many ask at once', async () => {
  await addWorker(backend);
  const ids = await Promise.all([ann, bob, cat, ann, bob].map((owner) => arrive(owner)));
  expect((await placesOf(ids)).sort()).toEqual([1, 2, 3, null, null]);
});

test('a GPU has a line of its own, and without one its stages go to a CPU', async () => {
  await arrive(ann);
  const refining = await arrive(bob, 'refine');
  expect(await ask(refining, 'refine')).toEqual({ lane: 'cpu', place: 1 });
  await addWorker(backend, { queues: [GPU_QUEUE] });
  expect(await ask(refining, 'refine')).toEqual({ lane: 'gpu', place: null });
});
