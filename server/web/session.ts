/** The session cookie holds only an id. Role and approval are read afresh for every request. */
import { createHash } from 'node:crypto';
import NextAuth, { CredentialsSignin } from 'next-auth';
import Credentials from 'next-auth/providers/credentials';
import { cache } from 'react';
import type { Viewer } from '#contracts/account.ts';
import { checkCredentials, findViewer } from '../accounts/accounts.ts';
import { Rejection } from '../rejection.ts';
import { publicUrl, site } from './site.ts';

/** Browsers share cookies between ports, so each copy on a machine names its own. */
function cookieName(): string {
  const copy = createHash('sha256').update(`cookie ${process.env.AUTH_SECRET}`).digest('hex');
  return `splat-fighter.${copy.slice(0, 8)}`;
}

const nextAuth = NextAuth(() => ({
  trustHost: true,
  session: { strategy: 'jwt' },
  useSecureCookies: publicUrl().startsWith('https:'),
  cookies: { sessionToken: { name: cookieName() } },
  pages: { signIn: '/sign-in', error: '/sign-in' },
  providers: [Credentials({ authorize: (form) => checkCredentials(site().backend, form) })],
  callbacks: { session: ({ session, token }) => ({ ...session, user: { id: token.sub } }) },
  logger: {
    error(error) {
      if (!(error instanceof CredentialsSignin)) console.error(error);
    },
  },
}));

export const authHandlers = nextAuth.handlers;

export const currentViewer = cache(async (): Promise<Viewer | null> => {
  const id = (await nextAuth.auth())?.user?.id;
  return id === undefined ? null : findViewer(site().backend, id);
});

export async function beginSession({ email, password }: Record<string, unknown>): Promise<void> {
  try {
    await nextAuth.signIn('credentials', { email, password, redirect: false });
  } catch (error) {
    if (!(error instanceof CredentialsSignin)) throw error;
    throw new Rejection('signed-out', 'That email and password do not match an account.');
  }
}

export async function endSession(): Promise<void> {
  await nextAuth.signOut({ redirect: false });
}
