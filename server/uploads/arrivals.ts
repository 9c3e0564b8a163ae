/** What becomes of an upload: a job once it is whole, nothing once it is abandoned. */
import type { Viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import type { Upload } from '../generated/client.ts';
import { assertId } from '../ids.ts';
import { fighterJob, makingJob, startOrLeave } from '../jobs/lifecycle.ts';
import { Rejection } from '../rejection.ts';
import { removeUploadedFile, uploadKey } from './files.ts';
import { uploadLocker } from './locker.ts';
import { UploadStore } from './store.ts';

const ABANDONED_AFTER_MS = 3 * 24 * 60 * 60 * 1000;

/** The job takes the upload's place in one step, so only one of any number of callers makes it. */
export async function finishUpload(backend: Backend, upload: Upload): Promise<void> {
  const { id, ownerId, name, quality, words, bytes } = upload;
  const job = upload.isFighter
    ? fighterJob({ id, ownerId, name }, uploadKey(id))
    : makingJob({ id, ownerId, name, quality }, uploadKey(id), words);
  const isNew = await backend.db.$transaction(async (db) => {
    if ((await db.upload.deleteMany({ where: { id } })).count === 0) return false;
    await db.job.create({ data: { ...job, bytes, sentBytes: bytes } });
    return true;
  });
  if (isNew) await startOrLeave(backend, job);
}

/** Does nothing to one that has become a job. */
export async function discardUnfinishedUpload(backend: Backend, id: string): Promise<void> {
  const lock = uploadLocker(backend).newLock(id);
  await lock.lock(new AbortController().signal, () => {});
  try {
    // The row stays if a blob does, and nothing makes a job of it meanwhile.
    await backend.db.$transaction(
      async (db) => {
        if ((await db.upload.deleteMany({ where: { id } })).count === 0) return;
        await new UploadStore(backend).remove(id);
        await removeUploadedFile(backend, id);
      },
      { timeout: 60_000 },
    );
  } finally {
    await lock.unlock();
  }
}

export function listUnfinishedUploads({ db }: Backend, { id }: Viewer): Promise<Upload[]> {
  return db.upload.findMany({ where: { ownerId: id }, orderBy: { createdAt: 'desc' } });
}

export async function giveUpUpload(backend: Backend, viewer: Viewer | null, id: string) {
  assertId(id);
  const isOwn = viewer && (await backend.db.upload.count({ where: { id, ownerId: viewer.id } }));
  if (!isOwn) throw new Rejection('missing', 'You have no such upload.');
  await discardUnfinishedUpload(backend, id);
}

/** Finishes the uploads whose last request died half-way, and removes abandoned ones. */
export async function sweepUploads(backend: Backend, now = Date.now()): Promise<void> {
  for (const upload of await backend.db.upload.findMany()) {
    const file = await backend.blobs.stat(uploadKey(upload.id));
    if (file?.bytes === Number(upload.bytes)) {
      await finishUpload(backend, upload);
    } else if (now - upload.touchedAt.getTime() > ABANDONED_AFTER_MS) {
      await discardUnfinishedUpload(backend, upload.id);
    }
  }
}
