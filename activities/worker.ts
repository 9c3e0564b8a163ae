/** The TypeScript worker: the workflows, their light activities, and the sweeper. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NativeConnection, Worker } from '@temporalio/worker';
import { ARENA_QUEUE } from '#contracts/arena-workflow.ts';
import { deployment } from '#contracts/deployment.ts';
import { GENERATION_QUEUE } from '#contracts/fighter-workflow.ts';
import { type Backend, openBackend } from '#server/backend.ts';
import { sweepJobs } from '#server/jobs/sweep.ts';
import { sweepUploads } from '#server/uploads/arrivals.ts';
import { createFighterActivities, createGenerationActivities } from './fighters/index.ts';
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
const common = {
  connection: await NativeConnection.connect({ address: where.TEMPORAL_ADDRESS }),
  namespace: where.TEMPORAL_NAMESPACE,
  maxHeartbeatThrottleInterval: '1 second',
} as const;
const workers = await Promise.all([
  Worker.create({
    ...common,
    taskQueue: ARENA_QUEUE,
    workflowsPath: join(import.meta.dirname, '../workflows/index.ts'),
    activities: { ...createActivities(backend), ...createFighterActivities(backend) },
  }),
  Worker.create({
    ...common,
    taskQueue: GENERATION_QUEUE,
    activities: createGenerationActivities(backend),
    maxConcurrentActivityTaskExecutions: 1,
  }),
]);
await Promise.race([Promise.all(workers.map((worker) => worker.run())), sweepForever(backend)]);
await backend.close();
process.exit(0);
