import { hash, randomBytes } from 'node:crypto';
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import { afterAll, expect, test, vi } from 'vitest';
import { layOut, secret } from '#cli/services/data-folder.ts';
import { Instance } from '#cli/services/instance.ts';
import { startPostgres } from '#cli/services/postgres.ts';
import { connected } from '#cli/services/reach.ts';
import { Prisma } from '#server/generated/client.ts';
import { makingJob } from '#server/jobs/lifecycle.ts';
import { bucketAccess } from '#server/storage/bucket.ts';
import { launch } from '../support/command.ts';
import { scratchFolder } from '../support/data.ts';
import { startS3 } from '../support/s3.ts';
import { startStores } from '../support/stores.ts';

vi.setConfig({ testTimeout: 300_000 });

const { data, where, backend } = await startStores();
const { db, blobs } = backend;
const root = scratchFolder();
afterAll(() => rmSync(root, { recursive: true }));
const saved = join(root, 'my backup');
const dataFolder = (name) => layOut(join(root, name));
const command = (words, folder, env) => launch(words, folder, env).ended;

const KEPT = [
  'jobs/room/revision/room.spz',
  'jobs/room/photos/é 1+1.jpg',
  'jobs/room/empty',
  'uploads/room',
];
const PASSING_TABLES = ['Upload', 'Lobby', 'LobbyFeed', 'Presence', 'Allowance'];

const owner = { ownerId: 'owner', name: 'Küche 🥊' };
const expiresAt = new Date();
await db.user.create({
  data: { id: 'owner', email: 'owner@example.test', name: "O'wner", quotaBytes: 2n ** 40n },
});
await db.identity.create({ data: { provider: 'oidc', subject: '1', userId: 'owner' } });
await db.token.create({ data: { hash: 'a', purpose: 'invitation', userId: 'owner', expiresAt } });
await db.setupToken.create({ data: { hash: 'b' } });
await db.job.create({
  data: makingJob({ id: 'room', ...owner, quality: 'draft' }, 'uploads/room'),
});
await db.jobStage.create({ data: { jobId: 'room', name: 'frames', result: { selected: 3 } } });
await db.arena.create({ data: { id: 'room', ...owner, searchName: 'kuche' } });
const keys = { key: 'jobs/room/revision', masterKey: 'm', measuringKey: 'v' };
await db.arenaRevision.create({
  data: { arenaId: 'room', number: 1, quality: 'draft', scaleSource: 'owner', ...keys },
});
await db.arenaDraft.create({ data: { arenaId: 'room', edit: {}, splats: 1, filesKey: 'f' } });
await db.fighter.create({
  data: { id: 'skin', ...owner, base: 'boxer', portrait: 'front', height: 1.8, key: 'k' },
});
await db.report.create({
  data: { id: 'r', kind: 'arena', thingId: 'room', reason: 'other', text: 'a\tb\n' },
});
await db.adminAction.create({ data: { adminId: 'owner', action: 'approve' } });
const file = randomBytes(300);
await db.replay.create({ data: { id: 'match', ownerId: 'owner', title: 'A match', file } });
await db.bestTime.create({
  data: { id: 't', board: 'b', player: 'p', name: '', fighter: 'boxer', ticks: 9, ghost: file },
});
await db.upload.create({ data: { id: 'half', ...owner, quality: 'draft', bytes: 9 } });
await db.allowance.create({ data: { key: 'k', spent: 1, renewsAt: expiresAt } });
for (const key of [...KEPT, 'uploads/half', 'jobs/deleted/left-over']) {
  writeFileSync(
    join(root, 'blob'),
    randomBytes(key.endsWith('empty') ? 0 : key.startsWith('up') ? 6e6 : 2e5),
  );
  await blobs.put(key, { file: join(root, 'blob') });
}
const sessions = secret(data, 'sessions');

async function contents({ db, blobs }) {
  const [tables, files] = [{}, {}];
  for (const table of [...Object.keys(Prisma.ModelName), '_prisma_migrations']) {
    tables[table] = await db.$queryRawUnsafe(`SELECT t::text FROM "${table}" t ORDER BY 1`);
  }
  for (const { key } of [...(await blobs.list('jobs')), ...(await blobs.list('uploads'))]) {
    files[key] = hash('sha256', await blobs.read(key));
  }
  return { tables, files };
}

const original = await contents(backend);
const expected = {
  tables: { ...original.tables, ...Object.fromEntries(PASSING_TABLES.map((name) => [name, []])) },
  files: Object.fromEntries(KEPT.map((key) => [key, original.files[key]])),
};

async function opened(folder, work, env = {}) {
  const instance = await Instance.claim(folder);
  try {
    const DATABASE_URL = await startPostgres(instance.supervisor, folder);
    return await connected(
      { ...where, DATABASE_URL, SPLAT_FIGHTER_BLOBS: folder.blobs, ...env },
      work,
    );
  } finally {
    await instance.stop();
  }
}

const succeeds = async (ending) =>
  expect(await ending).toMatchObject({ status: 0, output: expect.any(String) });

