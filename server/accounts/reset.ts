/** A forgotten password is replaced through a link, which comes by mail or from an admin. */
import { email as emailAddress, passwordReset, resetRequest } from '#contracts/account.ts';
import { spend, trySpend } from '../allowances.ts';
import type { Backend } from '../backend.ts';
import { sendMail } from '../mail.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import type { SignedIn } from './accounts.ts';
import { endSessions } from './credentials.ts';
import { welcome } from './guesses.ts';
import { hashPassword } from './passwords.ts';
import { issueToken, liveToken } from './tokens.ts';

export const RESET_LIFE_SECONDS = 3600;

/** For `/reset/SECRET`. Earlier links go on working, or a stranger could spoil them by asking. */
export async function issueResetToken(backend: Backend, email: string): Promise<string | null> {
  const known = emailAddress.safeParse(email).data;
  const user = known && (await backend.db.user.findUnique({ where: { email: known } }));
  if (!user) return null;
  return issueToken(backend, {
    purpose: 'reset',
    userId: user.id,
    lifeSeconds: RESET_LIFE_SECONDS,
  });
}

/** Returns the email. No account is looked at, so neither answer nor timing tells who has one. */
export async function acceptResetRequest(backend: Backend, form: unknown, address: string) {
  if (backend.settings.mail === undefined) {
    throw new Rejection('forbidden', 'This site sends no mail. Ask an admin for a reset link.');
  }
  const { email } = parseOrReject(resetRequest, form);
  await spend(backend, 'resetsPerHour', address);
  return email;
}

/** The mail holds nothing that a user wrote: whoever signed up may not own the mailbox. */
export async function mailResetLink(backend: Backend, email: string, publicUrl: string) {
  if (!(await trySpend(backend, 'resetMailsPerAccount', email))) return;
  const secret = await issueResetToken(backend, email);
  if (secret === null) return;
  const text = [
    'Somebody asked for a new password for your Splat Fighter account. Choose one here:',
    `${publicUrl}/reset/${secret}`,
    'The link works once, for an hour. If you did not ask, do nothing: your password stays as it is.',
  ].join('\n\n');
  await sendMail(backend, { to: email, subject: 'Reset your Splat Fighter password', text });
}

/** Whose password the link sets, or null if it is spent. */
export function findResetAccount({ db }: Backend, secret: string) {
  const where = { tokens: { some: liveToken('reset', secret) } };
  return db.user.findFirst({ where, select: { id: true, email: true } });
}

/** It also disconnects all providers, since whoever had the account may have connected their own. */
export async function resetPassword(
  backend: Backend,
  secret: string,
  form: unknown,
  address: string,
): Promise<SignedIn> {
  const spent = new Rejection('forbidden', 'This link has been used, or is over an hour old.');
  const account = await findResetAccount(backend, secret);
  if (account === null) throw spent;
  const passwordHash = await hashPassword(parseOrReject(passwordReset, form).password);
  const user = await backend.db.$transaction(async (db) => {
    // The account's row comes first everywhere, so that two of its links cannot deadlock.
    await db.$executeRaw`SELECT FROM "User" WHERE id = ${account.id} FOR UPDATE`;
    if ((await db.token.count({ where: liveToken('reset', secret) })) === 0) throw spent;
    await db.identity.deleteMany({ where: { userId: account.id } });
    return endSessions(db, account.id, { passwordHash });
  });
  await welcome(backend, user.email, address);
  return user;
}
