/** What is taken down stays its owner's, and nobody else sees it. */
import type { Viewer } from '#contracts/account.ts';
import type { ModeratedThing, Paged } from '#contracts/admin.ts';
import { adminReason, pathOf } from '#contracts/moderation.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { actAsAdmin, requireAdmin } from './authority.ts';
import { pageOf } from './lists.ts';
import { readThings, requireThing } from './things.ts';

async function mark(rows: Prisma.TransactionClient, thing: ModeratedThing, why: string | null) {
  const change = { where: { id: thing.id }, data: { takenDown: why } };
  await (thing.kind === 'arena' ? rows.arena.updateMany(change) : rows.fighter.updateMany(change));
  return { userId: thing.owner?.id, path: pathOf(thing.kind, thing.id) };
}

/** This also settles its reports. */
export async function takeDown(backend: Backend, viewer: Viewer | null, id: unknown, why: unknown) {
  await actAsAdmin(backend, viewer, async (rows) => {
    const thing = await requireThing(rows, id);
    const detail = parseOrReject(adminReason, why);
    await rows.report.deleteMany({ where: { thingId: thing.id } });
    return [{ action: 'take-down', detail, ...(await mark(rows, thing, detail)) }];
  });
}

export async function restore(backend: Backend, viewer: Viewer | null, id: unknown) {
  await actAsAdmin(backend, viewer, async (rows) => {
    const thing = await requireThing(rows, id);
    if (thing.takenDown === null) throw new Rejection('conflict', 'That is not taken down.');
    return [{ action: 'restore', ...(await mark(rows, thing, null)) }];
  });
}

/** The newest things first. */
export async function listTakenDown(
  backend: Backend,
  viewer: Viewer | null,
  page: number,
): Promise<Paged<ModeratedThing>> {
  await requireAdmin(backend, viewer);
  const { db } = backend;
  const down = await db.$queryRaw<{ id: string }[]>`
    SELECT thing.id FROM (
      SELECT id, "ownerId", "createdAt" FROM "Arena" WHERE "takenDown" IS NOT NULL UNION ALL
      SELECT id, "ownerId", "createdAt" FROM "Fighter" WHERE "takenDown" IS NOT NULL
    ) thing LEFT JOIN "User" owner ON owner.id = thing."ownerId"
    WHERE owner."deletedAt" IS NULL ORDER BY thing."createdAt" DESC, thing.id`;
  const ids = down.map(({ id }) => id);
  return pageOf(page, ids.length, ({ skip, take }) => readThings(db, ids.slice(skip, skip + take)));
}