test('a backup of a running copy is private, and restores whole into an empty data folder', async () => {
  await succeeds(command(['backup', saved], data));
  for (const path of ['.', ...globSync('**', { cwd: saved })]) {
    expect(statSync(join(saved, path)).mode & 0o077, path).toBe(0);
  }
  const target = dataFolder('restored');
  await succeeds(command(['restore', saved], target));
  await opened(target, async (restored) => {
    expect(await contents(restored)).toEqual(expected);
    expect(await restored.db.adminAction.create({ data: { action: 'next' } })).toMatchObject({
      id: 2,
    });
  });
  const empty = Object.keys(expected.tables).filter((name) => expected.tables[name].length === 0);
  expect(empty.sort()).toEqual(PASSING_TABLES.toSorted());
  expect(readFileSync(target.settings)).toEqual(readFileSync(data.settings));
  expect(secret(target, 'sessions')).toBe(sessions);
});

test('it goes into a bucket and out again, and a folder that was half published comes whole', async ({
  onTestFinished,
}) => {
  const { env, stop } = await startS3();
  onTestFinished(stop);
  const [cloud, back, second] = [dataFolder('cloud'), dataFolder('back'), join(root, 'second')];
  await succeeds(command(['restore', saved], cloud, env));
  expect(await opened(cloud, contents, env)).toEqual(expected);
  expect(existsSync(join(cloud.blobs, 'jobs'))).toBe(false);

  const half = { '.claim': 'x', '.staged/x/a': 'a', '.staged/x/b': 'b', a: 'a' };
  for (const [path, Body] of Object.entries(half)) {
    await new S3(bucketAccess(env)).putObject({
      Bucket: env.S3_BUCKET,
      Key: `jobs/room/half/${path}`,
      Body,
    });
  }
  await succeeds(command(['backup', second], cloud, env));
  await succeeds(command(['restore', second], back));
  const settled = Object.fromEntries(
    ['a', 'b'].map((it) => [`jobs/room/half/${it}`, hash('sha256', it)]),
  );
  expect(await opened(back, contents)).toEqual({
    ...expected,
    files: { ...expected.files, ...settled },
  });
});

test('a restore that broke off is repeated, also in a database that a start has migrated', async () => {
  const target = dataFolder('second try');
  const { lastLine } = await command(['admin-link'], target);
  expect(lastLine).toMatch(/\/setup\/\w+$/);
  const obstacle = join(target.blobs, 'uploads/room/folder');
  mkdirSync(obstacle, { recursive: true });
  expect(await command(['restore', saved], target)).toMatchObject({
    status: 1,
    lastLine: expect.stringMatching(/broke off: EISDIR/),
  });
  rmSync(join(target.blobs, 'uploads'), { recursive: true });
  await succeeds(command(['restore', saved], target));
  expect(await opened(target, contents)).toEqual(expected);
});

test('a saved backup of version 1 restores', async () => {
  const target = dataFolder('from version 1');
  await succeeds(command(['restore', join(import.meta.dirname, 'saved/backup-v1')], target));
  await opened(target, async ({ db, blobs }) => {
    const arena = await db.arena.findFirst({ include: { owner: true, revisions: true } });
    expect(arena).toMatchObject({ name: 'Kitchen', owner: { name: 'Member' } });
    const manifest = await blobs.read(`${arena.revisions[0].key}/manifest.json`);
    expect(JSON.parse(manifest)).toMatchObject({ version: 1 });
  });
});

const editManifest = (change) => (folder) => {
  const file = join(folder, 'manifest.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...change }));
};

test.each([
  [
    /damaged: blobs\/uploads\/room /,
    (it) => writeFileSync(join(it, 'blobs/uploads/room'), 'other', { flag: 'r+' }),
  ],
  [/incomplete: database\.dump is missing/, (it) => rmSync(join(it, 'database.dump'))],
  [/not finished/, (it) => rmSync(join(it, 'manifest.json'))],
  [/damaged: manifest\.json/, (it) => writeFileSync(join(it, 'manifest.json'), '{"version":1,')],
  [/newer .*backup version 2/, editManifest({ version: 2 })],
  [/newer .*9999_later/, editManifest({ migrations: ['9999_later'] })],
])('a bad backup is refused before anything is written: %s', async (cause, spoil) => {
  const [spoilt, target] = [join(root, 'spoilt'), dataFolder('untouched')];
  cpSync(saved, spoilt, { recursive: true });
  spoil(spoilt);
  expect(await command(['restore', spoilt], target)).toMatchObject({
    status: 1,
    lastLine: expect.stringMatching(cause),
  });
  expect(existsSync(target.root)).toBe(false);
});

test('nothing is overwritten: neither a database with rows, nor an earlier backup', async () => {
  const external = { DATABASE_URL: where.DATABASE_URL };
  const refusals = [
    [await command(['restore', saved], dataFolder('elsewhere'), external), /database is not empty/],
    [await command(['backup', saved], data), /is not empty\. Name a new folder/],
    [await command(['backup', join(root, 'none')], dataFolder('unused')), /has no database/],
  ];
  for (const [ended, cause] of refusals) {
    expect(ended).toMatchObject({ status: 1, lastLine: expect.stringMatching(cause) });
  }
  expect(await contents(backend)).toEqual(original);
  expect(existsSync(join(dataFolder('elsewhere').blobs, 'jobs'))).toBe(false);
});

test('admin-link makes a reset link for an account, in any letter case, and for no other', async () => {
  const words = (email) => ['admin-link', email, '--public-url', 'https://fight.example'];
  const { lastLine } = await command(words('Owner@Example.test'), data);
  expect(lastLine).toMatch(/ https:\/\/fight\.example\/reset\/\S{20,}$/);
  expect(await db.token.count({ where: { purpose: 'reset', userId: 'owner' } })).toBe(1);
  expect((await command(words('nobody@example.test'), data)).lastLine).toMatch(/No account/);
});
