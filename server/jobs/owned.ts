/** Jobs as their owners reach them. */
import type { Viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import type { Job } from '../generated/client.ts';
import { assertId } from '../ids.ts';
import { ownedBy } from '../ownership.ts';
import { Rejection } from '../rejection.ts';
import { doomJob } from './removal.ts';

export function listJobs({ db }: Backend, viewer: Viewer | null): Promise<Job[]> {
  return db.job.findMany({
    where: { isDoomed: false, ...ownedBy(viewer) },
    orderBy: { createdAt: 'desc' },
  });
}

export async function findJob(
  { db }: Backend,
  viewer: Viewer | null,
  id: string,
): Promise<Job | null> {
  assertId(id);
  return db.job.findFirst({ where: { id, isDoomed: false, ...ownedBy(viewer) } });
}

export async function requireJob(backend: Backend, viewer: Viewer | null, id: string) {
  const job = await findJob(backend, viewer, id);
  if (job === null) throw new Rejection('missing', 'You have no such upload.');
  return job;
}

export async function deleteJob(backend: Backend, viewer: Viewer | null, id: string) {
  const { arenaId } = await requireJob(backend, viewer, id);
  if (arenaId !== id) throw new Rejection('invalid', 'A change goes only with its whole arena.');
  await doomJob(backend, id);
}
