import { setTimeout as sleep } from 'node:timers/promises';
import type { Deployment } from '#contracts/deployment.ts';
import { interruptible } from '../interruptible.ts';
import { step } from '../launcher/status-line.js';
import type { DataFolder } from './data-folder.ts';
import { givenDeployment } from './environment.ts';
import { findRunning, Instance, joinable } from './instance.ts';
import { startPostgres } from './postgres.ts';
import { reachStores } from './reach.ts';

/**
 * Does `work` with the database and the blobs: those that the environment names, those of the
 * running copy, or else with the data folder's PostgreSQL started for it. Nothing is migrated.
 */
export async function withDatabase<T>(
  data: DataFolder,
  interrupted: AbortSignal,
  work: (where: Deployment) => Promise<T>,
): Promise<T> {
  const until = <Result>(promise: Promise<Result>) => interruptible(interrupted, promise);
  const given = givenDeployment(data);
  await until(reachStores({ ...given, TEMPORAL_ADDRESS: '' }));
  if (given.DATABASE_URL) return until(work(given));
  for (; ; await until(sleep(500))) {
    const running = findRunning(data);
    if (running !== null) return until(work(joinable(running)));
    const instance = await Instance.claim(data);
    if (instance === null) continue;
    try {
      const starting = step('Starting PostgreSQL', () => startPostgres(instance.supervisor, data));
      return await until(work({ ...given, DATABASE_URL: await until(starting) }));
    } finally {
      await instance.stop();
    }
  }
}
