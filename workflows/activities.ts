/** How each kind of activity is timed and retried. */
import {
  ActivityCancellationType,
  type ActivityOptions,
  proxyActivities,
} from '@temporalio/workflow';
import type { FileActivities, RecordActivities } from '#contracts/arena-workflow.ts';
import {
  type FighterActivities,
  GENERATION_QUEUE,
  type GenerationActivities,
} from '#contracts/fighter-workflow.ts';
import { RECONSTRUCTION_QUEUE, type ReconstructionActivities } from '#contracts/reconstruction.ts';

/** A stage may wait for a worker without limit: the tools may still be installing. */
const heavy = {
  startToCloseTimeout: '2 hours',
  heartbeatTimeout: '20 seconds',
  // A worker that is stopped or killed costs an attempt too, so there are several.
  retry: { maximumAttempts: 6, maximumInterval: '10 seconds' },
  // The job must not end, and so become deletable, while a stage may still write.
  cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
} satisfies ActivityOptions;

export const reconstruction = proxyActivities<ReconstructionActivities>({
  ...heavy,
  taskQueue: RECONSTRUCTION_QUEUE,
});

export const training = proxyActivities<Pick<ReconstructionActivities, 'trainSplats'>>({
  ...heavy,
  taskQueue: RECONSTRUCTION_QUEUE,
  startToCloseTimeout: '24 hours',
});

export const files = proxyActivities<FileActivities & FighterActivities>(heavy);

export const generations = proxyActivities<GenerationActivities>({
  ...heavy,
  taskQueue: GENERATION_QUEUE,
});

/** Retried until the database is back. */
export const records = proxyActivities<RecordActivities>({
  startToCloseTimeout: '20 seconds',
  retry: { maximumInterval: '10 seconds' },
});
