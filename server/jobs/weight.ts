import type { Backend } from '../backend.ts';
import { uploadKey } from '../uploads/files.ts';
import { arenaFolder } from './folders.ts';

/** Writes down how much is stored for an arena or a fighter, which its owner's quota counts. */
export async function weigh({ db, blobs }: Backend, id: string): Promise<void> {
  const stored = [await blobs.stat(uploadKey(id)), ...(await blobs.list(arenaFolder(id)))];
  const bytes = stored.reduce((sum, blob) => sum + (blob?.bytes ?? 0), 0);
  await db.job.updateMany({ where: { id }, data: { bytes } });
}
