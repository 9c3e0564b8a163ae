/** How each kind of activity is timed and retried. */
import {
  ActivityCancellationType,
  ActivityFailure,
  type ActivityOptions,
  proxyActivities,
  TimeoutFailure,
} from '@temporalio/workflow';
import type { FileActivities, RecordActivities } from '#contracts/arena-workflow.ts';
import {
  type FighterActivities,
  GENERATION_QUEUE,
  type GenerationActivities,
} from '#contracts/fighter-workflow.ts';
import type { Lane } from '#contracts/job.ts';
import {
  GPU_QUEUE,
  RECONSTRUCTION_QUEUE,
  type ReconstructionActivities,
} from '#contracts/reconstruction.ts';

/** A stage may wait for a worker without limit: the tools may still be installing. */
const heavy = {
  startToCloseTimeout: '2 hours',
  heartbeatTimeout: '20 seconds',
  // A lost worker or an outage costs an attempt too. A stage itself gives up at `MOST_FAULTS`.
  retry: { maximumAttempts: 30, maximumInterval: '10 seconds' },
  // The job must not end, and so become deletable, while a stage may still write.
  cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
} satisfies ActivityOptions;

export const reconstruction = proxyActivities<ReconstructionActivities>({
  ...heavy,
  taskQueue: RECONSTRUCTION_QUEUE,
});

/** Runs a long stage at the worker whose turn it has. If the GPU has gone since, a CPU takes over. */
export async function onLane<Result>(
  lane: Lane,
  work: (worker: ReconstructionActivities) => Promise<Result>,
): Promise<Result> {
  const at = (queue: ActivityOptions) =>
    work(proxyActivities({ ...heavy, startToCloseTimeout: '24 hours', ...queue }));
  try {
    if (lane === 'gpu')
      return await at({ taskQueue: GPU_QUEUE, scheduleToStartTimeout: '10 minutes' });
  } catch (error) {
    const cause = error instanceof ActivityFailure && error.cause;
    if (!(cause instanceof TimeoutFailure && cause.timeoutType === 'SCHEDULE_TO_START'))
      throw error;
  }
  return at({ taskQueue: RECONSTRUCTION_QUEUE });
}

export const files = proxyActivities<FileActivities & FighterActivities>(heavy);

export const generations = proxyActivities<GenerationActivities>({
  ...heavy,
  taskQueue: GENERATION_QUEUE,
});

/** Retried until the database is back, or the job's turn has come. */
export const records = proxyActivities<RecordActivities>({
  startToCloseTimeout: '20 seconds',
  retry: { maximumInterval: '10 seconds' },
});
