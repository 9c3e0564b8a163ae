/** Starting, stopping and restarting jobs. The row comes first; the sweeper mends what is missed. */
import { WorkflowNotFoundError } from '@temporalio/client';
import { ARENA_QUEUE } from '#contracts/arena-workflow.ts';
import type { JobTask } from '#contracts/job.ts';
import { askTemporal, type Backend } from '../backend.ts';
import { Prisma } from '../generated/client.ts';
import { Rejection } from '../rejection.ts';
import { type JobToRun, orderOf } from './orders.ts';
import { endJob } from './records.ts';

export interface NewJob extends JobToRun {
  ownerId: string | null;
  name: string;
  task: JobTask;
}

/** The job that makes an arena of the blob `source`. */
export function makingJob(
  job: Omit<NewJob, 'arenaId' | 'task'>,
  source: string,
  words: string[] = [],
): NewJob {
  return { ...job, arenaId: job.id, task: { kind: 'make', source, words } };
}

/** The job that makes a fighter of the blob `source`. Fighters have only the one quality. */
export function fighterJob(job: Pick<NewJob, 'id' | 'ownerId' | 'name'>, source: string): NewJob {
  return { ...job, arenaId: job.id, quality: 'standard', task: { kind: 'fighter', source } };
}

/** False, with nothing done, when the job is already there or its arena has an unfinished one. */
export async function submitJob(backend: Backend, job: NewJob): Promise<boolean> {
  const { count } = await backend.db.job.createMany({ data: [job], skipDuplicates: true });
  if (count > 0) await startWorkflow(backend, job).catch(leaveToSweeper);
  return count > 0;
}

function leaveToSweeper(error: unknown): void {
  console.warn('Temporal did not take a job, so the sweeper will start it:', String(error));
}

export async function startWorkflow(backend: Backend, job: JobToRun): Promise<void> {
  const { workflow, order } = await orderOf(backend, job);
  await askTemporal(backend, (client) =>
    client.workflow.start(workflow, {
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

/** Finished stages are reused. A refusal is final: the same upload would get the same answer. */
export async function retryJob(backend: Backend, id: string): Promise<void> {
  const newest = await backend.db.job.findFirst({
    where: { maker: { changes: { some: { id } } } },
    orderBy: { createdAt: 'desc' },
  });
  if (newest !== null && newest.id !== id) {
    throw new Rejection('invalid', 'The arena has been changed since, and this would undo that.');
  }
  const [job] = await backend.db.job.updateManyAndReturn({
    where: { id, status: 'failed' },
    data: { status: 'queued', problem: Prisma.DbNull, endedAt: null },
  });
  if (job === undefined) throw new Rejection('invalid', 'Only a failed job can be tried again.');
  await backend.db.jobStage.deleteMany({ where: { jobId: id, endedAt: null } });
  await startWorkflow(backend, job).catch(leaveToSweeper);
}
