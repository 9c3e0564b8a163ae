/** What was filmed is removed some days after its job has ended. What was made of it stays. */
import { jobTask, recordedProblem, type StageName } from '#contracts/job.ts';
import type { Backend } from '../backend.ts';
import type { Job } from '../generated/client.ts';
import { removeUploadedFile } from '../uploads/files.ts';
import { arenaFolder, sourceKey } from './folders.ts';
import { weigh } from './weight.ts';

const DAY_MS = 24 * 3600_000;
const AT_A_TIME = 100;
/** Their folders hold frames. */
const FILMED: readonly StageName[] = ['frames', 'poses', 'parallax'];

function sourcesOf({ id, task, status, problem }: Job): string[] {
  const isFighter = jobTask.parse(task).kind === 'fighter';
  // A finished fighter's photos have gone already, and an unfinished one is little else.
  if (isFighter) return status === 'ready' ? [] : [arenaFolder(id)];
  const evidence = recordedProblem.safeParse(problem).data?.evidence;
  const stages = FILMED.map((stage) => `${arenaFolder(id)}/${stage}`);
  return [sourceKey(id), ...stages, ...(evidence ? [evidence] : [])];
}

export async function sweepSources(backend: Backend, now = Date.now()): Promise<void> {
  const { db, blobs, settings } = backend;
  const due = {
    hasSources: true,
    arenaId: { equals: db.job.fields.id },
    endedAt: { lt: new Date(now - settings.sourceDays * DAY_MS) },
  };
  for (const job of await db.job.findMany({ where: due, take: AT_A_TIME })) {
    const where = { ...due, id: job.id };
    // A retry has to wait for the row, and then finds that the sources have gone.
    await db.$transaction(
      async (rows) => {
        if ((await rows.job.updateMany({ where, data: { hasSources: false } })).count === 0) return;
        await removeUploadedFile(backend, job.id);
        for (const key of sourcesOf(job)) await blobs.remove(key);
      },
      { timeout: 120_000 },
    );
    await weigh(backend, job.id);
  }
}
