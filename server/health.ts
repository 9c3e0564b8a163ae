import { askTemporal, type Backend } from './backend.ts';
import { liveWorkers } from './jobs/workers.ts';
import { log } from './log.ts';

/**
 * The names of the parts that do not answer. The site can serve with the database alone, so only a
 * deep check asks the others, which a job needs.
 */
export async function partsDown(backend: Backend, isDeep: boolean): Promise<string[]> {
  const { db, blobs } = backend;
  const checks: Record<string, () => Promise<unknown>> = {
    database: () => db.$queryRaw`SELECT 1`,
    ...(isDeep && {
      temporal: () => askTemporal(backend, (client) => client.workflowService.getSystemInfo({})),
      blobs: () => blobs.list('probe'),
      'room on the disk': async () => !(await blobs.isFull()),
      workers: async () => (await liveWorkers(backend)).length > 0,
    }),
  };
  const down = Object.entries(checks).map(async ([part, check]) => {
    const isUp = await check().catch((error: unknown) => {
      log.error({ err: error, part }, 'A health check failed.');
    });
    return isUp ? [] : [part];
  });
  return (await Promise.all(down)).flat();
}
