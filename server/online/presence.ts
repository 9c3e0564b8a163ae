/** Who is online, on any web server. */
import type { Activity, Hall } from '#contracts/online-messages.ts';
import type { Backend } from '../backend.ts';
import { Prisma } from '../generated/client.ts';

/** A row that is older was left by a web server that has died. */
export const IS_FRESH = Prisma.sql`"seenAt" > now() - interval '4 seconds'`;
const MOST_LISTED = 40;

export interface Presence {
  readonly id: string;
  readonly connection: string;
  readonly name: string;
  readonly activity: Activity;
  readonly code: string | null;
}

/** This connection takes the place of any other that the visitor has. */
export async function arrive({ db }: Backend, presence: Presence): Promise<void> {
  await record(db, [presence], Prisma.sql`true`);
}

/** Returns the connections that still count. */
export function renew({ db }: Backend, presences: readonly Presence[]): Promise<Set<string>> {
  return record(db, presences, Prisma.sql`"Presence".connection = excluded.connection`);
}

async function record(
  db: Backend['db'],
  presences: readonly Presence[],
  mayReplace: Prisma.Sql,
): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ connection: string }[]>`
    INSERT INTO "Presence" (id, connection, name, activity, code)
    SELECT * FROM jsonb_to_recordset(${JSON.stringify(presences)}::jsonb)
      AS given (id text, connection text, name text, activity text, code text) ORDER BY id
    ON CONFLICT (id) DO UPDATE SET connection = excluded.connection, name = excluded.name,
      activity = excluded.activity, code = excluded.code, "seenAt" = now()
    WHERE ${mayReplace} RETURNING connection`;
  return new Set(rows.map(({ connection }) => connection));
}

/** The row stays for a minute, and so keeps the visitor's lobby open for a reload. */
export async function depart({ db }: Backend, id: string, connection: string): Promise<void> {
  await db.$executeRaw`
    UPDATE "Presence" SET "seenAt" = now() - interval '5 seconds'
    WHERE id = ${id} AND connection = ${connection}`;
}

export async function presentAmong({ db }: Backend, ids: readonly string[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Presence" WHERE id = ANY(${ids}) AND ${IS_FRESH}`;
  return new Set(rows.map(({ id }) => id));
}

/** Whether all of them were. */
export async function wereSeenWithin({ db }: Backend, ids: readonly string[], ms: number) {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Presence"
    WHERE id = ANY(${ids}) AND "seenAt" > now() - make_interval(secs => ${ms / 1000})`;
  return rows.length === new Set(ids).size;
}

export async function whoIsOnline({ db }: Backend): Promise<Pick<Hall, 'online' | 'people'>> {
  const rows = await db.$queryRaw<(Hall['people'][number] & { online: number })[]>`
    SELECT id, name, activity, count(*) OVER ()::int AS online FROM "Presence" WHERE ${IS_FRESH}
    ORDER BY name, id LIMIT ${MOST_LISTED}`;
  return {
    online: rows[0]?.online ?? 0,
    people: rows.map(({ id, name, activity }) => ({ id, name, activity })),
  };
}

export async function forgetAbsent({ db }: Backend): Promise<void> {
  await db.$executeRaw`DELETE FROM "Presence" WHERE "seenAt" < now() - interval '1 minute'`;
}
