/** The one-time link that makes the first admin. Only its hash is stored. */
import type { Backend } from '../backend.ts';
import { Rejection } from '../rejection.ts';
import { draftUser, type SignedIn, signedIn } from './accounts.ts';
import { ACTING_ADMIN } from './approval.ts';
import { welcome } from './guesses.ts';
import { hashOf, newSecret } from './tokens.ts';

/** Replaces any earlier token. Null once there is an admin. */
export async function issueSetupToken({ db }: Backend): Promise<string | null> {
  await db.setupToken.deleteMany();
  if ((await db.user.count({ where: ACTING_ADMIN })) > 0) return null;
  const token = newSecret();
  await db.setupToken.create({ data: { hash: hashOf(token) } });
  return token;
}

export async function isSetupToken({ db }: Backend, token: string): Promise<boolean> {
  return (await db.setupToken.count({ where: { hash: hashOf(token) } })) > 0;
}

/**
 * Takes over an account with the same email, since an operator may sign up before seeing the link.
 * It gets a new id, which ends the sessions of whoever made it, and loses their other ways in.
 */
export async function createFirstAdmin(
  backend: Backend,
  token: string,
  form: unknown,
  address: string,
): Promise<SignedIn> {
  const spent = new Rejection('forbidden', 'This link has been used or replaced.');
  if (!(await isSetupToken(backend, token))) throw spent;
  const admin = { ...(await draftUser(form)), ...ACTING_ADMIN };
  const user = await backend.db.$transaction(async (db) => {
    const { count } = await db.setupToken.deleteMany({ where: { hash: hashOf(token) } });
    if (count === 0) throw spent;
    const where = { email: admin.email };
    await db.identity.deleteMany({ where: { user: where } });
    await db.token.deleteMany({ where: { user: where } });
    return signedIn(await db.user.upsert({ where, create: admin, update: admin }));
  });
  await welcome(backend, user.email, address);
  return user;
}
