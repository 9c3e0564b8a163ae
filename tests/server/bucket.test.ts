/** Blobs and uploads in a real S3 server. */

import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { freePort, LOOPBACK } from '#cli/services/ports.ts';
import { openBackend } from '#server/backend.ts';
import { endJob } from '#server/jobs/records.ts';
import { doomJob } from '#server/jobs/removal.ts';
import { startS3 } from '../support/s3.ts';
import { startStores } from '../support/stores.ts';
import { tusClient } from '../support/tus.ts';

const [{ where, addUser }, s3] = await Promise.all([startStores(), startS3()]);
const backend = openBackend({ ...where, ...s3.env });
const { blobs } = backend;
afterAll(async () => {
  await backend.close();
  await s3.stop();
});

const keysUnder = async (folder) => (await blobs.list(folder)).map(({ key }) => key).sort();

test('of two that publish a folder at once, one wins whole', async () => {
  const publish = (text) =>
    blobs.publish('jobs/race/stage', async (folder) => {
      for (const file of ['a é.txt', 'b.txt']) writeFileSync(join(folder, file), text);
    });
  await Promise.all([publish('one'), publish('two')]);
  const first = String(await blobs.read('jobs/race/stage/a é.txt'));
  await publish('three');
  expect(await keysUnder('jobs/race')).toEqual([
    'jobs/race/stage/a é.txt',
    'jobs/race/stage/b.txt',
  ]);
  expect(String(await blobs.read('jobs/race/stage/b.txt'))).toBe(first);

  await blobs.remove('jobs/race');
  await publish('four');
  expect(String(await blobs.read('jobs/race/stage/b.txt'))).toBe('four');
});

test('an upload in odd pieces, through two web servers, arrives whole and goes with its job', async () => {
  const [owner, bytes] = [await addUser(), randomBytes(20e6)];
  const servers = [tusClient(backend), tusClient(backend)];
  const id = await servers[0].begin(owner, bytes.length);
  const cuts = [0, 1e6, 12e6 + 1, 13e6, bytes.length];
  for (const [piece, end] of cuts.slice(1).entries()) {
    const { send, append } = servers[piece % 2];
    const offset = Number((await send(owner, 'HEAD', id)).headers.get('Upload-Offset'));
    expect(offset).toBe(cuts[piece]);
    expect((await append(owner, id, offset, bytes.subarray(offset, end))).status).toBe(204);
  }
  expect((await blobs.read(`uploads/${id}`)).equals(bytes)).toBe(true);

  await endJob(backend, id, { status: 'cancelled' });
  expect((await backend.db.job.findUnique({ where: { id } })).bytes).toBe(20_000_000n);
  await doomJob(backend, id);
  expect(await keysUnder('uploads')).toEqual([]);
});

test('an upload that is given up leaves nothing', async () => {
  const [owner, { begin, append, send }] = [await addUser(), tusClient(backend)];
  const id = await begin(owner, 20e6);
  await append(owner, id, 0, randomBytes(9e6));
  expect((await send(owner, 'DELETE', id)).status).toBe(204);
  expect([await keysUnder('uploads'), (await send(owner, 'HEAD', id)).status]).toEqual([[], 404]);
});

test('a request that breaks off loses nothing that was sent before it', async () => {
  const [owner, bytes] = [await addUser(), randomBytes(3e6)];
  const { begin, append, send } = tusClient(backend);
  const id = await begin(owner, bytes.length);
  await append(owner, id, 0, bytes.subarray(0, 1e6));
  async function* half() {
    yield bytes.subarray(1e6, 2e6);
    await sleep(500);
    throw new Error('The connection is lost.');
  }
  expect((await append(owner, id, 1e6, ReadableStream.from(half()))).ok).toBe(false);
  const offset = Number((await send(owner, 'HEAD', id)).headers.get('Upload-Offset'));
  expect(offset).toBeGreaterThanOrEqual(1e6);
  await append(owner, id, offset, bytes.subarray(offset));
  expect((await blobs.read(`uploads/${id}`)).equals(bytes)).toBe(true);
});

test('while the bucket is away, an upload is not said to be gone', async ({ onTestFinished }) => {
  const owner = await addUser();
  const id = await tusClient(backend).begin(owner, 1e6);
  const S3_ENDPOINT = `http://${LOOPBACK}:${await freePort()}`;
  const cutOff = openBackend({ ...where, ...s3.env, S3_ENDPOINT });
  onTestFinished(() => cutOff.close());
  expect((await tusClient(cutOff).send(owner, 'HEAD', id)).status).toBeGreaterThanOrEqual(500);
});
