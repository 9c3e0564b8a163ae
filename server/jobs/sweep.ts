import { WorkflowNotFoundError } from '@temporalio/client';
import { askTemporal, type Backend } from '../backend.ts';
import { log } from '../log.ts';
import { cancelJob, startWorkflow } from './lifecycle.ts';
import { endJob } from './records.ts';
import { unfinished } from './status.ts';

async function workflowStatus(backend: Backend, id: string): Promise<string> {
  try {
    const { status } = await askTemporal(backend, ({ workflow }) =>
      workflow.getHandle(id).describe(),
    );
    return status.name;
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return 'MISSING';
    throw error;
  }
}

async function mend(backend: Backend, id: string, status: string): Promise<void> {
  // A workflow ends its job before it ends itself, so the row is read after Temporal has answered.
  const job = await backend.db.job.findFirst({ where: { id, ...unfinished } });
  if (job === null) return;
  if (job.isCancelling) return cancelJob(backend, id);
  if (status === 'RUNNING') return;
  if (status === 'MISSING' || job.status === 'queued') return startWorkflow(backend, job);
  // It may have been tried again in between.
  if ((await workflowStatus(backend, id)) === 'RUNNING') return;
  const message = 'The job was stopped from outside before it finished.';
  const advice = 'Try again to carry on from the last finished step.';
  await endJob(backend, id, { status: 'failed', problem: { cause: 'fault', message, advice } });
}

/** Tells Temporal of the starts and cancels that it missed, and ends jobs whose workflow is over. */
export async function sweepJobs(backend: Backend): Promise<void> {
  for (const { id } of await backend.db.job.findMany({ where: unfinished, select: { id: true } })) {
    await mend(backend, id, await workflowStatus(backend, id)).catch((error: unknown) => {
      log.warn({ err: error, jobId: id }, 'The sweeper could not mend a job.');
    });
  }
}
