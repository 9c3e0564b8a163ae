import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIGHTER_FILES, fighterManifest } from '#contracts/fighter.ts';
import { findFighter, findFighterFile, findSkin, listSkins } from '#server/fighters/catalogue.ts';
import { enlistFighter } from '#server/fighters/enlist.ts';
import { saveFighter } from '#server/fighters/manage.ts';
import { deleteJob } from '#server/jobs/owned.ts';
import { endJob } from '#server/jobs/records.ts';
import { uploadKey } from '#server/uploads/files.ts';
import { createUploadHandler } from '#server/uploads/tus.ts';
import { CREATE, until, visit, webServer } from '../online/support/visitors.ts';
import { startStores } from '../support/stores.ts';

const stores = await startStores({ limits: { modelBytes: 1e6, photoBytes: 1e5 } });
const { backend, addUser } = stores;
const [owner, stranger] = [await addUser(), await addUser()];
const admin = await addUser({ approval: 'approved', role: 'admin' });
const manifest = fighterManifest.parse(
  JSON.parse(readFileSync(join(import.meta.dirname, 'saved/fighter-v1.json'), 'utf8')),
);
const CHOICES = { name: 'Me', base: 'kicker', portrait: 'calm', visibility: 'private' };
const PROBLEM = { cause: 'fault', message: 'It broke.', advice: 'Try again.' };

function upload(metadata, bytes = 5) {
  const pairs = Object.entries({ kind: 'fighter', name: 'Me', ...metadata });
  const headers = {
    'Tus-Resumable': '1.0.0',
    'Upload-Length': String(bytes),
    'Upload-Metadata': pairs.map(([key, value]) => `${key} ${btoa(value)}`).join(),
    'Content-Type': 'application/offset+octet-stream',
  };
  const request = new Request('http://127.0.0.1/api/uploads', {
    method: 'POST',
    headers,
    body: 'hello',
  });
  return createUploadHandler(backend)(request, owner);
}

const begin = async () =>
  (await upload({ consent: 'given' })).headers.get('Location').split('/').at(-1);

async function made(choices) {
  const jobId = await begin();
  const files = `jobs/${jobId}/rig`;
  await backend.blobs.publish(files, async (folder) => {
    for (const file of FIGHTER_FILES) writeFileSync(join(folder, file), file);
  });
  const input = { jobId, files, manifest, into: `jobs/${jobId}/enlist` };
  await Promise.all([enlistFighter(backend, input), enlistFighter(backend, input)]);
  await endJob(backend, jobId, { status: 'ready' });
  if (choices) await saveFighter(backend, owner, jobId, { ...CHOICES, ...choices });
  return jobId;
}

test.each([
  [{}, 5, 400, /agreed/],
  [{ consent: 'given', name: '  ' }, 5, 400, /name/],
  [{ consent: 'given' }, 2e6, 413, /limit for a fighter/],
])('an upload with %j of %i bytes is turned down', async (metadata, bytes, status, words) => {
  const answer = await upload(metadata, bytes);
  expect([answer.status, await answer.text()]).toEqual([status, expect.stringMatching(words)]);
});

test.each([
  [{ status: 'failed', problem: PROBLEM }, true],
  [{ status: 'refused', problem: PROBLEM }, false],
  [{ status: 'cancelled' }, false],
])('after %j, the photos are kept: %s', async (ending, areKept) => {
  const id = await begin();
  expect((await backend.temporal.workflow.getHandle(id).describe()).type).toBe('makeFighter');
  for (const it of ['cutout', 'rig'])
    await backend.blobs.publish(`jobs/${id}/${it}`, async () => {});
  await endJob(backend, id, ending);
  const keys = [uploadKey(id), `jobs/${id}/cutout`, `jobs/${id}/rig`];
  expect(keys.map((key) => existsSync(backend.blobs.path(key)))).toEqual([
    areKept,
    areKept,
    areKept,
  ]);
  const asking = { method: 'HEAD', headers: { 'Tus-Resumable': '1.0.0' } };
  const request = new Request(`http://127.0.0.1/api/uploads/${id}`, asking);
  expect((await createUploadHandler(backend)(request, owner)).headers.get('Upload-Offset')).toBe(
    '5',
  );
});

test.each([
  [null, false, false],
  [{ visibility: 'private' }, false, false],
  [{ visibility: 'unlisted' }, true, false],
  [{ visibility: 'public' }, true, true],
])(
  'saved as %j, others can load it: %s, and are offered it: %s',
  async (choices, loads, offered) => {
    const id = await made(choices);
    const isOffered = async (viewer) =>
      (await listSkins(backend, viewer)).some((it) => it.id === id);
    for (const viewer of [null, stranger, admin]) {
      expect((await findFighter(backend, viewer, id)) !== null).toBe(loads);
      expect((await findFighterFile(backend, viewer, id, 'fighter.glb')) !== null).toBe(loads);
      expect(await isOffered(viewer)).toBe(offered);
      await expect(saveFighter(backend, viewer, id, CHOICES)).rejects.toThrow(/no such fighter/);
      await expect(deleteJob(backend, viewer, id)).rejects.toThrow(/no such/);
    }
    expect(await isOffered(owner)).toBe(choices !== null);
    expect(await findFighterFile(backend, owner, id, 'manifest.json')).toBeNull();
    expect(
      existsSync(backend.blobs.path(await findFighterFile(backend, owner, id, 'calm-head.webp'))),
    ).toBe(true);
  },
);

test('a deleted fighter leaves nothing', async () => {
  const id = await made({ visibility: 'public' });
  await expect(saveFighter(backend, owner, id, { ...CHOICES, base: 'ninja' })).rejects.toThrow();
  await deleteJob(backend, owner, id);
  expect(await findSkin(backend, owner, id)).toBeNull();
  expect(existsSync(backend.blobs.path(`jobs/${id}`))).toBe(false);
});

test('in a lobby, a shared skin brings its own base, and a private one is left at the door', async () => {
  const [shared, own] = [await made({ visibility: 'unlisted' }), await made({})];
  const server = await webServer(stores);
  const host = await visit(server, 'Host', { skinId: shared });
  const guest = await visit(server, 'Guest', { skinId: own });
  await guest.enter({ type: 'join', code: await host.enter(CREATE) });
  for (const player of [host, guest]) player.send({ type: 'stand', standing: { isReady: true } });
  await until(() => guest.lobby.match?.players).toMatchObject([
    { fighter: 'kicker', skin: { id: shared, name: 'Me', portrait: 'calm' } },
    { fighter: 'boxer', skin: null },
  ]);
});
