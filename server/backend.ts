import { PrismaPg } from '@prisma/adapter-pg';
import { Client, Connection } from '@temporalio/client';
import { type Deployment, deployment } from '#contracts/deployment.ts';
import type { Settings } from '#contracts/settings.ts';
import { Blobs } from './blobs.ts';
import { PrismaClient } from './generated/client.ts';
import { readSettings } from './settings.ts';
import { bucketAccess } from './storage/bucket.ts';
import { CHANNEL_OPTIONS, temporalAccess } from './temporal.ts';

/** All that the server's functions reach out to. It is handed to each of them. */
export interface Backend {
  readonly db: PrismaClient;
  readonly temporal: Client;
  readonly blobs: Blobs;
  readonly settings: Settings;
  close(): Promise<void>;
}

const DATABASE_PATIENCE_MS = 15_000;

/** Connections open on first use. */
export function openBackend(where: Deployment = deployment.parse(process.env)): Backend {
  const settings = readSettings(where.SPLAT_FIGHTER_SETTINGS);
  const pool = {
    connectionString: where.DATABASE_URL,
    connectionTimeoutMillis: DATABASE_PATIENCE_MS,
  };
  const db = new PrismaClient({ adapter: new PrismaPg(pool) });
  const connection = Connection.lazy({
    ...temporalAccess(where),
    channelArgs: CHANNEL_OPTIONS,
  });
  return {
    db,
    temporal: new Client({ connection, namespace: where.TEMPORAL_NAMESPACE }),
    blobs: new Blobs(where.SPLAT_FIGHTER_BLOBS, bucketAccess(where)),
    settings,
    async close() {
      await Promise.all([db.$disconnect(), connection.close()]);
    },
  };
}

const TEMPORAL_PATIENCE_MS = 3000;

/** Calls Temporal on behalf of someone who is waiting, and so gives up soon. */
export function askTemporal<T>({ temporal }: Backend, call: (client: Client) => Promise<T>) {
  return temporal.withDeadline(Date.now() + TEMPORAL_PATIENCE_MS, () => call(temporal));
}
