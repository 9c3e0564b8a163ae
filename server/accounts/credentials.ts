/** Checking and changing a password, and ending the sessions that began under the old one. */
import { credentials, givenPassword, passwordChange, type Viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import type { Prisma, User } from '../generated/client.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { ownAccount, type SignedIn, signedIn } from './accounts.ts';
import { limitedGuess } from './guesses.ts';
import { hashPassword, isPassword } from './passwords.ts';

export async function checkCredentials(
  backend: Backend,
  form: unknown,
  address: string,
): Promise<SignedIn | null> {
  const given = credentials.safeParse(form).data;
  if (given === undefined) return null;
  const user = await backend.db.user.findUnique({ where: { email: given.email } });
  const isRight = () => isPassword(given.password, user?.passwordHash ?? null);
  if (!(await limitedGuess(backend, given.email, address, isRight))) return null;
  return user && signedIn(user);
}

/** Asked before what a borrowed browser must not be able to do. It is limited as signing in is. */
export async function confirmPassword(
  backend: Backend,
  user: User,
  typed: unknown,
  address: string,
): Promise<void> {
  const password = parseOrReject(givenPassword, typed);
  const isRight = () => isPassword(password, user.passwordHash);
  if (!(await limitedGuess(backend, user.email, address, isRight))) {
    throw new Rejection('forbidden', 'That is not your current password.');
  }
}

/** Whoever held a session may also have taken a link that uploads, so those end too. */
export async function endSessions(
  db: Prisma.TransactionClient,
  id: string,
  change: { passwordHash?: string } = {},
): Promise<SignedIn> {
  const data = { ...change, sessionEpoch: { increment: 1 } };
  const user = await db.user.update({ where: { id }, data });
  await db.token.deleteMany({ where: { userId: id, purpose: { in: ['reset', 'upload'] } } });
  return signedIn(user);
}

/** Returns the one session that goes on. An account that has no password gets its first. */
export async function changePassword(
  backend: Backend,
  viewer: Viewer | null,
  form: unknown,
  address: string,
): Promise<SignedIn> {
  const user = await ownAccount(backend, viewer);
  const { current, password } = parseOrReject(passwordChange, form);
  if (user.passwordHash !== null) await confirmPassword(backend, user, current, address);
  const passwordHash = await hashPassword(password);
  return backend.db.$transaction((db) => endSessions(db, user.id, { passwordHash }));
}

export async function signOutEverywhere(backend: Backend, viewer: Viewer | null): Promise<void> {
  const { id } = await ownAccount(backend, viewer);
  await backend.db.$transaction((db) => endSessions(db, id));
}
