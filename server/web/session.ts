/** Beginning and ending sessions in Next.js, through next-auth. */
import { cookies } from 'next/headers';
import NextAuth, { type Account, CredentialsSignin, type User } from 'next-auth';
import Credentials from 'next-auth/providers/credentials';
import { cache } from 'react';
import { type Session, session, type Viewer } from '#contracts/account.ts';
import { findViewer } from '../accounts/accounts.ts';
import { checkCredentials } from '../accounts/credentials.ts';
import { connectProvider, findProvider, signInThroughProvider } from '../accounts/identities.ts';
import { log } from '../log.ts';
import { Rejection } from '../rejection.ts';
import { clientAddress } from './client-address.ts';
import { cookieName, SESSION_SECONDS, sealSession, viewerOfCookies } from './session-cookie.ts';
import { oauthProviders } from './session-providers.ts';
import { publicUrl, site } from './site.ts';

export const currentViewer = cache(async (): Promise<Viewer | null> => {
  // First, since that is what tells Next.js not to render the page at build time.
  const jar = await cookies();
  return viewerOfCookies(site().backend, jar.toString());
});

function cookieOptions() {
  const secure = publicUrl().startsWith('https:');
  return { httpOnly: true, sameSite: 'lax', path: '/', secure } as const;
}

/** next-auth passes on only errors of its own kind. */
class TooManyGuesses extends CredentialsSignin {
  override code = 'too-many';
  readonly rejection: Rejection;

  constructor(rejection: Rejection) {
    super();
    this.rejection = rejection;
  }
}

async function authorize(form: unknown): Promise<User | null> {
  try {
    return await checkCredentials(site().backend, form, await clientAddress());
  } catch (error) {
    throw error instanceof Rejection ? new TooManyGuesses(error) : error;
  }
}

/** Whoever comes back from a provider while signed in is connecting it. A path turns them away. */
async function admit(user: User, account: Account): Promise<true | string> {
  const { backend } = site();
  const { provider, providerAccountId: subject } = account;
  const arrival = { provider, subject, email: user.email, name: user.name };
  const viewer = await currentViewer();
  const outcome = viewer
    ? await connectProvider(backend, viewer, arrival)
    : await signInThroughProvider(backend, arrival, await clientAddress());
  if (typeof outcome === 'string') return `${viewer ? '/account' : '/sign-in'}?error=${outcome}`;
  // This same object goes on to the `jwt` callback.
  Object.assign(user, outcome);
  return true;
}

const nextAuth = NextAuth(() => ({
  trustHost: true,
  session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
  useSecureCookies: cookieOptions().secure,
  cookies: { sessionToken: { name: cookieName(), options: cookieOptions() } },
  // next-auth's own pages would load pictures from another host.
  pages: { signIn: '/sign-in', error: '/sign-in', signOut: '/account', verifyRequest: '/sign-in' },
  providers: [Credentials({ authorize }), ...oauthProviders(site().backend.settings.oauth)],
  callbacks: {
    signIn: ({ user, account }) =>
      !account || account.type === 'credentials' || admit(user, account),
    async jwt({ token, user }) {
      const held = session.safeParse(user ?? token).data;
      return held && (await findViewer(site().backend, held)) ? held : null;
    },
    session: ({ session: { expires }, token }) => ({ expires, user: { id: String(token.id) } }),
  },
  logger: {
    error(error) {
      if (error instanceof CredentialsSignin) return;
      // Not the whole error, whose cause can hold a provider's tokens.
      const cause = (error.cause as { err?: Error } | undefined)?.err?.message;
      log.warn({ kind: error.name, problem: error.message, cause }, 'A sign-in failed');
    },
  },
}));

export const authHandlers = nextAuth.handlers;

export async function signInWithPassword(form: Record<string, unknown>): Promise<void> {
  const { email = '', password = '' } = form;
  try {
    await nextAuth.signIn('credentials', { email, password, redirect: false, redirectTo: '/' });
  } catch (error) {
    if (error instanceof TooManyGuesses) throw error.rejection;
    if (!(error instanceof CredentialsSignin)) throw error;
    throw new Rejection('signed-out', 'That email and password do not match an account.');
  }
}

/** Returns where the browser must go. It comes back to `path`. */
export async function leaveForProvider(provider: unknown, path: string): Promise<string> {
  const { id } = findProvider(site().backend, provider);
  return String(await nextAuth.signIn(id, { redirect: false, redirectTo: path }));
}

/** For somebody who has just proved who they are in another way. */
export async function beginSession(user: Session): Promise<void> {
  const options = { ...cookieOptions(), maxAge: SESSION_SECONDS };
  (await cookies()).set(cookieName(), await sealSession(user), options);
}

export async function endSession(): Promise<void> {
  (await cookies()).delete({ name: cookieName(), ...cookieOptions() });
}
