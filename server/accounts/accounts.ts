/** Making accounts, and finding whose a session is. */
import { newAccount, type Session, type Viewer, viewer } from '#contracts/account.ts';
import { spend } from '../allowances.ts';
import type { Backend } from '../backend.ts';
import type { Prisma, User } from '../generated/client.ts';
import { newId } from '../ids.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { welcome } from './guesses.ts';
import { hashPassword } from './passwords.ts';

export type SignedIn = Viewer & Session;

/** All of the row that may leave the server's account functions. */
export function signedIn(user: User): SignedIn {
  return { ...viewer.parse(user), sessionEpoch: user.sessionEpoch };
}

export async function draftUser(form: unknown): Promise<Prisma.UserCreateManyInput> {
  const { password, ...person } = parseOrReject(newAccount, form);
  return { ...person, id: newId(), passwordHash: await hashPassword(password) };
}

export async function insertUser(
  db: Prisma.TransactionClient,
  draft: Prisma.UserCreateManyInput,
): Promise<SignedIn> {
  const [user] = await db.user.createManyAndReturn({ data: [draft], skipDuplicates: true });
  if (user === undefined) {
    throw new Rejection('invalid', 'There is already an account with that email. Sign in instead.');
  }
  return signedIn(user);
}

/** The account waits for an admin's approval. */
export async function signUp(backend: Backend, form: unknown, address: string): Promise<SignedIn> {
  // A typing mistake is free. A taken email is not, since the answer tells who has an account.
  parseOrReject(newAccount, form);
  await spend(backend, 'signUpsPerHour', address);
  const user = await insertUser(backend.db, await draftUser(form));
  await welcome(backend, user.email, address);
  return user;
}

/** Null once the session has been ended, or the account deleted. */
export async function findViewer({ db }: Backend, session: Session): Promise<Viewer | null> {
  const user = await db.user.findUnique({ where: { id: session.id } });
  const isLive = user?.deletedAt === null && user.sessionEpoch === session.sessionEpoch;
  return isLive ? viewer.parse(user) : null;
}

export function assertSignedIn(viewer: Viewer | null): asserts viewer is Viewer {
  if (viewer === null) throw new Rejection('signed-out', 'Sign in to do that.');
}

/** The viewer's own row, whatever their standing. */
export async function ownAccount({ db }: Backend, viewer: Viewer | null): Promise<User> {
  assertSignedIn(viewer);
  const user = await db.user.findFirst({ where: { id: viewer.id, deletedAt: null } });
  if (user === null) throw new Rejection('signed-out', 'This account has been deleted.');
  return user;
}
