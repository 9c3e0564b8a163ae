/** Who may upload. An upload costs compute and shows somebody's home, so an admin decides. */
import type { Viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import { Rejection } from '../rejection.ts';
import { assertSignedIn } from './accounts.ts';

const REFUSALS = {
  pending: 'Your account is still waiting for an admin to approve it.',
  rejected: 'An admin has not allowed this account to upload.',
  suspended: 'An admin has suspended this account.',
};

/** A filter for the users who may act as admins. */
export const ACTING_ADMIN = { role: 'admin', approval: 'approved' } as const;

export function assertApproved(viewer: Viewer | null): asserts viewer is Viewer {
  assertSignedIn(viewer);
  if (viewer.approval !== 'approved') throw new Rejection('forbidden', REFUSALS[viewer.approval]);
}

export function isAdmin(viewer: Viewer | null): boolean {
  return viewer?.role === 'admin' && viewer.approval === 'approved';
}

export async function countPending({ db }: Backend, viewer: Viewer | null): Promise<number> {
  return isAdmin(viewer) ? db.user.count({ where: { approval: 'pending' } }) : 0;
}
