/** Approving, suspending and promoting. */
import { role as asRole, type Viewer } from '#contracts/account.ts';
import { chosenAccounts, signUpDecision } from '#contracts/admin.ts';
import { adminNote, adminReason } from '#contracts/moderation.ts';
import type { Backend } from '../backend.ts';
import type { Prisma, User } from '../generated/client.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { actAsAdmin } from './authority.ts';
import { requireUser } from './members.ts';

/**
 * Returns whose standing has changed. A page that is out of date undoes no other admin's approval
 * or suspension; a rejection can be turned into an approval.
 */
export async function decideSignUps(
  backend: Backend,
  viewer: Viewer | null,
  asked: { ids: unknown; decision: unknown; note?: unknown },
): Promise<string[]> {
  const deeds = await actAsAdmin(backend, viewer, async (rows) => {
    const ids = parseOrReject(chosenAccounts, asked.ids);
    const approval = parseOrReject(signUpDecision, asked.decision);
    const isApproved = approval === 'approved';
    const note = isApproved ? '' : parseOrReject(adminNote, asked.note);
    const decided = await rows.user.updateManyAndReturn({
      where: {
        id: { in: ids },
        approval: { in: isApproved ? ['pending', 'rejected'] : ['pending'] },
        deletedAt: null,
      },
      data: { approval, approvalNote: note || null },
    });
    if (decided.length === 0) {
      throw new Rejection('conflict', 'That has been decided already. Reload the page.');
    }
    const action = isApproved ? 'approve' : 'reject';
    return decided.map(({ id }) => ({ action, userId: id, detail: note }));
  });
  return deeds.flatMap(({ userId }) => userId ?? []);
}

/** Whoever acts is an admin and stays one, so there is always one left. */
function assertAnother(admin: Viewer, user: User, deed: string): void {
  if (admin.id === user.id) {
    throw new Rejection('forbidden', `You cannot ${deed} yourself. Another admin has to.`);
  }
}

function revokeInvitationsOf(rows: Prisma.TransactionClient, { id }: User) {
  return rows.token.deleteMany({ where: { userId: id, purpose: 'invitation' } });
}

export async function suspend(backend: Backend, viewer: Viewer | null, id: unknown, why: unknown) {
  await actAsAdmin(backend, viewer, async (rows, admin) => {
    const user = await requireUser(rows, id);
    assertAnother(admin, user, 'suspend');
    if (user.approval !== 'approved') {
      throw new Rejection('conflict', `That account is ${user.approval}, not approved.`);
    }
    const approvalNote = parseOrReject(adminReason, why);
    await rows.user.update({
      where: { id: user.id },
      data: { approval: 'suspended', approvalNote, role: 'member' },
    });
    await revokeInvitationsOf(rows, user);
    const suspension = { action: 'suspend', userId: user.id, detail: approvalNote } as const;
    return user.role === 'admin'
      ? [{ action: 'demote', userId: user.id }, suspension]
      : [suspension];
  });
}

export async function reinstate(backend: Backend, viewer: Viewer | null, id: unknown) {
  await actAsAdmin(backend, viewer, async (rows) => {
    const user = await requireUser(rows, id);
    if (user.approval !== 'suspended') {
      throw new Rejection('conflict', 'That account is not suspended.');
    }
    const data = { approval: 'approved', approvalNote: null } as const;
    await rows.user.update({ where: { id: user.id }, data });
    return [{ action: 'reinstate', userId: user.id }];
  });
}

export async function setRole(backend: Backend, viewer: Viewer | null, id: unknown, to: unknown) {
  await actAsAdmin(backend, viewer, async (rows, admin) => {
    const user = await requireUser(rows, id);
    const role = parseOrReject(asRole, to);
    if (role === user.role) return [];
    assertAnother(admin, user, 'demote');
    if (role === 'admin' && user.approval !== 'approved') {
      throw new Rejection('conflict', 'Only an approved account can be made an admin.');
    }
    await rows.user.update({ where: { id: user.id }, data: { role } });
    if (role === 'member') await revokeInvitationsOf(rows, user);
    return [{ action: role === 'admin' ? 'promote' : 'demote', userId: user.id }];
  });
}
