/** An account ends at once. Its row goes when its jobs have stopped and its blobs are gone. */
import { accountDeletion, email, type Viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import type { Prisma, User } from '../generated/client.ts';
import { doomJob } from '../jobs/removal.ts';
import { log } from '../log.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { discardUnfinishedUpload } from '../uploads/arrivals.ts';
import { ownAccount } from './accounts.ts';
import { confirmPassword } from './credentials.ts';

async function confirm(backend: Backend, user: User, form: unknown, address: string) {
  const { confirmation } = parseOrReject(accountDeletion, form);
  if (user.passwordHash !== null) return confirmPassword(backend, user, confirmation, address);
  if (email.safeParse(confirmation).data !== user.email) {
    throw new Rejection('forbidden', 'That is not the email of this account.');
  }
}

/** The lock keeps two admins from leaving at the same moment. */
async function assertNotLastAdmin(db: Prisma.TransactionClient, id: string): Promise<void> {
  const admins = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "User" WHERE role = 'admin' AND approval = 'approved' ORDER BY id FOR UPDATE`;
  if (admins.length === 1 && admins[0]?.id === id) {
    throw new Rejection('conflict', 'You are the only admin. Make somebody else an admin first.');
  }
}

/** What is left names nobody, can do nothing, and leaves the email free for a new account. */
function remains(id: string): Prisma.UserUpdateInput {
  return {
    deletedAt: new Date(),
    email: `deleted ${id}`,
    name: 'Deleted account',
    passwordHash: null,
    role: 'member',
    approval: 'suspended',
    approvalNote: null,
    wantsMail: false,
    identities: { deleteMany: {} },
    tokens: { deleteMany: {} },
    replays: { deleteMany: {} },
    bestTimes: { deleteMany: {} },
    arenas: { updateMany: { where: {}, data: { visibility: 'private' } } },
    fighters: { updateMany: { where: {}, data: { visibility: 'private' } } },
  };
}

/** A fault is only logged, since the sweeper comes back. */
async function clearOut(backend: Backend, ownerId: string): Promise<void> {
  const { db } = backend;
  try {
    for (const { id } of await db.upload.findMany({ where: { ownerId } })) {
      await discardUnfinishedUpload(backend, id);
    }
    const makers = { ownerId, isDoomed: false, id: { equals: db.job.fields.arenaId } };
    for (const { id } of await db.job.findMany({ where: makers })) await doomJob(backend, id);
    const none = { none: {} };
    await db.user.deleteMany({
      where: { id: ownerId, uploads: none, jobs: none, arenas: none, fighters: none },
    });
  } catch (error) {
    log.warn({ err: error, userId: ownerId }, 'A deleted account is not cleared out yet');
  }
}

export async function deleteAccount(
  backend: Backend,
  viewer: Viewer | null,
  form: unknown,
  address: string,
): Promise<void> {
  const user = await ownAccount(backend, viewer);
  await confirm(backend, user, form, address);
  await backend.db.$transaction(async (db) => {
    await assertNotLastAdmin(db, user.id);
    await db.user.update({ where: { id: user.id }, data: remains(user.id) });
  });
  await clearOut(backend, user.id);
}

export async function sweepDeletedAccounts(backend: Backend): Promise<void> {
  for (const { id } of await backend.db.user.findMany({ where: { deletedAt: { not: null } } })) {
    await clearOut(backend, id);
  }
}
