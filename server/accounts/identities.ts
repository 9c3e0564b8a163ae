/** Accounts at OAuth providers. An email alone never joins one to an account here. */
import { email, LONGEST_ACCOUNT_NAME, type Viewer } from '#contracts/account.ts';
import { type Provider, type ProviderProblem, providerId } from '#contracts/account-providers.ts';
import { tidyText } from '#contracts/names.ts';
import { trySpend } from '../allowances.ts';
import type { Backend } from '../backend.ts';
import { newId } from '../ids.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { ownAccount, type SignedIn, signedIn } from './accounts.ts';
import { welcome } from './guesses.ts';

/** `key` is what `Identity.provider` holds. Another issuer's subjects are other people. */
export function providersOf({ settings }: Backend): (Provider & { key: string })[] {
  const { github, google, oidc } = settings.oauth;
  return [
    github && ({ id: 'github', name: 'GitHub', key: 'github' } as const),
    google && ({ id: 'google', name: 'Google', key: 'google' } as const),
    oidc && ({ id: 'oidc', name: oidc.name, key: oidc.issuer } as const),
  ].filter((provider) => provider !== undefined);
}

export function findProvider(backend: Backend, wanted: unknown) {
  const id = parseOrReject(providerId, wanted);
  const provider = providersOf(backend).find((it) => it.id === id);
  if (provider === undefined) throw new Rejection('missing', 'That provider is not set up here.');
  return provider;
}

/** Somebody for whom a provider has vouched. */
export interface Arrival {
  provider: string;
  subject: string;
  email?: string | null;
  name?: string | null;
}

function identityOf(backend: Backend, { provider, subject }: Arrival) {
  return { provider: findProvider(backend, provider).key, subject };
}

function nameOf(given: Arrival['name'], address: string): string {
  const name = tidyText(given ?? '') || address.slice(0, address.indexOf('@'));
  return tidyText(name.slice(0, LONGEST_ACCOUNT_NAME));
}

async function signUpThroughProvider(
  backend: Backend,
  arrival: Arrival,
  address: string,
): Promise<SignedIn | ProviderProblem> {
  const given = email.safeParse(arrival.email).data;
  if (given === undefined) return 'no-email';
  if (!(await trySpend(backend, 'signUpsPerHour', address))) return 'too-many';
  return backend.db.$transaction(async (db) => {
    const data = [{ id: newId(), email: given, name: nameOf(arrival.name, given) }];
    const [user] = await db.user.createManyAndReturn({ data, skipDuplicates: true });
    if (user === undefined) return 'email-taken';
    await db.identity.create({ data: { ...identityOf(backend, arrival), userId: user.id } });
    return signedIn(user);
  });
}

/** A newcomer gets an account that waits for approval. */
export async function signInThroughProvider(
  backend: Backend,
  arrival: Arrival,
  address: string,
): Promise<SignedIn | ProviderProblem> {
  const where = { identities: { some: identityOf(backend, arrival) } };
  const user = await backend.db.user.findFirst({ where });
  if (user === null) return signUpThroughProvider(backend, arrival, address);
  await welcome(backend, user.email, address);
  return signedIn(user);
}

export async function connectProvider(
  backend: Backend,
  viewer: Viewer | null,
  arrival: Arrival,
): Promise<SignedIn | ProviderProblem> {
  const user = await ownAccount(backend, viewer);
  const own = { ...identityOf(backend, arrival), userId: user.id };
  await backend.db.identity.createMany({ data: [own], skipDuplicates: true });
  return (await backend.db.identity.count({ where: own })) > 0 ? signedIn(user) : 'in-use';
}

export async function disconnectProvider(backend: Backend, viewer: Viewer | null, id: unknown) {
  const { id: userId, passwordHash } = await ownAccount(backend, viewer);
  const { key } = findProvider(backend, id);
  const usable = providersOf(backend).map((provider) => provider.key);
  await backend.db.$transaction(async (db) => {
    // Or two requests could each remove one of the last two.
    await db.$executeRaw`SELECT FROM "User" WHERE id = ${userId} FOR UPDATE`;
    await db.identity.deleteMany({ where: { userId, provider: key } });
    const left = await db.identity.count({ where: { userId, provider: { in: usable } } });
    if (passwordHash === null && left === 0) {
      throw new Rejection('conflict', 'That is your only way in. Set a password first.');
    }
  });
}
