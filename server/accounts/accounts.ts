import { credentials, newAccount, type Viewer, viewer } from '#contracts/account.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { newId } from '../ids.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { hashPassword, isPassword } from './passwords.ts';

export async function draftUser(form: unknown): Promise<Prisma.UserCreateManyInput> {
  const { password, ...person } = parseOrReject(newAccount, form);
  return { ...person, id: newId(), passwordHash: await hashPassword(password) };
}

/** The account waits for an admin's approval. */
export async function signUp({ db }: Backend, form: unknown): Promise<Viewer> {
  const data = [await draftUser(form)];
  const [user] = await db.user.createManyAndReturn({ data, skipDuplicates: true });
  if (user === undefined) {
    throw new Rejection('invalid', 'There is already an account with that email. Sign in instead.');
  }
  return viewer.parse(user);
}

export async function checkCredentials({ db }: Backend, form: unknown): Promise<Viewer | null> {
  const given = credentials.safeParse(form).data;
  if (given === undefined) return null;
  const user = await db.user.findUnique({ where: { email: given.email } });
  if (user === null) {
    // Takes as long as a wrong password does.
    await hashPassword(given.password);
    return null;
  }
  return (await isPassword(given.password, user.passwordHash)) ? viewer.parse(user) : null;
}

export async function findViewer({ db }: Backend, id: string): Promise<Viewer | null> {
  return viewer.nullable().parse(await db.user.findUnique({ where: { id } }));
}
