import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { freePort } from '#cli/services/ports.ts';
import { openBackend } from '#server/backend.ts';
import { defaultQuality } from '#server/jobs/default-quality.ts';
import { sweepJobs } from '#server/jobs/sweep.ts';
import { sweepUploads } from '#server/uploads/arrivals.ts';
import { uploadKey } from '#server/uploads/files.ts';
import { issuePass, passState } from '#server/uploads/passes.ts';
import { startStores } from '../support/stores.ts';
import { tusClient } from '../support/tus.ts';
import { addWorker } from '../support/workers.ts';

const { backend, where, addUser } = await startStores({
  limits: { videoBytes: 2e6, unfinishedJobs: 2 },
});
const { send, create, begin, append } = tusClient(backend);
const jobOf = (id) => backend.db.job.findUnique({ where: { id } });
const fileOf = (id) => backend.blobs.path(uploadKey(id));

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
  await addWorker(backend, { trainsOnGpu });
  expect(await defaultQuality(backend)).toBe(best);
  const settings = { ...backend.settings, defaultQuality: 'draft' };
  expect(await defaultQuality({ ...backend, settings })).toBe('draft');
});

test.each([
  ['nobody', null, 401, /Sign in/],
  ['a pending account', 'pending', 403, /waiting for an admin/],
  ['a rejected account', 'rejected', 403, /not allowed/],
  ['a suspended account', 'suspended', 403, /suspended/],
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

test('an account has a quota of bytes and of uploads a day, also for requests that come together', async () => {
  const owner = await addUser({ approval: 'approved', quotaBytes: 2500, quotaUploads: 3 });
  const answers = await Promise.all([1, 2, 3, 4].map(() => create(owner, 1000)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 413, 413]);
  expect(await answers.find(({ status }) => status === 413).text()).toMatch(/left of its/);
  const small = await begin(owner, 10);
  expect(await (await create(owner, 10)).text()).toMatch(/3 uploads in 24 hours/);

  expect((await send(owner, 'DELETE', small)).status).toBe(204);
  expect([existsSync(fileOf(small)), (await create(owner, 10)).status]).toEqual([false, 201]);
});

test('an upload gets exactly one job, though Temporal is away and its end comes several times', async () => {
  const cutOff = openBackend({ ...where, TEMPORAL_ADDRESS: `127.0.0.1:${await freePort()}` });
  const [away, owner] = [tusClient(cutOff), await addUser()];
  const id = await away.begin(owner, 5);
  await Promise.all([1, 2, 3].map(() => away.append(owner, id, 0, 'hello')));
  await Promise.all([sweepUploads(cutOff), away.send(owner, 'HEAD', id)]);
  await cutOff.close();
  expect(await backend.db.job.count({ where: { ownerId: owner.id } })).toBe(1);
  expect(readFileSync(fileOf(id), 'utf8')).toBe('hello');
  const workflow = backend.temporal.workflow.getHandle(id);
  await expect(workflow.describe()).rejects.toThrow(/not found/);

  await sweepJobs(backend);
  const { runId } = await workflow.describe();
  await sweepJobs(backend);
  expect((await workflow.describe()).runId).toBe(runId);
});

test('a request that hangs gives way to the next, at another web server', async () => {
  const owner = await addUser();
  const id = await begin(owner, 10);
  const stalled = new ReadableStream({ start: (body) => body.enqueue(Buffer.from('hello')) });
  const hanging = append(owner, id, 0, stalled);
  await expect.poll(() => readFileSync(fileOf(id), 'utf8'), { timeout: 30_000 }).toBe('hello');

  const elsewhere = tusClient(backend);
  expect((await elsewhere.send(owner, 'HEAD', id)).headers.get('Upload-Offset')).toBe('5');
  await hanging;
  await elsewhere.append(owner, id, 5, 'world');
  expect(readFileSync(fileOf(id), 'utf8')).toBe('helloworld');
});

test('a full disk is named, and the upload carries on later', async ({ skip }) => {
  skip(!existsSync('/dev/full'), 'This system has no /dev/full.');
  const owner = await addUser();
  const id = await begin(owner, 5);
  rmSync(fileOf(id));
  symlinkSync('/dev/full', fileOf(id));
  const refused = await append(owner, id, 0, 'hello');
  expect([refused.status, await refused.text()]).toEqual([
    507,
    expect.stringMatching(/disk is full/),
  ]);

  rmSync(fileOf(id));
  appendFileSync(fileOf(id), '');
  await append(owner, id, 0, 'hello');
  expect(await jobOf(id)).toMatchObject({ status: 'queued' });
});

test('a pass sends one upload for its account, and reaches no other', async () => {
  const owner = await addUser();
  const [own, pass] = [await begin(owner, 5), await issuePass(backend, owner)];
  const phone = tusClient(backend, { 'Upload-Pass': pass });
  expect(await passState(backend, pass)).toEqual({ state: 'unused' });
  expect((await phone.append(null, own, 0, 'hello')).status).toBe(404);

  await phone.send(null, 'DELETE', await phone.begin(null, 99));
  const id = await phone.begin(null, 5);
  expect([await passState(backend, pass), (await phone.create(null, 5)).status]).toEqual([
    { state: 'sending', id },
    403,
  ]);
  await phone.append(null, id, 0, 'hello');
  expect(await jobOf(id)).toMatchObject({ ownerId: owner.id });
  expect((await phone.send(null, 'DELETE', id)).status).toBe(404);
  expect([await passState(backend, pass), (await phone.create(null, 5)).status]).toEqual([
    { state: 'sent', id },
    403,
  ]);
});

test.each([
  ['replaced', (owner) => issuePass(backend, owner)],
  [
    'expired',
    ({ id }) =>
      backend.db.token.updateMany({ where: { userId: id }, data: { expiresAt: new Date(0) } }),
  ],
  [
    'a suspended account’s',
    ({ id }) => backend.db.user.update({ where: { id }, data: { approval: 'suspended' } }),
  ],
])('a pass that is %s sends nothing', async (_, spoil) => {
  const owner = await addUser();
  const pass = await issuePass(backend, owner);
  await spoil(owner);
  expect((await tusClient(backend, { 'Upload-Pass': pass }).create(null, 5)).status).toBe(403);
  expect(await passState(backend, pass)).toEqual({ state: 'void' });
});
