/** The secrets of links. Only a hash is stored, so a copy of the database opens no door. */
import { createHash, randomBytes } from 'node:crypto';
import type { Backend } from '../backend.ts';
import type { Prisma, Token, TokenPurpose } from '../generated/client.ts';

export function newSecret(): string {
  return randomBytes(24).toString('hex');
}

export function hashOf(token: string): string {
  return createHash('sha256').update(String(token)).digest('hex');
}

interface TokenOrder {
  purpose: TokenPurpose;
  userId: string;
  lifeSeconds: number;
  uses?: number;
  label?: string;
}

export async function issueToken({ db }: Backend, order: TokenOrder): Promise<string> {
  const { purpose, userId, lifeSeconds, uses = 1, label = '' } = order;
  const secret = newSecret();
  const expiresAt = new Date(Date.now() + lifeSeconds * 1000);
  await db.token.create({
    data: { hash: hashOf(secret), purpose, userId, label, usesLeft: uses, expiresAt },
  });
  return secret;
}

/** A filter for the token with this secret, while it has not expired. */
export function liveToken(purpose: TokenPurpose, secret: string) {
  return {
    hash: hashOf(secret),
    purpose,
    expiresAt: { gt: new Date() },
  } satisfies Prisma.TokenWhereInput;
}

/** However many uses it has left. */
export function findToken(
  { db }: Backend,
  purpose: TokenPurpose,
  secret: string,
): Promise<Token | null> {
  return db.token.findFirst({ where: liveToken(purpose, secret) });
}

export async function forgetExpiredTokens({ db }: Backend): Promise<void> {
  await db.token.deleteMany({ where: { expiresAt: { lte: new Date() } } });
}
