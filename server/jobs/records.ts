/** What the workflow writes down about a job. Each write may safely be repeated. */
import type { JobEnding } from '#contracts/arena-workflow.ts';
import { isFinishing, type Lane, type StageName } from '#contracts/job.ts';
import type { Backend } from '../backend.ts';
import { discardSources } from '../fighters/sources.ts';
import { unfinished } from './status.ts';
import { askForTurn, type Turn } from './turns.ts';
import { weigh } from './weight.ts';

const OUT_OF_LINE = { lane: null, waitingSince: null } as const;

/**
 * A stage with a `wish` for a worker begins only on its turn. Null when the job has ended or is
 * gone, so that no more work should go into it.
 */
export async function beginStage(
  backend: Backend,
  jobId: string,
  name: StageName,
  wish: Lane | null = null,
): Promise<Turn | null> {
  const { db } = backend;
  const { count } = await db.job.updateMany({
    where: { id: jobId, ...unfinished },
    data: { status: 'running', ...(wish === null && OUT_OF_LINE) },
  });
  if (count === 0) return null;
  const turn: Turn = wish
    ? await askForTurn(backend, jobId, wish, isFinishing(name))
    : { lane: 'cpu', place: null };
  if (turn.place === null) {
    await db.jobStage.createMany({ data: [{ jobId, name }], skipDuplicates: true });
  }
  return turn;
}

/** The job keeps its turn until its next stage begins, so that nobody slips in between. */
export async function endStage({ db }: Backend, jobId: string, name: StageName, result: object) {
  await db.$transaction(async (rows) => {
    const { count } = await rows.jobStage.updateMany({
      where: { jobId, name, endedAt: null },
      data: { result, endedAt: new Date() },
    });
    if (count === 0 || name !== 'publish') return;
    await rows.job.updateMany({ where: { id: jobId, arenaId: jobId }, data: { hasNews: true } });
  });
}

export async function endJob(backend: Backend, id: string, ending: JobEnding): Promise<void> {
  const job = await backend.db.job.findUnique({ where: { id } });
  if (job === null) return;
  const hasNews = job.arenaId === id && ending.status !== 'cancelled';
  await backend.db.job.updateMany({
    where: { id, ...unfinished },
    data: { ...ending, ...OUT_OF_LINE, hasNews, isCancelling: false, endedAt: new Date() },
  });
  await discardSources(backend, id);
  await weigh(backend, job.arenaId);
}
