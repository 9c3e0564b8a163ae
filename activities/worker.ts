/** The TypeScript worker: the workflows, their light activities, and the sweeper. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NativeConnection, Worker } from '@temporalio/worker';
import { ARENA_QUEUE } from '#contracts/arena-workflow.ts';
import { deployment } from '#contracts/deployment.ts';
import { type Backend, openBackend } from '#server/backend.ts';
import { sweepJobs } from '#server/jobs/sweep.ts';
import { sweepUploads } from '#server/uploads/arrivals.ts';
import { createActivities } from './index.ts';

const SWEEP_EVERY_MS = 10_000;

async function sweepForever(backend: Backend): Promise<never> {
  for (;;) {
    for (const sweep of [sweepUploads, sweepJobs]) {
      await sweep(backend).catch((error: unknown) => console.warn(`${sweep.name}:`, error));
    }
    await sleep(SWEEP_EVERY_MS);
  }
}

const where = deployment.parse(process.env);
const backend = openBackend(where);
const worker = await Worker.create({
  connection: await NativeConnection.connect({ address: where.TEMPORAL_ADDRESS }),
  namespace: where.TEMPORAL_NAMESPACE,
  taskQueue: ARENA_QUEUE,
  workflowsPath: join(import.meta.dirname, '../workflows/index.ts'),
  activities: createActivities(backend),
  maxHeartbeatThrottleInterval: '1 second',
});
await Promise.race([worker.run(), sweepForever(backend)]);
await backend.close();
process.exit(0);
