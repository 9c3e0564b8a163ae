/** The one-time link that makes the first admin. Only its hash is stored. */
import { createHash, randomBytes } from 'node:crypto';
import { type Viewer, viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import { Rejection } from '../rejection.ts';
import { draftUser } from './accounts.ts';

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Replaces any earlier token. Null once there is an admin. */
export async function issueSetupToken({ db }: Backend): Promise<string | null> {
  await db.setupToken.deleteMany();
  if ((await db.user.count({ where: { role: 'admin' } })) > 0) return null;
  const token = randomBytes(24).toString('hex');
  await db.setupToken.create({ data: { hash: hashOf(token) } });
  return token;
}

export async function isSetupToken({ db }: Backend, token: string): Promise<boolean> {
  return (await db.setupToken.count({ where: { hash: hashOf(token) } })) > 0;
}

/**
 * Takes over an account with the same email, since an operator may sign up before seeing the link.
 * It gets a new id, which ends the sessions of whoever made it.
 */
export async function createFirstAdmin(
  { db }: Backend,
  token: string,
  form: unknown,
): Promise<Viewer> {
  const person = await draftUser(form);
  const admin = { ...person, role: 'admin', approval: 'approved' } as const;
  return db.$transaction(async (transaction) => {
    const { count } = await transaction.setupToken.deleteMany({ where: { hash: hashOf(token) } });
    if (count === 0) throw new Rejection('forbidden', 'This link has been used or replaced.');
    const where = { email: admin.email };
    return viewer.parse(await transaction.user.upsert({ where, create: admin, update: admin }));
  });
}
