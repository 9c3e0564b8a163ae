/** A pass lets a phone that is not signed in send one upload for the account that shows its QR code. */
import { viewer as asViewer, type Viewer } from '#contracts/account.ts';
import { PASS_MINUTES, type PassState } from '#contracts/upload.ts';
import { assertApproved } from '../accounts/approval.ts';
import { findToken, issueToken } from '../accounts/tokens.ts';
import type { Backend } from '../backend.ts';
import type { Prisma, Token } from '../generated/client.ts';
import { Rejection } from '../rejection.ts';

/** Once its upload has begun, for a slow or broken connection. */
const SENDING_MS = 24 * 3600_000;

export const spentPass = (): Rejection =>
  new Rejection('forbidden', 'This code has been used or has expired. Scan a new one.');

/** Replaces the account's unused ones. */
export async function issuePass(backend: Backend, viewer: Viewer | null): Promise<string> {
  assertApproved(viewer);
  const whose = { purpose: 'upload', userId: viewer.id } as const;
  await backend.db.token.deleteMany({ where: { ...whose, uploadId: null } });
  return issueToken(backend, { ...whose, lifeSeconds: PASS_MINUTES * 60 });
}

export async function findPass(backend: Backend, secret: string) {
  const pass = await findToken(backend, 'upload', secret);
  const user =
    pass && (await backend.db.user.findFirst({ where: { id: pass.userId, deletedAt: null } }));
  return pass && user && { pass, owner: asViewer.parse(user) };
}

/** Binds the pass to an upload. It goes to another only if that one was given up. */
export async function spendPass(db: Prisma.TransactionClient, pass: Token, uploadId: string) {
  const { count } = await db.token.updateMany({
    where: { hash: pass.hash, usesLeft: { gt: 0 } },
    data: { uploadId, usesLeft: 0, expiresAt: new Date(Date.now() + SENDING_MS) },
  });
  if (count === 0) throw spentPass();
}

/** For a sender who has picked the wrong file, and has given that upload up. */
export async function renewPass({ db }: Backend, { hash }: Token): Promise<void> {
  const expiresAt = new Date(Date.now() + PASS_MINUTES * 60_000);
  await db.token.updateMany({ where: { hash }, data: { usesLeft: 1, uploadId: null, expiresAt } });
}

/** What both screens show. It says nothing of the account. */
export async function passState(backend: Backend, secret: string): Promise<PassState> {
  const found = await findPass(backend, secret);
  if (found?.owner.approval !== 'approved') return { state: 'void' };
  const id = found.pass.uploadId;
  if (id === null) return { state: 'unused' };
  if ((await backend.db.upload.count({ where: { id } })) > 0) return { state: 'sending', id };
  const isJob = (await backend.db.job.count({ where: { id } })) > 0;
  return isJob ? { state: 'sent', id } : { state: 'void' };
}
