import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { checkCredentials } from '#server/accounts/credentials.ts';
import { listArenas } from '#server/arenas/gallery.ts';
import { openBackend } from '#server/backend.ts';
import { migrate } from '#server/database/migrate.ts';
import { Prisma } from '#server/generated/client.ts';
import { newId } from '#server/ids.ts';
import { readProgress } from '#server/jobs/progress.ts';
import { startStores } from '../support/stores.ts';

const FIRST = '0001_accounts_jobs_arenas';
const { data, where } = await startStores();

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function emptyDatabase() {
  const name = `test_${newId()}`;
  await query(where.DATABASE_URL, `CREATE DATABASE ${name}`);
  return where.DATABASE_URL.replace(/\w+$/, name);
}

/** A folder with the first migration, and with `extra` after it. */
function migrations(extra) {
  const folder = join(data.root, newId());
  cpSync(join('prisma/migrations', FIRST), join(folder, FIRST), { recursive: true });
  if (extra !== undefined) {
    mkdirSync(join(folder, '9999_extra'));
    writeFileSync(join(folder, '9999_extra/migration.sql'), extra);
  }
  return folder;
}

test('a database of the first version opens, whole', async () => {
  const url = await emptyDatabase();
  await migrate(url, migrations());
  await query(url, readFileSync(join(import.meta.dirname, 'saved/database-0001.sql'), 'utf8'));
  await migrate(url);

  const backend = openBackend({ ...where, DATABASE_URL: url });
  onTestFinished(() => backend.close());
  const admin = await checkCredentials(backend, {
    email: 'admin@example.test',
    password: 'long enough',
  });
  expect((await listArenas(backend, admin)).own).toMatchObject([{ name: 'Kitchen', by: 'Admin' }]);
  expect((await readProgress(backend, 'j1')).stages[1]).toMatchObject({
    state: 'done',
    seconds: 4,
  });
  expect((await readProgress(backend, 'j2')).problem.cause).toBe('parallax');
  expect(await backend.db.upload.findMany()).toMatchObject([{ bytes: 3_000_000_000n }]);
});

test('the migrations give exactly the columns of the Prisma schema', async () => {
  const columns = await query(
    where.DATABASE_URL,
    `SELECT table_name || '.' || column_name AS name FROM information_schema.columns
     WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'`,
  );
  const fields = Object.keys(Prisma.ModelName).flatMap((model) =>
    Object.keys(Prisma[`${model}ScalarFieldEnum`]).map((field) => `${model}.${field}`),
  );
  expect(columns.map(({ name }) => name).sort()).toEqual(fields.sort());
});

test('servers that start together migrate once', async () => {
  const [url, folder] = [await emptyDatabase(), migrations()];
  expect((await Promise.all([migrate(url, folder), migrate(url, folder)])).flat()).toEqual([FIRST]);
});

test('a migration that fails leaves nothing behind', async () => {
  const url = await emptyDatabase();
  await expect(migrate(url, migrations('SELECT nonsense'))).rejects.toThrow(/nonsense/);
  expect(await migrate(url, migrations())).toEqual([FIRST]);
});

test('a database from a newer release is refused', async () => {
  const url = await emptyDatabase();
  await migrate(url, migrations('SELECT 1'));
  await expect(migrate(url)).rejects.toThrow(/newer Splat Fighter.*9999_extra/);
});
