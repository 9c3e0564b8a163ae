import { WorkflowNotFoundError } from '@temporalio/client';
import { askTemporal, type Backend } from '../backend.ts';
import { startWorkflow } from './lifecycle.ts';
import { endJob, unfinished } from './records.ts';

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

/** Starts the jobs that Temporal lacks, and ends those whose workflow was ended from outside. */
export async function sweepJobs(backend: Backend): Promise<void> {
  for (const job of await backend.db.job.findMany({ where: unfinished })) {
    const status = await workflowStatus(backend, job.id);
    if (status === 'RUNNING' || status === 'COMPLETED') continue;
    if (status === 'MISSING' || job.status === 'queued') {
      await startWorkflow(backend, job);
    } else {
      const message = 'The job was stopped from outside before it finished.';
      const advice = 'Try again to carry on from the last finished step.';
      await endJob(backend, job.id, {
        status: 'failed',
        problem: { cause: 'fault', message, advice },
      });
    }
  }
}
