/** The session cookie, read and made without Next.js. Role and approval are read afresh each time. */

import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { encode, getToken } from 'next-auth/jwt';
import { type Session, session, type Viewer } from '#contracts/account.ts';
import { findViewer } from '../accounts/accounts.ts';
import type { Backend } from '../backend.ts';

export const SESSION_SECONDS = 30 * 86_400;

function authSecret(): string {
  const secret = process.env.AUTH_SECRET;
  if (!secret) throw new Error('AUTH_SECRET is not set. `splat-fighter start` makes one.');
  return secret;
}

/** Browsers share cookies between ports, so each copy on a machine names its own. */
export function cookieName(secret = authSecret()): string {
  const copy = createHash('sha256').update(`cookie ${secret}`).digest('hex');
  return `splat-fighter.${copy.slice(0, 8)}`;
}

export function sealSession({ id, sessionEpoch }: Session, secret = authSecret()): Promise<string> {
  const token = { id, sessionEpoch };
  return encode({ token, secret, salt: cookieName(secret), maxAge: SESSION_SECONDS });
}

/** `name=value`, as a `Cookie` header has it. */
export async function sessionCookieFor(
  { id, sessionEpoch = 0 }: { id: string; sessionEpoch?: number },
  secret = authSecret(),
): Promise<string> {
  return `${cookieName(secret)}=${await sealSession({ id, sessionEpoch }, secret)}`;
}

/** Decrypting a cookie costs as much as a gallery's search. Its expiry is noticed a little late. */
const unsealed = new LRUCache<string, Session>({
  max: 2000,
  ttl: 300_000,
  ignoreFetchAbort: true,
  async fetchMethod(cookie) {
    const req = { headers: { cookie } };
    const token = await getToken({ req, secret: authSecret(), cookieName: cookieName() });
    return session.safeParse(token).data;
  },
});

/** What the cookie claims. `findViewer` says whether that still holds. */
export async function sessionOfCookies(cookie: string | undefined): Promise<Session | null> {
  return (cookie && (await unsealed.fetch(cookie))) || null;
}

export async function viewerOfCookies(
  backend: Backend,
  cookie: string | undefined,
): Promise<Viewer | null> {
  const claimed = await sessionOfCookies(cookie);
  return claimed && findViewer(backend, claimed);
}
