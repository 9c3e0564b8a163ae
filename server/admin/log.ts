import type { Viewer } from '#contracts/account.ts';
import { ADMIN_DEEDS, type ListQuery, type LogEntry, type Paged } from '#contracts/admin.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { requireAdmin } from './authority.ts';
import { containing, PERSON, pageOf, personMatching } from './lists.ts';

const TITLES = new Map(Object.entries(ADMIN_DEEDS));

function matching(text: string): Prisma.AdminActionWhereInput {
  const deeds = [...TITLES].filter(([, title]) => title.toLowerCase().includes(text.toLowerCase()));
  return {
    OR: [
      { action: { in: deeds.map(([deed]) => deed) } },
      { admin: { ...personMatching(text), deletedAt: null } },
      { user: { ...personMatching(text), deletedAt: null } },
      { detail: containing(text) },
      { path: containing(text) },
    ],
  };
}

/** The newest first. */
export async function readLog(
  backend: Backend,
  viewer: Viewer | null,
  { q, page }: ListQuery,
): Promise<Paged<LogEntry>> {
  await requireAdmin(backend, viewer);
  const { db } = backend;
  const where = q ? matching(q) : {};
  const living = { ...PERSON, where: { deletedAt: null } };
  return pageOf(page, await db.adminAction.count({ where }), async (window) => {
    const include = { admin: living, user: living };
    const rows = await db.adminAction.findMany({
      where,
      include,
      orderBy: { id: 'desc' },
      ...window,
    });
    return rows.map(({ id, action, admin, user, path, detail, createdAt }) => {
      return { id, deed: TITLES.get(action) ?? action, admin, user, path, detail, createdAt };
    });
  });
}
