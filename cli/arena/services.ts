import { setTimeout as sleep } from 'node:timers/promises';
import type { Deployment } from '#contracts/deployment.ts';
import type { Backend } from '#server/backend.ts';
import { interruptible } from '../interruptible.ts';
import { step } from '../launcher/status-line.js';
import type { DataFolder } from '../services/data-folder.ts';
import { findRunning, Instance, joinable } from '../services/instance.ts';
import { connected } from '../services/reach.ts';
import { startReconstructionWorker, startWorkflowWorker } from '../services/workers.ts';

export interface Services {
  siteUrl: string | null;
  areUp(): boolean;
}

type Work<T> = (backend: Backend, services: Services) => Promise<T>;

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
        return await connected(where, (backend) =>
          work(backend, { siteUrl: null, areUp: () => true }),
        );
      } finally {
        await instance.stop();
      }
    }
    const running = findRunning(data);
    if (running !== null) {
      const areUp = () => findRunning(data)?.owner === running.owner;
      try {
        return await connected(joinable(running), (backend) =>
          work(backend, { siteUrl: running.siteUrl, areUp }),
        );
      } catch (error) {
        if (areUp()) throw error;
      }
    }
    await interruptible(interrupted, sleep(500));
  }
}
