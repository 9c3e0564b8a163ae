/** Rate limits, which hold over all web servers. */
import { createHmac } from 'node:crypto';
import type { Settings } from '#contracts/settings.ts';
import type { Backend } from './backend.ts';
import { Rejection } from './rejection.ts';

interface Rule {
  seconds: number;
  most(settings: Settings): number;
  refusal: string;
}

const HOUR = 3600;
const QUARTER_HOUR = 900;

const ALLOWANCES = {
  wrongCodesPerMinute: {
    seconds: 60,
    most: ({ online }) => online.limits.wrongCodesPerMinute,
    refusal: 'Too many wrong codes. Try again in a minute.',
  },
  lobbiesPerHour: {
    seconds: HOUR,
    most: ({ online }) => online.limits.lobbiesPerHour,
    refusal: 'Too many lobbies were opened from your network. Join one, or try again later.',
  },
  credentialsPerHour: {
    seconds: HOUR,
    most: ({ online }) => online.limits.credentialsPerHour,
    refusal: 'Too many links were set up from your network, so this one goes through the site.',
  },
  wrongPasswords: {
    seconds: QUARTER_HOUR,
    most: ({ rates }) => rates.wrongPasswords,
    refusal: 'Too many wrong passwords. Try again in 15 minutes, or reset your password.',
  },
  wrongPasswordsPerAccount: {
    seconds: QUARTER_HOUR,
    most: ({ rates }) => rates.wrongPasswordsPerAccount,
    refusal:
      'Too many wrong passwords were tried for this account. Try again in 15 minutes, or from a network on which you have signed in before.',
  },
  wrongPasswordsPerAddress: {
    seconds: QUARTER_HOUR,
    most: ({ rates }) => rates.wrongPasswordsPerAddress,
    refusal: 'Too many wrong passwords came from your network. Try again in 15 minutes.',
  },
  signUpsPerHour: {
    seconds: HOUR,
    most: ({ rates }) => rates.signUpsPerHour,
    refusal:
      'Too many accounts were made from your network. Try again in an hour, or ask an admin for an invitation.',
  },
  resetsPerHour: {
    seconds: HOUR,
    most: ({ rates }) => rates.resetsPerHour,
    refusal: 'Too many reset links were asked for from your network. Try again in an hour.',
  },
  resetMailsPerAccount: {
    seconds: HOUR,
    most: () => 3,
    refusal: 'Three links have been sent in the last hour. Use one of those.',
  },
  reportsPerHour: {
    seconds: HOUR,
    most: ({ rates }) => rates.reportsPerHour,
    refusal: 'Too many reports came from your network. Try again in an hour.',
  },
  exportsPerHour: {
    seconds: HOUR,
    most: () => 10,
    refusal: 'You have begun ten downloads in the last hour. Try again later.',
  },
  replaysPerHour: {
    seconds: HOUR,
    most: () => 30,
    refusal: 'You have shared thirty replays in the last hour. Try again later.',
  },
  timesPerHour: {
    seconds: HOUR,
    most: () => 120,
    refusal: 'Too many times were posted from your network. Try again in an hour.',
  },
  plays: { seconds: 60, most: () => 1, refusal: 'That fight has been counted already.' },
} satisfies Record<string, Rule>;

export type Allowance = keyof typeof ALLOWANCES;

/** Keyed, since there are few enough addresses to find one from its plain hash. */
function hashed(kind: string, key: string): string {
  const keyed = createHmac('sha256', process.env.AUTH_SECRET ?? '');
  return keyed.update(`${kind} ${key}`).digest('base64url');
}

/** Pay before the work, or requests that come together would all pass. A refusal costs nothing. */
export async function trySpend(backend: Backend, allowance: Allowance, key: string) {
  const { seconds, most } = ALLOWANCES[allowance];
  const paid = await backend.db.$executeRaw`
    INSERT INTO "Allowance" AS old VALUES
      (${hashed(allowance, key)}, 1, now() + make_interval(secs => ${seconds}))
    ON CONFLICT (key) DO UPDATE SET
      spent = CASE WHEN old."renewsAt" < now() THEN 1 ELSE old.spent + 1 END,
      "renewsAt" = CASE WHEN old."renewsAt" < now() THEN excluded."renewsAt" ELSE old."renewsAt" END
    WHERE old."renewsAt" < now() OR old.spent < ${most(backend.settings)}`;
  return paid > 0;
}

export async function spend(backend: Backend, allowance: Allowance, key: string): Promise<void> {
  if (!(await trySpend(backend, allowance, key))) {
    throw new Rejection('too-many', ALLOWANCES[allowance].refusal);
  }
}

export async function refund({ db }: Backend, allowance: Allowance, key: string): Promise<void> {
  const where = { key: hashed(allowance, key), spent: { gt: 0 } };
  await db.allowance.updateMany({ where, data: { spent: { decrement: 1 } } });
}

export async function renew({ db }: Backend, allowance: Allowance, key: string): Promise<void> {
  await db.allowance.deleteMany({ where: { key: hashed(allowance, key) } });
}

/** A mark that lasts for a while, by which a caller can spare somebody a limit. */
export async function grantPass({ db }: Backend, holder: string, seconds: number): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "Allowance" VALUES
      (${hashed('pass', holder)}, 0, now() + make_interval(secs => ${seconds}))
    ON CONFLICT (key) DO UPDATE SET "renewsAt" = excluded."renewsAt"`;
}

export async function hasPass({ db }: Backend, holder: string): Promise<boolean> {
  const where = { key: hashed('pass', holder), renewsAt: { gt: new Date() } };
  return (await db.allowance.count({ where })) > 0;
}

/** Nothing is kept for longer than its limit needs. */
export async function forgetRenewed({ db }: Backend): Promise<void> {
  await db.$executeRaw`DELETE FROM "Allowance" WHERE "renewsAt" < now()`;
}
