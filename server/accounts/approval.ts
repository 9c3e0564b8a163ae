/** Who may upload. An upload costs compute and shows somebody's home, so an admin decides. */
import { viewer as asViewer, type Viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import { assertId } from '../ids.ts';
import { Rejection } from '../rejection.ts';

export function assertApproved(viewer: Viewer | null): asserts viewer is Viewer {
  if (viewer === null) throw new Rejection('signed-out', 'Sign in to upload a room.');
  if (viewer.approval === 'pending') {
    throw new Rejection('forbidden', 'Your account is still waiting for an admin to approve it.');
  }
  if (viewer.approval === 'rejected') {
    throw new Rejection('forbidden', 'An admin has not allowed this account to upload.');
  }
}

function assertAdmin(viewer: Viewer | null): void {
  if (viewer?.role !== 'admin') throw new Rejection('forbidden', 'Only an admin can do that.');
}

export type Member = Viewer & { createdAt: Date };

/** Those who wait come first, the longest wait at the top. */
export async function listMembers({ db }: Backend, viewer: Viewer | null): Promise<Member[]> {
  assertAdmin(viewer);
  const users = await db.user.findMany({ orderBy: [{ approval: 'asc' }, { createdAt: 'asc' }] });
  return users.map((user) => ({ ...asViewer.parse(user), createdAt: user.createdAt }));
}

export async function countPending({ db }: Backend, viewer: Viewer | null): Promise<number> {
  return viewer?.role === 'admin' ? db.user.count({ where: { approval: 'pending' } }) : 0;
}

export async function decideApproval(
  { db }: Backend,
  viewer: Viewer | null,
  id: string,
  approval: 'approved' | 'rejected',
): Promise<void> {
  assertAdmin(viewer);
  assertId(id);
  await db.user.updateMany({ where: { id, role: 'member' }, data: { approval } });
}
