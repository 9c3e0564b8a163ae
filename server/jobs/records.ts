/** What the workflow writes down about a job. Each write may safely be repeated. */
import type { JobEnding } from '#contracts/arena-workflow.ts';
import { type StageName, UNFINISHED } from '#contracts/job.ts';
import type { Backend } from '../backend.ts';
import { discardSources } from '../fighters/sources.ts';

export const unfinished = { status: { in: [...UNFINISHED] } };

/** False when the job has ended or is gone, so that no more work should go into it. */
export async function beginStage({ db }: Backend, jobId: string, name: StageName) {
  const { count } = await db.job.updateMany({
    where: { id: jobId, ...unfinished },
    data: { status: 'running' },
  });
  if (count === 0) return false;
  await db.jobStage.createMany({ data: [{ jobId, name }], skipDuplicates: true });
  return true;
}

export async function endStage({ db }: Backend, jobId: string, name: StageName, result: object) {
  await db.jobStage.updateMany({
    where: { jobId, name, endedAt: null },
    data: { result, endedAt: new Date() },
  });
}

export async function endJob(backend: Backend, id: string, ending: JobEnding): Promise<void> {
  await backend.db.job.updateMany({
    where: { id, ...unfinished },
    data: { ...ending, endedAt: new Date() },
  });
  await discardSources(backend, id);
}

export function countUnfinished({ db }: Backend, ownerId?: string): Promise<number> {
  return db.job.count({ where: { ownerId, ...unfinished } });
}
