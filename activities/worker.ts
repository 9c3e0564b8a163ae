/** The TypeScript worker: the workflows, their light activities, and the sweeper. */
import { join } from 'node:path';
import {
  DefaultLogger,
  makeTelemetryFilterString,
  NativeConnection,
  Runtime,
  Worker,
} from '@temporalio/worker';
import { ARENA_QUEUE } from '#contracts/arena-workflow.ts';
import { deployment } from '#contracts/deployment.ts';
import { GENERATION_QUEUE } from '#contracts/fighter-workflow.ts';
import { openBackend } from '#server/backend.ts';
import { announceReady, log, outliveTheLog } from '#server/log.ts';
import { temporalAccess } from '#server/temporal.ts';
import { createFighterActivities, createGenerationActivities } from './fighters/index.ts';
import { createActivities } from './index.ts';
import { sweepForever } from './sweeper.ts';

outliveTheLog();

// Temporal's own lines, from its JavaScript and from its native core, go into the same log.
const logger = new DefaultLogger('INFO', ({ level, message, meta }) => {
  log[level.toLowerCase() as Lowercase<typeof level>](
    { ...meta, err: meta?.error, error: undefined },
    message,
  );
});
const filter = makeTelemetryFilterString({ core: 'WARN', other: 'ERROR' });
Runtime.install({ logger, telemetryOptions: { logging: { filter, forward: {} } } });

const where = deployment.parse(process.env);
const backend = openBackend(where);
const common = {
  connection: await NativeConnection.connect(temporalAccess(where)),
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
announceReady();
await Promise.race([Promise.all(workers.map((worker) => worker.run())), sweepForever(backend)]);
await backend.close();
process.exit(0);
