/** Deleting an upload with all that was made from it. Nothing goes while a stage may still write. */
import type { Backend } from '../backend.ts';
import { log } from '../log.ts';
import { removeUploadedFile } from '../uploads/files.ts';
import { arenaFolder } from './folders.ts';
import { cancelJob } from './lifecycle.ts';
import { unfinished } from './status.ts';

/**
 * The arena or fighter is gone for everybody at once. Its blobs follow, here or in the sweeper,
 * when its jobs have stopped. The jobs' rows go last, so that a removal that breaks off is repeated.
 */
export async function doomJob(backend: Backend, id: string): Promise<void> {
  const { db } = backend;
  await db.$transaction([
    db.job.updateMany({ where: { arenaId: id }, data: { isDoomed: true, hasNews: false } }),
    db.arena.deleteMany({ where: { id } }),
    db.fighter.deleteMany({ where: { id } }),
  ]);
  await carryOut(backend, id).catch((error: unknown) => {
    log.warn({ err: error, jobId: id }, 'The sweeper will finish a removal.');
  });
}

async function carryOut(backend: Backend, id: string): Promise<void> {
  const { db, blobs } = backend;
  const working = { where: { arenaId: id, ...unfinished } };
  for (const job of await db.job.findMany(working)) await cancelJob(backend, job.id);
  if ((await db.job.count(working)) > 0) return;
  // A stage that could not be cancelled may have published since.
  await db.arena.deleteMany({ where: { id } });
  await db.fighter.deleteMany({ where: { id } });
  await blobs.remove(arenaFolder(id));
  await removeUploadedFile(backend, id);
  await db.job.deleteMany({ where: { id } });
}

export async function sweepDoomed(backend: Backend): Promise<void> {
  const { job } = backend.db;
  const where = { isDoomed: true, arenaId: { equals: job.fields.id } };
  for (const { id } of await job.findMany({ where })) await carryOut(backend, id);
}
