import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORKER_NOTICE } from '#contracts/reconstruction.ts';
import { defaultQuality } from '#server/jobs/default-quality.ts';
import { sweepUploads } from '#server/uploads/arrivals.ts';
import { uploadKey } from '#server/uploads/files.ts';
import { createUploadHandler } from '#server/uploads/tus.ts';
import { startStores } from '../support/stores.ts';

const { backend, addUser } = await startStores({ limits: { videoBytes: 2e6, unfinishedJobs: 2 } });
const handle = createUploadHandler(backend);
const jobOf = (id) => backend.db.job.findUnique({ where: { id } });
const fileOf = (id) => backend.blobs.path(uploadKey(id));

function send(viewer, method, id, headers = {}, body = undefined) {
  const init = { method, body, headers: { 'Tus-Resumable': '1.0.0', ...headers } };
  return handle(new Request(`http://127.0.0.1/api/uploads/${id}`, init), viewer);
}

function create(viewer, bytes, name = 'Café') {
  const metadata = `name ${Buffer.from(name).toString('base64')},quality ${btoa('draft')}`;
  return send(viewer, 'POST', '', { 'Upload-Length': String(bytes), 'Upload-Metadata': metadata });
}

async function begin(viewer, bytes) {
  return (await create(viewer, bytes)).headers.get('Location').split('/').at(-1);
}

function append(viewer, id, offset, text) {
  const type = { 'Content-Type': 'application/offset+octet-stream' };
  return send(viewer, 'PATCH', id, { ...type, 'Upload-Offset': String(offset) }, text);
}

test('an upload becomes a job with its last byte, and starts its workflow', async () => {
  const owner = await addUser();
  const id = await begin(owner, 10);
  await append(owner, id, 0, 'hello');
  expect(await jobOf(id)).toBeNull();
  await append(owner, id, 5, 'world');

  expect(readFileSync(fileOf(id), 'utf8')).toBe('helloworld');
  expect(await jobOf(id)).toMatchObject({ ownerId: owner.id, name: 'Café', quality: 'draft' });
  expect((await backend.temporal.workflow.getHandle(id).describe()).type).toBe('makeArena');
  expect((await send(owner, 'HEAD', id)).headers.get('Upload-Offset')).toBe('10');
});

test.each([
  [false, 'standard'],
  [true, 'high'],
])('a worker that trains on a GPU (%s) makes the default quality %s', async (trainsOnGpu, best) => {
  writeFileSync(backend.blobs.path(WORKER_NOTICE), JSON.stringify({ trainsOnGpu }));
  expect(await defaultQuality(backend)).toBe(best);
  const settings = { ...backend.settings, defaultQuality: 'draft' };
  expect(await defaultQuality({ ...backend, settings })).toBe('draft');
});

test.each([
  ['nobody', null, 401, /Sign in/],
  ['a pending account', 'pending', 403, /waiting for an admin/],
  ['a rejected account', 'rejected', 403, /not allowed/],
])('%s cannot upload', async (_, approval, status, reason) => {
  const response = await create(approval && (await addUser({ approval })), 10);
  expect([response.status, await response.text()]).toEqual([status, expect.stringMatching(reason)]);
});

test('an upload under way is closed to others, and to its owner once rejected', async () => {
  const [owner, other] = [await addUser(), await addUser()];
  const id = await begin(owner, 10);
  expect((await append(other, id, 0, 'hello')).status).toBe(404);
  expect((await send(other, 'HEAD', id)).status).toBe(404);
  expect((await append({ ...owner, approval: 'rejected' }, id, 0, 'hello')).status).toBe(403);
  expect(readFileSync(fileOf(id), 'utf8')).toBe('');
});

test('each limit is refused by name, before a byte is sent', async () => {
  const owner = await addUser();
  expect(await (await create(owner, 3e6)).text()).toMatch(/3 MB, and the limit is 2 MB/);
  expect(await (await create(owner, 10, 'x'.repeat(61))).text()).toMatch(/at most 60/);

  const early = await begin(owner, 1);
  for (const _ of [1, 2]) await append(owner, await begin(owner, 1), 0, 'x');
  expect(await (await create(owner, 1)).text()).toMatch(/limit is 2 unfinished/);
  expect((await append(owner, early, 0, 'x')).status).toBe(429);
});

test('the sweeper finishes an upload whose server died, and later removes an abandoned one', async () => {
  const owner = await addUser();
  const [whole, abandoned] = [await begin(owner, 5), await begin(owner, 5)];
  appendFileSync(fileOf(whole), 'hello');
  await append(owner, abandoned, 0, 'he');

  await sweepUploads(backend);
  expect(await jobOf(whole)).toMatchObject({ status: 'queued' });
  expect(existsSync(fileOf(abandoned))).toBe(true);

  await sweepUploads(backend, Date.now() + 4 * 24 * 3600e3);
  expect([existsSync(fileOf(whole)), existsSync(fileOf(abandoned))]).toEqual([true, false]);
  expect(await jobOf(abandoned)).toBeNull();
});
