/** From a job's row to the workflow that carries it out. */
import {
  ARENA_WORKFLOW,
  ARENA_WORKFLOW_VERSION,
  type ArenaOrder,
  type JobOrder,
  RESCALE_WORKFLOW,
  type RescaleOrder,
} from '#contracts/arena-workflow.ts';
import { jobTask } from '#contracts/job.ts';
import { readManifest } from '../arenas/manifest.ts';
import type { Backend } from '../backend.ts';
import type { Job } from '../generated/client.ts';

export type JobToRun = Pick<Job, 'id' | 'arenaId' | 'quality' | 'task'>;

/** All that any job makes for an arena lies under this key, and goes when the arena does. */
export function arenaFolder(arenaId: string): string {
  return `jobs/${arenaId}`;
}

export function jobFolder({ id, arenaId }: Pick<Job, 'id' | 'arenaId'>): string {
  return id === arenaId ? arenaFolder(id) : `${arenaFolder(arenaId)}/changes/${id}`;
}

export async function orderOf(
  { db, blobs, settings }: Backend,
  job: JobToRun,
): Promise<{ workflow: string; order: ArenaOrder | RescaleOrder }> {
  const task = jobTask.parse(job.task);
  const common: JobOrder = {
    version: ARENA_WORKFLOW_VERSION,
    jobId: job.id,
    folder: jobFolder(job),
    quality: job.quality,
    efforts: settings.qualities,
  };
  if (task.kind === 'make') {
    const order = { ...common, source: task.source, limits: settings.limits };
    return { workflow: ARENA_WORKFLOW, order };
  }
  const { key, masterKey: master } = await db.arenaRevision.findFirstOrThrow({
    where: { arenaId: job.arenaId, number: task.revision },
  });
  const { capturePath } = (await readManifest(blobs.path(key))).look;
  return {
    workflow: RESCALE_WORKFLOW,
    order: { ...common, master, capturePath, factor: task.factor },
  };
}
