/** Rate limits for an address, which hold over all web servers. */
import type { Backend } from '../backend.ts';
import { Rejection } from '../rejection.ts';

const ALLOWANCES = {
  wrongCodesPerMinute: { seconds: 60, refusal: 'Too many wrong codes. Try again in a minute.' },
  lobbiesPerHour: {
    seconds: 3600,
    refusal: 'Too many lobbies were opened from your network. Join one, or try again later.',
  },
  credentialsPerHour: {
    seconds: 3600,
    refusal: 'Too many links were set up from your network, so this one goes through the site.',
  },
} as const;

export type Allowance = keyof typeof ALLOWANCES;

/** Pay before the work, or requests that come together would all pass. */
export async function spend({ db, settings }: Backend, allowance: Allowance, address: string) {
  const { seconds, refusal } = ALLOWANCES[allowance];
  const [row] = await db.$queryRaw<{ spent: number }[]>`
    INSERT INTO "Allowance" AS old VALUES
      (${`${allowance} ${address}`}, 1, now() + make_interval(secs => ${seconds}))
    ON CONFLICT (key) DO UPDATE SET
      spent = CASE WHEN old."renewsAt" < now() THEN 1 ELSE old.spent + 1 END,
      "renewsAt" = CASE WHEN old."renewsAt" < now() THEN excluded."renewsAt" ELSE old."renewsAt" END
    RETURNING spent`;
  if (!row || row.spent > settings.online.limits[allowance]) {
    throw new Rejection('too-many', refusal);
  }
}

export async function refund({ db }: Backend, allowance: Allowance, address: string) {
  const where = { key: `${allowance} ${address}`, spent: { gt: 0 } };
  await db.allowance.updateMany({ where, data: { spent: { decrement: 1 } } });
}

/** No address is kept for longer than its limit needs. */
export async function forgetRenewed({ db }: Backend): Promise<void> {
  await db.$executeRaw`DELETE FROM "Allowance" WHERE "renewsAt" < now()`;
}
