/** Tries the stores that an operator has named, so that a mistake is told by its variable. */

import { accessSync, constants } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Connection, isGrpcServiceError } from '@temporalio/client';
import type { Deployment } from '#contracts/deployment.ts';
import { type Backend, openBackend } from '#server/backend.ts';
import { CHANNEL_OPTIONS, temporalAccess } from '#server/temporal.ts';
import { Problem } from '../launcher/problem.js';

const TEMPORAL_PATIENCE_MS = 10_000;
const GRPC_UNAVAILABLE = 14;
/** A client must have an address, even if it is never used. */
const NO_TEMPORAL = 'temporal.invalid';

export async function connected<T>(where: Deployment, work: (backend: Backend) => Promise<T>) {
  const backend = openBackend({
    ...where,
    TEMPORAL_ADDRESS: where.TEMPORAL_ADDRESS || NO_TEMPORAL,
  });
  try {
    return await work(backend);
  } finally {
    await backend.close();
  }
}

/** Without the password. */
export function describeDatabase(databaseUrl: string): string {
  const url = URL.parse(databaseUrl);
  return url ? url.host + url.pathname : 'no URL';
}

function cannotUse(what: string): (error: Error & { code?: unknown }) => never {
  return (error) => {
    const cause = error.message.trim().split('\n').at(-1)?.trim() || error.code || error.name;
    throw new Problem(`Cannot use ${what}: ${cause}`);
  };
}

/** The client's own retries would end in a missed deadline, which hides a cause such as a certificate. */
async function reachTemporal(where: Deployment): Promise<void> {
  const connection = Connection.lazy({
    ...temporalAccess(where),
    channelArgs: CHANNEL_OPTIONS,
    interceptors: [],
  });
  const ask = () =>
    connection.workflowService.describeNamespace({ namespace: where.TEMPORAL_NAMESPACE });
  const givingUp = Date.now() + TEMPORAL_PATIENCE_MS;
  try {
    for (; ; await sleep(1000)) {
      try {
        await connection.withDeadline(Date.now() + TEMPORAL_PATIENCE_MS, ask);
        return;
      } catch (error) {
        const mayPass = isGrpcServiceError(error) && error.code === GRPC_UNAVAILABLE;
        if (!mayPass || Date.now() > givingUp) throw error;
      }
    }
  } finally {
    await connection.close();
  }
}

function checkForm(where: Deployment): void {
  if (
    where.DATABASE_URL &&
    !/^postgres(ql)?:$/.test(URL.parse(where.DATABASE_URL)?.protocol ?? '')
  ) {
    throw new Problem('DATABASE_URL must look like postgresql://user:password@host:5432/database');
  }
  for (const [name, file] of Object.entries(where)) {
    try {
      if (name.endsWith('_PATH') && file) accessSync(file, constants.R_OK);
    } catch (error) {
      cannotUse(name)(error as Error);
    }
  }
}

/** One that is empty is left out. */
export async function reachStores(where: Deployment): Promise<void> {
  const { DATABASE_URL, TEMPORAL_ADDRESS, TEMPORAL_NAMESPACE: namespace, S3_BUCKET } = where;
  checkForm(where);
  await connected(where, async ({ db, blobs }) => {
    if (DATABASE_URL) {
      const what = `the database of DATABASE_URL (${describeDatabase(DATABASE_URL)})`;
      await db.$queryRaw`SELECT 1`.catch(cannotUse(what));
    }
    if (TEMPORAL_ADDRESS) {
      const key = where.TEMPORAL_API_KEY ? 'with' : 'without';
      const what = `TEMPORAL_NAMESPACE ${namespace} at TEMPORAL_ADDRESS ${TEMPORAL_ADDRESS}, ${key} TEMPORAL_API_KEY`;
      await reachTemporal(where).catch(cannotUse(what));
    }
    if (S3_BUCKET) {
      const server = where.S3_ENDPOINT ? `S3_ENDPOINT ${where.S3_ENDPOINT}` : 'AWS';
      await blobs.list('probe').catch(cannotUse(`S3_BUCKET ${S3_BUCKET} at ${server}`));
    }
  });
}
