/**
 * Applies `prisma/migrations` and records them as `prisma migrate deploy` would. Prisma's own
 * command needs an engine that is downloaded from outside the package registries.
 */
import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { Rejection } from '../rejection.ts';

const MIGRATIONS = join(import.meta.dirname, '../../prisma/migrations');

/** The advisory lock that Prisma takes too. */
const MIGRATION_LOCK = 72707369;

const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

const RECORD = `INSERT INTO _prisma_migrations
  (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)`;

/** All that are pending, or none. Returns their names. */
export async function migrate(databaseUrl: string, folder = MIGRATIONS): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const known = entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    await client.query('BEGIN');
    await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    await client.query(CREATE_LEDGER);
    const ledger = await client.query<{ name: string }>(
      'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
    );
    const applied = ledger.rows.map(({ name }) => name);
    const unknown = applied.find((name) => !known.includes(name));
    if (unknown !== undefined) {
      throw new Rejection(
        'invalid',
        `The database is from a newer Splat Fighter (it has the migration ${unknown}). Upgrade to open it.`,
      );
    }
    const pending = known.filter((name) => !applied.includes(name));
    for (const name of pending) {
      const sql = await readFile(join(folder, name, 'migration.sql'), 'utf8');
      const checksum = createHash('sha256').update(sql).digest('hex');
      await client.query(sql);
      await client.query(RECORD, [randomUUID(), checksum, name]);
    }
    await client.query('COMMIT');
    return pending;
  } finally {
    await client.end();
  }
}
