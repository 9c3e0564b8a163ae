/** Accounts, as admins find them. */
import { viewer as asViewer, type Viewer } from '#contracts/account.ts';
import { type AccountsQuery, type Member, type Paged, rowId } from '#contracts/admin.ts';
import type { Backend } from '../backend.ts';
import type { Prisma, User } from '../generated/client.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { requireAdmin } from './authority.ts';
import { pageOf, personMatching } from './lists.ts';

const memberOf = (user: User): Member => ({ ...asViewer.parse(user), createdAt: user.createdAt });

function filterOf(only: AccountsQuery['only']): Prisma.UserWhereInput {
  return only === 'admin' ? { role: only } : { approval: only ?? { not: 'pending' } };
}

/** Those who wait, the longest wait first; and the others, the newest first. */
export async function listMembers(
  backend: Backend,
  viewer: Viewer | null,
  query: AccountsQuery,
): Promise<{ waiting: Paged<Member>; decided: Paged<Member> }> {
  await requireAdmin(backend, viewer);
  const { db } = backend;
  async function list(filter: Prisma.UserWhereInput, page: number, order: Prisma.SortOrder) {
    const where = { ...filter, ...personMatching(query.q), deletedAt: null };
    const orderBy = [{ createdAt: order }, { id: order }];
    return pageOf(page, await db.user.count({ where }), async (window) =>
      (await db.user.findMany({ where, orderBy, ...window })).map(memberOf),
    );
  }
  return {
    waiting: await list({ approval: 'pending' }, query.queue, 'asc'),
    decided: await list(filterOf(query.only), query.page, 'desc'),
  };
}

/** With the quotas that it has in place of those in the settings. */
export async function findMember(backend: Backend, viewer: Viewer | null, id: string) {
  await requireAdmin(backend, viewer);
  if (!rowId.safeParse(id).success) return null;
  const user = await backend.db.user.findFirst({ where: { id, deletedAt: null } });
  if (user === null) return null;
  const ownQuota = {
    bytes: user.quotaBytes === null ? null : Number(user.quotaBytes),
    unfinishedJobs: user.quotaJobs,
    uploadsPerDay: user.quotaUploads,
  };
  return { ...memberOf(user), ownQuota };
}

export async function requireUser(rows: Prisma.TransactionClient, id: unknown): Promise<User> {
  const where = { id: parseOrReject(rowId, id), deletedAt: null };
  const user = await rows.user.findFirst({ where });
  if (user === null) throw new Rejection('missing', 'That account is gone.');
  return user;
}
