/** Starting, stopping and restarting jobs. The row comes first; the sweeper mends what is missed. */
import { WorkflowNotFoundError } from '@temporalio/client';
import { ARENA_QUEUE } from '#contracts/arena-workflow.ts';
import type { JobTask } from '#contracts/job.ts';
import { askTemporal, type Backend } from '../backend.ts';
import { type Job, Prisma } from '../generated/client.ts';
import { log } from '../log.ts';
import { Rejection } from '../rejection.ts';
import { type JobToRun, orderOf } from './orders.ts';
import { endJob } from './records.ts';
import { unfinished } from './status.ts';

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
  if (count > 0) await startOrLeave(backend, job);
  return count > 0;
}

export function startOrLeave(backend: Backend, job: JobToRun): Promise<void> {
  return startWorkflow(backend, job).catch((error: unknown) => {
    log.warn({ err: error, jobId: job.id }, 'Temporal did not take a job, so the sweeper will.');
  });
}

export async function startWorkflow(backend: Backend, job: JobToRun): Promise<void> {
  const { workflow, order } = await orderOf(backend, job);
  await askTemporal(backend, (client) =>
    client.workflow.start(workflow, {
      workflowId: job.id,
      taskQueue: ARENA_QUEUE,
      args: [order],
      workflowIdConflictPolicy: 'USE_EXISTING',
      workflowIdReusePolicy: 'ALLOW_DUPLICATE',
    }),
  );
}

/** The job ends once its running stage has stopped writing. */
export async function cancelJob(backend: Backend, id: string): Promise<void> {
  const wish = { where: { id, ...unfinished }, data: { isCancelling: true } };
  if ((await backend.db.job.updateMany(wish)).count === 0) return;
  try {
    const status = await askTemporal(backend, async ({ workflow }) => {
      await workflow.getHandle(id).cancel();
      return (await workflow.getHandle(id).describe()).status.name;
    });
    if (status === 'RUNNING') return;
  } catch (error) {
    if (!(error instanceof WorkflowNotFoundError)) {
      return log.warn(
        { err: error, jobId: id },
        'Temporal missed a cancel, which will be repeated.',
      );
    }
  }
  await endJob(backend, id, { status: 'cancelled' });
}

/** A refusal is final: the same upload would get the same answer. */
export function canRetry({ status, hasSources }: Pick<Job, 'status' | 'hasSources'>): boolean {
  return hasSources && (status === 'failed' || status === 'cancelled');
}

/** Finished stages are reused. */
export async function retryJob(backend: Backend, id: string): Promise<void> {
  const newest = await backend.db.job.findFirst({
    where: { maker: { changes: { some: { id } } } },
    orderBy: { createdAt: 'desc' },
  });
  if (newest !== null && newest.id !== id) {
    throw new Rejection('invalid', 'The arena has been changed since, and this would undo that.');
  }
  const [job] = await backend.db.job.updateManyAndReturn({
    where: { id, status: { in: ['failed', 'cancelled'] }, hasSources: true, isDoomed: false },
    data: {
      status: 'queued',
      problem: Prisma.DbNull,
      endedAt: null,
      hasNews: false,
      isMailed: false,
    },
  });
  if (job === undefined) {
    throw new Rejection(
      'invalid',
      'Only a failed or cancelled job can be tried again, and only while its upload is kept.',
    );
  }
  await backend.db.jobStage.deleteMany({ where: { jobId: id, endedAt: null } });
  await startOrLeave(backend, job);
}
