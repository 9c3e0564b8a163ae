/** From a job's row to the workflow that carries it out. */
import {
  ARENA_WORKFLOW,
  ARENA_WORKFLOW_VERSION,
  type ArenaOrder,
  type JobOrder,
  REVISE_WORKFLOW,
  type ReviseOrder,
} from '#contracts/arena-workflow.ts';
import {
  FIGHTER_WORKFLOW,
  FIGHTER_WORKFLOW_VERSION,
  type FighterOrder,
} from '#contracts/fighter-workflow.ts';
import { jobTask } from '#contracts/job.ts';
import { masterOf, readEdit } from '../arenas/revisions.ts';
import type { Backend } from '../backend.ts';
import type { Job } from '../generated/client.ts';
import { jobFolder } from './folders.ts';
import { liveWorkers } from './workers.ts';

export type JobToRun = Pick<Job, 'id' | 'arenaId' | 'quality' | 'task'>;

export async function orderOf(
  backend: Backend,
  job: JobToRun,
): Promise<{ workflow: string; order: ArenaOrder | ReviseOrder | FighterOrder }> {
  const { settings } = backend;
  const task = jobTask.parse(job.task);
  const common: JobOrder = {
    version: ARENA_WORKFLOW_VERSION,
    jobId: job.id,
    folder: jobFolder(job),
    quality: job.quality,
    efforts: settings.qualities,
  };
  if (task.kind === 'fighter') {
    const { jobId, folder } = common;
    const { limits } = settings;
    const order: FighterOrder = {
      version: FIGHTER_WORKFLOW_VERSION,
      jobId,
      folder,
      source: task.source,
      limits,
      hasServer: settings.hunyuanServer !== undefined,
      hasMultiView:
        settings.hunyuanOnGpu && (await liveWorkers(backend)).some((it) => it.sculptsOnGpu),
    };
    return { workflow: FIGHTER_WORKFLOW, order };
  }
  if (task.kind === 'make') {
    const concepts = [...new Set([...settings.concepts, ...(task.words ?? [])])];
    const order = { ...common, source: task.source, limits: settings.limits, concepts };
    return { workflow: ARENA_WORKFLOW, order };
  }
  const { edit, isTrial } = task;
  const { scaleSource, ...master } = await masterOf(backend, job.arenaId);
  const isResized = (await readEdit(backend, edit)).placement.scale !== 1;
  return {
    workflow: REVISE_WORKFLOW,
    order: { ...common, ...master, scaleSource: isResized ? 'owner' : scaleSource, edit, isTrial },
  };
}
