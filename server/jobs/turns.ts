/**
 * Whose stage the Python workers get next. Temporal's queues go by arrival, so a stage is put in
 * one only when a worker is free for it. Nothing that runs is interrupted.
 */
import type { Lane } from '#contracts/job.ts';
import { GPU_QUEUE, RECONSTRUCTION_QUEUE } from '#contracts/reconstruction.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { unfinished } from './status.ts';
import { liveWorkers } from './workers.ts';

/** So that a steady stream of drafts does not hold a refinement back for ever. */
const LONGEST_YIELD = '1 hour';

/**
 * The place of each waiting job in its lane, from 1. Drafts go before refinements; then each owner's
 * first job before anybody's second; then by arrival, where a job arrives no earlier than the last
 * turn of its owner's older ones.
 */
export async function places(db: Prisma.TransactionClient): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ id: string; place: number }[]>`
    WITH contender AS (
      SELECT id, lane, "ownerId", "createdAt", "waitingSince" IS NOT NULL AS waits,
        "isFinishing" AND coalesce("waitingSince" > now() - ${LONGEST_YIELD}::interval, true) AS yields,
        greatest("createdAt", (
          SELECT max(older."turnAt") FROM "Job" older
          WHERE older."ownerId" = job."ownerId" AND older."createdAt" < job."createdAt"
        )) AS arrival
      FROM "Job" job WHERE status IN ('queued', 'running') AND lane IS NOT NULL
    ), ranked AS (
      SELECT *, row_number() OVER (PARTITION BY lane, yields, "ownerId" ORDER BY "createdAt", id) AS round
      FROM contender
    )
    SELECT id, row_number() OVER (PARTITION BY lane ORDER BY yields, round, arrival, id)::int AS place
    FROM ranked WHERE waits`;
  return new Map(rows.map(({ id, place }) => [id, place]));
}

/** With no GPU, its stages run on a CPU. With no worker at all, one stage waits in Temporal. */
async function openLane(backend: Backend, wish: Lane): Promise<{ lane: Lane; slots: number }> {
  const workers = await liveWorkers(backend);
  const polling = (queue: string) => workers.filter(({ queues }) => queues.includes(queue)).length;
  return wish === 'gpu' && polling(GPU_QUEUE) > 0
    ? { lane: 'gpu', slots: polling(GPU_QUEUE) }
    : { lane: 'cpu', slots: Math.max(1, polling(RECONSTRUCTION_QUEUE)) };
}

export interface Turn {
  lane: Lane;
  /** Null when it is the job's turn. */
  place: number | null;
}

/** Gives up the turn that the job has, and joins the line or stays in it. */
export async function askForTurn(
  backend: Backend,
  id: string,
  wish: Lane,
  isFinishing: boolean,
): Promise<Turn> {
  const { lane, slots } = await openLane(backend, wish);
  return backend.db.$transaction(async (db) => {
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('turns'))`;
    await db.$executeRaw`
      UPDATE "Job" SET lane = ${lane}::"Lane", "isFinishing" = ${isFinishing},
        "waitingSince" = coalesce("waitingSince", now())
      WHERE id = ${id}`;
    const taken = await db.job.count({ where: { lane, waitingSince: null, ...unfinished } });
    const place = (await places(db)).get(id) ?? 1;
    if (place > slots - taken) return { lane, place };
    await db.$executeRaw`UPDATE "Job" SET "waitingSince" = NULL, "turnAt" = now() WHERE id = ${id}`;
    return { lane, place: null };
  });
}
