import { setTimeout as sleep } from 'node:timers/promises';
import type { Deployment } from '#contracts/deployment.ts';
import { type Backend, openBackend } from '#server/backend.ts';
import { interruptible } from '../interruptible.ts';
import { step } from '../launcher/status-line.js';
import type { DataFolder } from '../services/data-folder.ts';
import { findRunning, Instance } from '../services/instance.ts';
import { startReconstructionWorker, startWorkflowWorker } from '../services/workers.ts';

export interface Services {
  siteUrl: string | null;
  areUp(): boolean;
}

type Work<T> = (backend: Backend, services: Services) => Promise<T>;

async function connected<T>(where: Deployment, services: Services, work: Work<T>): Promise<T> {
  const backend = openBackend(where);
  try {
    return await work(backend, services);
  } finally {
    await backend.close();
  }
}

async function startWithoutSite(instance: Instance): Promise<Deployment> {
  const where = await instance.startStores(null);
  await Promise.all([
    startWorkflowWorker(instance.supervisor, where),
    startReconstructionWorker(instance.supervisor, where),
  ]);
  return where;
}

/**
 * Does `work` with the data folder's services, which are started for it if they aren't running.
 * When somebody else's stop half-way, `work` is done again with new ones.
 */
export async function withServices<T>(
  data: DataFolder,
  interrupted: AbortSignal,
  work: Work<T>,
): Promise<T> {
  for (;;) {
    const instance = await Instance.claim(data);
    if (instance !== null) {
      try {
        const starting = step('Starting the services', () => startWithoutSite(instance));
        const where = await interruptible(interrupted, starting);
        return await connected(where, { siteUrl: null, areUp: () => true }, work);
      } finally {
        await instance.stop();
      }
    }
    const running = findRunning(data);
    if (running !== null) {
      const areUp = () => findRunning(data)?.owner === running.owner;
      try {
        return await connected(running.where, { siteUrl: running.siteUrl, areUp }, work);
      } catch (error) {
        if (areUp()) throw error;
      }
    }
    await interruptible(interrupted, sleep(500));
  }
}
