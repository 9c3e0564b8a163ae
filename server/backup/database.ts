/** The database's part in a backup. Plain SQL, since it may be at an older migration. */
import pg from 'pg';
import type { Blobs } from '../blobs.ts';
import { $Enums, Prisma } from '../generated/client.ts';
import { Rejection } from '../rejection.ts';

export interface Stores {
  databaseUrl: string;
  blobs: Blobs;
  run(program: 'pg_dump' | 'pg_restore', args: string[], env: NodeJS.ProcessEnv): Promise<unknown>;
}

const LEDGER = '_prisma_migrations';
/** A start alone fills these. */
const NOBODYS_DATA = [LEDGER, 'SetupToken'];
/** Parameters of a URL that PostgreSQL's own programs refuse. */
const DRIVERS_OWN = ['schema', 'connection_limit', 'pool_timeout', 'pgbouncer', 'uselibpqcompat'];

/** The password travels in the environment: in the arguments, other users could read it. */
function runOn(stores: Stores, program: 'pg_dump' | 'pg_restore', args: string[]) {
  const url = new URL(stores.databaseUrl);
  const password = url.searchParams.get('password') ?? decodeURIComponent(url.password);
  url.password = '';
  for (const name of ['password', ...DRIVERS_OWN]) url.searchParams.delete(name);
  url.search = url.search.replaceAll('+', '%20').replace('sslmode=no-verify', 'sslmode=require');
  const env = { ...process.env, ...(password && { PGPASSWORD: password }) };
  const common = ['--no-owner', '--no-privileges', '--no-password', `--dbname=${url}`];
  return stores.run(program, [...common, ...args], env);
}

async function withClient<T>({ databaseUrl }: Stores, work: (client: pg.Client) => Promise<T>) {
  // A lost connection also fails the next query, which is where it is reported.
  const client = new pg.Client(databaseUrl).on('error', () => {});
  await client.connect();
  return work(client).finally(() => client.end());
}

async function column(client: pg.Client, text: string): Promise<string[]> {
  return (await client.query<[string]>({ text, rowMode: 'array' })).rows.flat();
}

const loggedTables = (client: pg.Client) =>
  column(
    client,
    `SELECT relname FROM pg_class
     WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relpersistence = 'p'`,
  );

export function readJobIds(stores: Stores): Promise<string[]> {
  return withClient(stores, async (client) => {
    if ((await loggedTables(client)).includes('Job')) return column(client, 'SELECT id FROM "Job"');
    throw new Rejection('invalid', 'The database has no tables of Splat Fighter to back up.');
  });
}

/** Returns what the dump holds, read in the dump's own snapshot. */
export function dumpDatabase(stores: Stores, file: string) {
  return withClient(stores, async (client) => {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    const [snapshot] = await column(client, 'SELECT pg_export_snapshot()');
    const jobIds = await column(client, 'SELECT id FROM "Job"');
    const migrations = await column(client, `SELECT migration_name FROM ${LEDGER} ORDER BY 1`);
    await runOn(stores, 'pg_dump', [
      ...['--format=custom', `--snapshot=${snapshot}`, `--file=${file}`],
      ...['--no-unlogged-table-data', '--exclude-table-data="Upload"'],
    ]);
    return { jobIds, migrations };
  });
}

export function assertEmpty(stores: Stores): Promise<void> {
  return withClient(stores, async (client) => {
    for (const table of await loggedTables(client)) {
      if (NOBODYS_DATA.includes(table)) continue;
      if ((await client.query(`SELECT FROM ${pg.escapeIdentifier(table)} LIMIT 1`)).rowCount) {
        throw new Rejection(
          'conflict',
          `The database is not empty: ${table} has rows. Restore into a new data folder or database.`,
        );
      }
    }
  });
}

/** In place of the empty tables that a start has made. All of the dump arrives, or none. */
export async function loadDatabase(stores: Stores, file: string): Promise<void> {
  const quoted = (names: string[]) => names.map(pg.escapeIdentifier).join();
  await assertEmpty(stores);
  await withClient(stores, (client) =>
    client.query(
      `DROP TABLE IF EXISTS ${quoted([LEDGER, ...Object.keys(Prisma.ModelName)])} CASCADE;
       DROP TYPE IF EXISTS ${quoted(Object.keys($Enums))}`,
    ),
  );
  await runOn(stores, 'pg_restore', ['--single-transaction', file]);
}
