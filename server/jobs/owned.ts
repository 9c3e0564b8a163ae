/** Jobs as their owners reach them. */
import type { Viewer } from '#contracts/account.ts';
import { isUnfinished } from '#contracts/job.ts';
import type { Backend } from '../backend.ts';
import type { Job } from '../generated/client.ts';
import { assertId } from '../ids.ts';
import { ownedBy } from '../ownership.ts';
import { Rejection } from '../rejection.ts';
import { removeUploadedFile } from '../uploads/arrivals.ts';
import { countUnfinished } from './records.ts';

export function listJobs({ db }: Backend, viewer: Viewer | null): Promise<Job[]> {
  return db.job.findMany({ where: ownedBy(viewer), orderBy: { createdAt: 'desc' } });
}

export async function findJob(
  { db }: Backend,
  viewer: Viewer | null,
  id: string,
): Promise<Job | null> {
  assertId(id);
  return db.job.findFirst({ where: { id, ...ownedBy(viewer) } });
}

export async function requireJob(backend: Backend, viewer: Viewer | null, id: string) {
  const job = await findJob(backend, viewer, id);
  if (job === null) throw new Rejection('missing', 'You have no such upload.');
  return job;
}

export async function assertRoomForJob(backend: Backend, ownerId: string): Promise<void> {
  const limit = backend.settings.limits.unfinishedJobs;
  if ((await countUnfinished(backend, ownerId)) >= limit) {
    throw new Rejection(
      'too-many',
      `The limit is ${limit} unfinished uploads at a time. Wait for one to finish, or cancel one.`,
    );
  }
}

/**
 * Removes the video and all that was made from it, the arena included. The job's row goes last,
 * so that a removal that breaks off can be repeated.
 */
export async function deleteJob(backend: Backend, viewer: Viewer | null, id: string) {
  const { status } = await requireJob(backend, viewer, id);
  if (isUnfinished(status)) throw new Rejection('invalid', 'Cancel the job before deleting it.');
  await backend.db.arena.deleteMany({ where: { id } });
  await backend.blobs.remove(`arenas/${id}`);
  await backend.blobs.remove(`jobs/${id}`);
  await removeUploadedFile(backend, id);
  await backend.db.job.deleteMany({ where: { id } });
}
