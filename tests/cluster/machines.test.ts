/** Two web servers and two workers, which share only PostgreSQL, Temporal and an S3 server. */
import { hash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import { afterAll, expect, test, vi } from 'vitest';
import { pidOf } from '#cli/launcher/identity.js';
import { lockHolder } from '#cli/launcher/lock.js';
import { freePort, LOOPBACK } from '#cli/services/ports.ts';
import { signalGroup } from '#cli/services/process-groups.ts';
import { deployment } from '#contracts/deployment.ts';
import { openBackend } from '#server/backend.ts';
import { deleteJob } from '#server/jobs/owned.ts';
import { launch, launchSite } from '../support/command.ts';
import { SAMPLE_SPLATS, SAMPLE_VIDEO } from '../support/data.ts';
import { startS3 } from '../support/s3.ts';
import { startStores } from '../support/stores.ts';
import { newSmallDataFolder, servicesOf, stagesBegun } from './support/copies.ts';
import { startTemporalFront } from './support/temporal-front.ts';
import { signInNewMember, tusClient } from './support/uploader.ts';

const PATIENCE = { timeout: 1_200_000, interval: 200 };
vi.setConfig({ testTimeout: 1_800_000 });

const [stores, s3] = await Promise.all([startStores(), startS3()]);
const front = await startTemporalFront(stores.where.TEMPORAL_ADDRESS, stores.data.root);
const env = {
  ...{ DATABASE_URL: stores.where.DATABASE_URL, AUTH_SECRET: randomBytes(32).toString('hex') },
  ...{ ...s3.env, ...front.env },
};
const backend = openBackend(deployment.parse({ ...stores.where, ...s3.env }));
const machines = [];
afterAll(async () => {
  await Promise.all(machines.map(({ command }) => command?.stop()));
  for (const { data } of machines) rmSync(data.root, { recursive: true });
  front.stop();
  await Promise.all([backend.close(), s3.stop()]);
});

function newMachine() {
  machines.push({ data: newSmallDataFolder() });
  return machines.at(-1);
}

async function startWebServer(port, publicUrl) {
  const machine = newMachine();
  const words = ['--only', 'site', '--public-url', publicUrl];
  machine.command = await launchSite(machine.data, words, { ...env, PORT: String(port) });
  return machine;
}

async function startWorker() {
  const machine = newMachine();
  machine.command = launch(['start', '--only', 'worker'], machine.data, env);
  await machine.command.printed(/Ready to turn rooms into arenas/);
  return machine;
}

/** As a power cut would: nothing gets to say goodbye, and nothing is started again. */
function pullThePlug({ data }) {
  const supervisor = pidOf(lockHolder(data.lock));
  process.kill(supervisor, 'SIGSTOP');
  for (const { identity } of servicesOf(data)) signalGroup(pidOf(identity), 'SIGKILL');
  process.kill(supervisor, 'SIGKILL');
}

async function objectsOf(id) {
  const client = new S3(backend.blobs.bucket);
  const { Contents = [] } = await client.listObjectsV2({ Bucket: s3.env.S3_BUCKET });
  return Contents.map(({ Key }) => Key).filter((key) => key.includes(id) && !key.endsWith('/'));
}

test('a job is done across four machines, of which a worker dies on the way', async () => {
  const ports = [await freePort(), await freePort()];
  const sites = ports.map((port) => `http://${LOOPBACK}:${port}`);
  const [webServers, workers] = await Promise.all([
    Promise.all(ports.map((port) => startWebServer(port, sites[0]))),
    Promise.all([startWorker(), startWorker()]),
  ]);
  const setupUrls = webServers.flatMap(({ command }) => command.setupUrl ?? []);
  expect(setupUrls).toHaveLength(1);
  expect(await (await fetch(setupUrls[0])).text()).toContain('Become admin');

  const member = await signInNewMember(backend, sites[0], sites[1]);
  const tus = tusClient(member);
  const video = readFileSync(SAMPLE_VIDEO);
  const id = await tus.create(sites[0], video.length, { name: 'Dorm', quality: 'draft' });
  const partAt = (offset) => video.subarray(offset, offset + Math.ceil(video.length / 4));
  let offset = await tus.append(sites[1], id, 0, partAt(0));
  await tus.appendHalf(sites[0], id, offset, partAt(offset));
  offset = await tus.offset(sites[1], id);
  expect(offset).toBeGreaterThanOrEqual(partAt(0).length);
  for (let turn = 0; offset < video.length; turn++) {
    offset = await tus.append(sites[turn % 2], id, offset, partAt(offset));
  }

  const isTraining = ({ data }) => stagesBegun(data).some(({ key }) => basename(key) === 'train');
  const doomed = await vi.waitUntil(() => workers.find(isTraining), PATIENCE);
  pullThePlug(doomed);
  const survivor = workers.find((worker) => worker !== doomed);

  const get = (path) =>
    Promise.all(
      sites.map(async (site) => {
        const answer = await fetch(site + path, { headers: member.headers });
        expect(answer.status, site + path).toBe(200);
        return Buffer.from(await answer.arrayBuffer());
      }),
    );
  const lastEvent = (stream) =>
    JSON.parse(
      String(stream)
        .match(/^data: .*/gm)
        .at(-1)
        .slice(6),
    );
  const [first, second] = (await get(`/api/jobs/${id}/progress`)).map(lastEvent);
  expect(first).toMatchObject({ status: 'ready', problem: null });
  expect(second).toEqual(first);
  expect(isTraining(survivor)).toBe(true);
  const begun = workers.flatMap(({ data }) => stagesBegun(data).map(({ key }) => basename(key)));
  expect(begun.filter((name, at) => begun.indexOf(name) < at)).toEqual(['train']);

  const digest = (bytes) => hash('sha256', bytes);
  expect(digest(await backend.blobs.read(`uploads/${id}`))).toBe(digest(video));
  const [revision] = await backend.db.arenaRevision.findMany({ where: { arenaId: id } });
  for (const file of ['manifest.json', 'room.spz', 'cover.jpg']) {
    const stored = digest(await backend.blobs.read(`${revision.key}/${file}`));
    expect((await get(`/api/arenas/${id}/1/${file}`)).map(digest)).toEqual([stored, stored]);
  }
  for (const { data } of machines) {
    expect(readdirSync(data.blobs).filter((name) => !name.startsWith('.'))).toEqual([]);
  }

  await get('/api/health?deep');
  expect([...front.seen.clients]).toEqual(
    expect.arrayContaining(['temporal-typescript', 'temporal-python']),
  );
  expect(front.seen.refused).toBe(0);
  const logs = survivor.command
    .stdout()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(logs).toContainEqual(expect.objectContaining({ msg: 'making' }));

  expect(await objectsOf(id)).not.toEqual([]);
  await deleteJob(backend, member.user, id);
  expect(await objectsOf(id)).toEqual([]);
});

test('the arena command works on the same stores', async () => {
  const { data } = newMachine();
  const words = ['arena', SAMPLE_SPLATS, '--out', `${data.root}/out`];
  const { status, output } = await launch(words, data, env).ended;
  expect(status, output).toBe(0);
  expect(readdirSync(`${data.root}/out`)).toEqual(
    expect.arrayContaining(['manifest.json', 'room.spz', 'report.json', 'views']),
  );
});

test.each([
  [{ TEMPORAL_API_KEY: 'another key' }, /with TEMPORAL_API_KEY: .*Wrong key/],
  [{ TEMPORAL_NAMESPACE: 'absent' }, /TEMPORAL_NAMESPACE absent .*not found/],
  [{ TEMPORAL_TLS_SERVER_CA_CERT_PATH: '' }, /TEMPORAL_ADDRESS .*certificate/],
  [{ S3_BUCKET: 'absent' }, /S3_BUCKET absent .*not exist/],
  [{ AWS_SECRET_ACCESS_KEY: 'another key' }, /S3_BUCKET .*signature/],
])('a worker with %j says so and exits', async (mistake, cause) => {
  const command = launch(['start', '--only', 'worker'], newMachine().data, { ...env, ...mistake });
  machines.at(-1).command = command;
  expect(await command.ended).toMatchObject({ status: 1, lastLine: expect.stringMatching(cause) });
});
