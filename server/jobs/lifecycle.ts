/** Starting, stopping and restarting jobs. The row comes first; the sweeper mends what is missed. */
import { WorkflowNotFoundError } from '@temporalio/client';
import {
  ARENA_QUEUE,
  ARENA_WORKFLOW,
  ARENA_WORKFLOW_VERSION,
  type ArenaOrder,
} from '#contracts/arena-workflow.ts';
import type { Quality } from '#contracts/settings.ts';
import { askTemporal, type Backend } from '../backend.ts';
import { type Job, Prisma } from '../generated/client.ts';
import { Rejection } from '../rejection.ts';
import { endJob } from './records.ts';

export interface NewJob {
  id: string;
  ownerId: string | null;
  name: string;
  quality: Quality;
  sourceKey: string;
}

/** Does nothing new when the job is already there. */
export async function submitJob(backend: Backend, job: NewJob): Promise<void> {
  const { count } = await backend.db.job.createMany({ data: [job], skipDuplicates: true });
  if (count > 0) await startWorkflow(backend, job).catch(leaveToSweeper);
}

function leaveToSweeper(error: unknown): void {
  console.warn('Temporal did not take a job, so the sweeper will start it:', String(error));
}

export async function startWorkflow(
  backend: Backend,
  job: Pick<Job, 'id' | 'quality' | 'sourceKey'>,
): Promise<void> {
  const order: ArenaOrder = {
    version: ARENA_WORKFLOW_VERSION,
    jobId: job.id,
    video: job.sourceKey,
    maxVideoSeconds: backend.settings.limits.videoSeconds,
    effort: backend.settings.qualities[job.quality],
  };
  await askTemporal(backend, ({ workflow }) =>
    workflow.start(ARENA_WORKFLOW, {
      workflowId: job.id,
      taskQueue: ARENA_QUEUE,
      args: [order],
      workflowIdConflictPolicy: 'USE_EXISTING',
      workflowIdReusePolicy: 'ALLOW_DUPLICATE_FAILED_ONLY',
    }),
  );
}

/** The job ends once its running stage has stopped writing. */
export async function cancelJob(backend: Backend, id: string): Promise<void> {
  try {
    await askTemporal(backend, ({ workflow }) => workflow.getHandle(id).cancel());
  } catch (error) {
    if (!(error instanceof WorkflowNotFoundError)) throw error;
    await endJob(backend, id, { status: 'cancelled' });
  }
}

/** Finished stages are reused. A refusal is final: the same video would get the same answer. */
export async function retryJob(backend: Backend, id: string): Promise<void> {
  const [job] = await backend.db.job.updateManyAndReturn({
    where: { id, status: 'failed' },
    data: { status: 'queued', problem: Prisma.DbNull, endedAt: null },
  });
  if (job === undefined) throw new Rejection('invalid', 'Only a failed job can be tried again.');
  await backend.db.jobStage.deleteMany({ where: { jobId: id, endedAt: null } });
  await startWorkflow(backend, job).catch(leaveToSweeper);
}
