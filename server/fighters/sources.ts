/** Photos of a person are kept only for as long as a job may still need them. */
import { jobTask, type StageName } from '#contracts/job.ts';
import type { Backend } from '../backend.ts';
import { arenaFolder, sourceKey } from '../jobs/folders.ts';
import { uploadKey } from '../uploads/files.ts';

/** What the finished fighter is made of, and its picture on the job's page. */
const LASTING: readonly string[] = ['rig', 'enlist'] satisfies StageName[];

/** The files as they were sent, with their metadata. The check has copied what is needed. */
export async function discardUpload(backend: Backend, id: string): Promise<void> {
  await Promise.all([uploadKey(id), sourceKey(id)].map((key) => backend.blobs.remove(key)));
}

/** Does nothing to a job that is no fighter's, is unfinished, or can be tried again. */
export async function discardSources(backend: Backend, id: string): Promise<void> {
  const { db, blobs } = backend;
  const job = await db.job.findFirst({
    where: { id, status: { in: ['ready', 'refused', 'cancelled'] } },
  });
  if (jobTask.safeParse(job?.task).data?.kind !== 'fighter') return;
  await discardUpload(backend, id);
  const folder = arenaFolder(id);
  if (job?.status === 'ready') {
    const stages = (await blobs.list(folder)).map(
      ({ key }) => key.slice(folder.length).split('/')[1],
    );
    for (const name of new Set(stages)) {
      if (name && !LASTING.includes(name)) await blobs.remove(`${folder}/${name}`);
    }
  } else {
    await db.fighter.deleteMany({ where: { id } });
    await blobs.remove(folder);
  }
  await db.job.updateMany({ where: { id }, data: { hasSources: false } });
}
