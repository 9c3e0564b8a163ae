/** The secret links that admins hand out. Each is shown once, since only its hash is kept. */
import type { Viewer } from '#contracts/account.ts';
import { type Invitation, newInvitation, type Paged, rowId } from '#contracts/admin.ts';
import { issueResetToken } from '../accounts/reset.ts';
import { issueToken } from '../accounts/tokens.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { actAsAdmin, requireAdmin } from './authority.ts';
import { PERSON, pageOf } from './lists.ts';
import { requireUser } from './members.ts';

const DAY_SECONDS = 86_400;

/** Returns the link's path. It is logged first, so that no link exists without its entry. */
export async function invite(backend: Backend, viewer: Viewer | null, form: unknown) {
  const admin = await requireAdmin(backend, viewer);
  const { label, uses, days } = parseOrReject(newInvitation, form);
  const terms = `${uses === 1 ? 'one person' : `${uses} people`}, ${days === 1 ? 'one day' : `${days} days`}`;
  const detail = `${label || 'No label'}: ${terms}`;
  await actAsAdmin(backend, admin, async () => [{ action: 'invite', detail }]);
  const order = { userId: admin.id, lifeSeconds: days * DAY_SECONDS, uses, label };
  return `/invite/${await issueToken(backend, { purpose: 'invitation', ...order })}`;
}

/** All admins' that have not expired, the longest-lived first. */
export async function listInvitations(
  backend: Backend,
  viewer: Viewer | null,
  page: number,
): Promise<Paged<Invitation>> {
  await requireAdmin(backend, viewer);
  const { db } = backend;
  const where: Prisma.TokenWhereInput = { purpose: 'invitation', expiresAt: { gt: new Date() } };
  return pageOf(page, await db.token.count({ where }), async (window) => {
    const tokens = await db.token.findMany({
      where,
      select: { hash: true, label: true, usesLeft: true, expiresAt: true, user: PERSON },
      orderBy: [{ expiresAt: 'desc' }, { hash: 'asc' }],
      ...window,
    });
    return tokens.map(({ user, ...token }) => ({ ...token, by: user }));
  });
}

/** The accounts that it has let in stay. */
export async function revokeInvitation(backend: Backend, viewer: Viewer | null, hash: unknown) {
  await actAsAdmin(backend, viewer, async (rows) => {
    const where = { hash: parseOrReject(rowId, hash), purpose: 'invitation' } as const;
    const token = await rows.token.findFirst({ where });
    if (token === null) throw new Rejection('missing', 'That invitation is gone already.');
    await rows.token.deleteMany({ where });
    return [{ action: 'revoke', detail: token.label || 'No label' }];
  });
}

/** Returns the link's path. As with an invitation, the log comes first. */
export async function makeResetLink(backend: Backend, viewer: Viewer | null, id: unknown) {
  const admin = await requireAdmin(backend, viewer);
  const user = await requireUser(backend.db, id);
  await actAsAdmin(backend, admin, async () => [{ action: 'reset', userId: user.id }]);
  const secret = await issueResetToken(backend, user.email);
  if (secret === null) throw new Rejection('missing', 'That account is gone.');
  return `/reset/${secret}`;
}
