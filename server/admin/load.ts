/** The workers, and how full the queues and the stores are. */

import type { Viewer } from '#contracts/account.ts';
import type { AccountStorage, LaneLoad, Paged, StorageUse } from '#contracts/admin.ts';
import type { Backend } from '../backend.ts';
import { Lane } from '../generated/client.ts';
import { unfinished } from '../jobs/status.ts';
import { liveWorkers } from '../jobs/workers.ts';
import { log } from '../log.ts';
import { requireAdmin } from './authority.ts';
import { pageOf } from './lists.ts';

export async function readLanes(backend: Backend, viewer: Viewer | null): Promise<LaneLoad[]> {
  await requireAdmin(backend, viewer);
  const loads = await backend.db.job.groupBy({
    by: 'lane',
    where: unfinished,
    _count: { _all: true, waitingSince: true },
    _min: { waitingSince: true },
  });
  return Object.values(Lane).map((lane) => {
    const load = loads.find((it) => it.lane === lane);
    const waiting = load?._count.waitingSince ?? 0;
    const working = (load?._count._all ?? 0) - waiting;
    return { lane, working, waiting, longestWaitSince: load?._min.waitingSince ?? null };
  });
}

/** Null while the blob store, which holds their notices, does not answer. */
export async function listWorkers(backend: Backend, viewer: Viewer | null) {
  await requireAdmin(backend, viewer);
  return liveWorkers(backend).catch((err: unknown) => {
    log.warn({ err }, 'The workers could not be listed.');
    return null;
  });
}

export async function readStorage(backend: Backend, viewer: Viewer | null): Promise<StorageUse> {
  await requireAdmin(backend, viewer);
  const { db, blobs } = backend;
  const [made, arriving, [database], free] = await Promise.all([
    db.job.aggregate({ _sum: { bytes: true } }),
    db.upload.aggregate({ _sum: { bytes: true } }),
    db.$queryRaw<{ bytes: bigint }[]>`SELECT pg_database_size(current_database()) AS bytes`,
    blobs.freeBytes().catch(() => null),
  ]);
  return {
    made: Number(made._sum.bytes ?? 0),
    arriving: Number(arriving._sum.bytes ?? 0),
    database: Number(database?.bytes ?? 0),
    free,
    isInBucket: blobs.bucket !== null,
  };
}

/** The largest first. What the command line made counts as one account without an owner. */
export async function listStorage(
  backend: Backend,
  viewer: Viewer | null,
  page: number,
): Promise<Paged<AccountStorage>> {
  await requireAdmin(backend, viewer);
  const { db, settings } = backend;
  const sums = await db.job.groupBy({
    by: 'ownerId',
    where: { bytes: { gt: 0 }, NOT: { owner: { deletedAt: { not: null } } } },
    _sum: { bytes: true },
    _count: true,
    orderBy: [{ _sum: { bytes: 'desc' } }, { ownerId: 'asc' }],
  });
  return pageOf(page, sums.length, async ({ skip, take }) => {
    const shown = sums.slice(skip, skip + take);
    const ids = shown.flatMap(({ ownerId }) => ownerId ?? []);
    const users = await db.user.findMany({ where: { id: { in: ids } } });
    return shown.map(({ ownerId, _sum, _count }) => {
      const user = users.find(({ id }) => id === ownerId);
      return {
        owner: user ? { id: user.id, name: user.name, email: user.email } : null,
        things: _count,
        bytes: Number(_sum.bytes),
        allowed: user ? Number(user.quotaBytes ?? settings.limits.accountBytes) : null,
      };
    });
  });
}
