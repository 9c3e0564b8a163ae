/** Jobs as their owners reach them. */
import type { Viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import type { Job } from '../generated/client.ts';
import { assertId } from '../ids.ts';
import { ownedBy } from '../ownership.ts';
import { Rejection } from '../rejection.ts';
import { removeUploadedFile } from '../uploads/files.ts';
import { arenaFolder } from './folders.ts';
import { countUnfinished, unfinished } from './records.ts';

export function listJobs({ db }: Backend, viewer: Viewer | null): Promise<Job[]> {
  return db.job.findMany({
    where: ownedBy(viewer),
    orderBy: { createdAt: 'desc' },
  });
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

export async function deleteJob(backend: Backend, viewer: Viewer | null, id: string) {
  const { arenaId } = await requireJob(backend, viewer, id);
  if (arenaId !== id) throw new Rejection('invalid', 'A change goes only with its whole arena.');
  await removeJob(backend, id);
}

/**
 * Removes an upload and all that was made from it, the arena or fighter included. The jobs' rows go
 * last, so that a removal that breaks off can be repeated.
 */
export async function removeJob(backend: Backend, id: string): Promise<void> {
  const { db, blobs } = backend;
  await db.$transaction(async (rows) => {
    // A new job for this arena refers to this row, and so has to wait for the lock.
    await rows.$executeRaw`SELECT 1 FROM "Job" WHERE "id" = ${id} FOR UPDATE`;
    if ((await rows.job.count({ where: { arenaId: id, ...unfinished } })) > 0) {
      throw new Rejection('invalid', 'Cancel the job before deleting it.');
    }
    await rows.arena.deleteMany({ where: { id } });
    await rows.fighter.deleteMany({ where: { id } });
  });
  await blobs.remove(arenaFolder(id));
  await removeUploadedFile(backend, id);
  await db.job.deleteMany({ where: { id } });
}
