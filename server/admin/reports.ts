/** Reports of abuse: anybody sends them, and admins settle them thing by thing. */
import { z } from 'zod';
import type { Viewer } from '#contracts/account.ts';
import { type Paged, type ReportedThing, rowId } from '#contracts/admin.ts';
import { newReport, pathOf, reportReason, thingKind } from '#contracts/moderation.ts';
import { spend } from '../allowances.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { newId } from '../ids.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { actAsAdmin, requireAdmin } from './authority.ts';
import { pageOf } from './lists.ts';
import { isVisibleTo, readThings, requireThing } from './things.ts';

const REPORTS_SHOWN = 10;

const OPEN = {
  thing: { isDoomed: false, NOT: { owner: { deletedAt: { not: null } } } },
} satisfies Prisma.ReportWhereInput;

const reportedThing = z.object({ kind: thingKind, id: rowId });

export async function fileReport(
  backend: Backend,
  sender: { viewer: Viewer | null; address: string },
  about: unknown,
  form: unknown,
): Promise<void> {
  const { db } = backend;
  const thing = parseOrReject(reportedThing, about);
  const report = parseOrReject(newReport, form);
  await spend(backend, 'reportsPerHour', sender.address);
  if (!(await isVisibleTo(backend, sender.viewer, thing))) {
    throw new Rejection('missing', `There is no such ${thing.kind}, or not any more.`);
  }
  if ((await db.job.count({ where: { id: thing.id } })) === 0) {
    throw new Rejection('invalid', 'This is part of the game, and was not uploaded by anybody.');
  }
  await db.report.create({ data: { id: newId(), kind: thing.kind, thingId: thing.id, ...report } });
}

export async function countReported(backend: Backend, viewer: Viewer | null): Promise<number> {
  await requireAdmin(backend, viewer);
  return backend.db.job.count({ where: { ...OPEN.thing, reports: { some: {} } } });
}

/** The thing that has waited longest comes first. */
export async function listReported(
  backend: Backend,
  viewer: Viewer | null,
  page: number,
): Promise<Paged<ReportedThing>> {
  const { db } = backend;
  return pageOf(page, await countReported(backend, viewer), async (window) => {
    const groups = await db.report.groupBy({
      by: 'thingId',
      where: OPEN,
      _count: true,
      orderBy: [{ _min: { createdAt: 'asc' } }, { thingId: 'asc' }],
      ...window,
    });
    const counts = new Map(groups.map(({ thingId, _count }) => [thingId, _count]));
    const reported: ReportedThing[] = [];
    for (const thing of await readThings(db, [...counts.keys()])) {
      const reports = await db.report.findMany({
        where: { thingId: thing.id },
        select: { id: true, reason: true, text: true, createdAt: true },
        orderBy: { createdAt: 'desc' },
        take: REPORTS_SHOWN,
      });
      if (reports[0] === undefined) continue;
      reported.push({
        ...thing,
        isVisible: await isVisibleTo(backend, viewer, thing),
        count: counts.get(thing.id) ?? reports.length,
        reports: reports.map((it) => ({ ...it, reason: reportReason.parse(it.reason) })),
        newestAt: reports[0].createdAt,
      });
    }
    return reported;
  });
}

/** Those that came after `until`, which the admin has not seen, stay. */
export async function dismissReports(
  backend: Backend,
  viewer: Viewer | null,
  id: unknown,
  until: unknown,
): Promise<void> {
  await actAsAdmin(backend, viewer, async (rows) => {
    const thing = await requireThing(rows, id);
    const lte = parseOrReject(z.iso.datetime('That is not a time.'), until);
    const { count } = await rows.report.deleteMany({
      where: { thingId: thing.id, createdAt: { lte } },
    });
    if (count === 0) return [];
    const detail = count === 1 ? 'One report' : `${count} reports`;
    return [
      { action: 'dismiss', userId: thing.owner?.id, path: pathOf(thing.kind, thing.id), detail },
    ];
  });
}
