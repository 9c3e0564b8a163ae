/** What becomes of an upload: a job once it is whole, nothing once it is abandoned. */
import { stat } from 'node:fs/promises';
import type { Backend } from '../backend.ts';
import type { Upload } from '../generated/client.ts';
import { fighterJob, makingJob, submitJob } from '../jobs/lifecycle.ts';
import { removeUploadedFile, uploadKey } from './files.ts';

const ABANDONED_AFTER_MS = 3 * 24 * 60 * 60 * 1000;

export async function finishUpload(backend: Backend, upload: Upload): Promise<void> {
  const { id, ownerId, name, quality, words } = upload;
  const job = upload.isFighter
    ? fighterJob({ id, ownerId, name }, uploadKey(id))
    : makingJob({ id, ownerId, name, quality }, uploadKey(id), words);
  await submitJob(backend, job);
  await backend.db.upload.deleteMany({ where: { id } });
}

/** Finishes the uploads whose last request died half-way, and removes abandoned ones. */
export async function sweepUploads(backend: Backend, now = Date.now()): Promise<void> {
  for (const upload of await backend.db.upload.findMany()) {
    const file = await stat(backend.blobs.path(uploadKey(upload.id))).catch(() => null);
    if (file?.size === Number(upload.bytes)) {
      await finishUpload(backend, upload);
    } else if (now - (file?.mtime ?? upload.createdAt).getTime() > ABANDONED_AFTER_MS) {
      await removeUploadedFile(backend, upload.id);
      await backend.db.upload.deleteMany({ where: { id: upload.id } });
    }
  }
}
