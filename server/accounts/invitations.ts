/** Signing up through an admin's link, which stands for their approval. */
import type { Viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { Rejection } from '../rejection.ts';
import { assertSignedIn, draftUser, insertUser, type SignedIn } from './accounts.ts';
import { ACTING_ADMIN } from './approval.ts';
import { welcome } from './guesses.ts';
import { liveToken } from './tokens.ts';

function openInvitation(secret: string): Prisma.TokenWhereInput {
  return { ...liveToken('invitation', secret), usesLeft: { gt: 0 }, user: ACTING_ADMIN };
}

/** The inviter's name, or null if the link no longer works. */
export async function findInviter({ db }: Backend, secret: string): Promise<string | null> {
  const token = await db.token.findFirst({
    where: openInvitation(secret),
    include: { user: true },
  });
  return token?.user.name ?? null;
}

const spent = () =>
  new Rejection('forbidden', 'This invitation has been used up, withdrawn or has expired.');

async function spendUse(db: Prisma.TransactionClient, secret: string): Promise<void> {
  const data = { usesLeft: { decrement: 1 } };
  const { count } = await db.token.updateMany({ where: openInvitation(secret), data });
  if (count === 0) throw spent();
}

export async function signUpInvited(
  backend: Backend,
  secret: string,
  form: unknown,
  address: string,
): Promise<SignedIn> {
  if ((await findInviter(backend, secret)) === null) throw spent();
  const draft = await draftUser(form);
  const user = await backend.db.$transaction(async (db) => {
    await spendUse(db, secret);
    return insertUser(db, { ...draft, approval: 'approved' });
  });
  await welcome(backend, user.email, address);
  return user;
}

/** For an account that waits. An invitation never undoes a rejection or a suspension. */
export async function acceptInvitation(
  backend: Backend,
  viewer: Viewer | null,
  secret: string,
): Promise<void> {
  assertSignedIn(viewer);
  await backend.db.$transaction(async (db) => {
    const where = { id: viewer.id, approval: 'pending' } as const;
    const { count } = await db.user.updateMany({ where, data: { approval: 'approved' } });
    if (count === 0) {
      throw new Rejection('forbidden', 'An admin has already decided about this account.');
    }
    await spendUse(db, secret);
  });
}
