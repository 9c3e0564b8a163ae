/** Who may act as an admin, and the record that each of their acts leaves. */

import type { Viewer } from '#contracts/account.ts';
import type { AdminDeed } from '#contracts/admin.ts';
import { ACTING_ADMIN } from '../accounts/approval.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { Rejection } from '../rejection.ts';

const IN_OFFICE = { ...ACTING_ADMIN, deletedAt: null };

const notAnAdmin = () => new Rejection('forbidden', 'Only an admin can do that.');

export async function requireAdmin({ db }: Backend, viewer: Viewer | null): Promise<Viewer> {
  if (viewer === null) throw notAnAdmin();
  if ((await db.user.count({ where: { id: viewer.id, ...IN_OFFICE } })) === 0) throw notAnAdmin();
  return viewer;
}

export interface Deed {
  action: AdminDeed;
  userId?: string | null;
  path?: string;
  /** Never an account's name or email, which must go when the account does. */
  detail?: string;
}

export async function logDeeds(rows: Prisma.TransactionClient, admin: Viewer, deeds: Deed[]) {
  await rows.adminAction.createMany({ data: deeds.map((it) => ({ ...it, adminId: admin.id })) });
}

/**
 * Makes a change and logs it, both or neither. Admins act one at a time, and each is checked when
 * their turn comes: of two who demote each other at once, the second is no admin any more.
 */
export async function actAsAdmin(
  backend: Backend,
  viewer: Viewer | null,
  change: (rows: Prisma.TransactionClient, admin: Viewer) => Promise<Deed[]>,
): Promise<Deed[]> {
  // Nobody else gets as far as the lock.
  const admin = await requireAdmin(backend, viewer);
  return backend.db.$transaction(async (rows) => {
    const inOffice = await rows.$queryRaw<{ id: string }[]>`
      SELECT id FROM "User" WHERE role = 'admin' AND approval = 'approved' AND "deletedAt" IS NULL
      ORDER BY id FOR NO KEY UPDATE`;
    if (!inOffice.some(({ id }) => id === admin.id)) throw notAnAdmin();
    const deeds = await change(rows, admin);
    await logDeeds(rows, admin, deeds);
    return deeds;
  });
}
