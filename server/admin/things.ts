/** Arenas and fighters, which are reported and taken down alike. */
import type { Viewer } from '#contracts/account.ts';
import { type ModeratedThing, rowId } from '#contracts/admin.ts';
import type { ThingKind } from '#contracts/moderation.ts';
import { findArena } from '../arenas/catalogue.ts';
import type { Backend } from '../backend.ts';
import { findFighter } from '../fighters/catalogue.ts';
import type { Prisma } from '../generated/client.ts';
import { parseOrReject, Rejection } from '../rejection.ts';
import { PERSON } from './lists.ts';

export async function isVisibleTo(
  backend: Backend,
  viewer: Viewer | null,
  { kind, id }: { kind: ThingKind; id: string },
): Promise<boolean> {
  return (await (kind === 'arena' ? findArena : findFighter)(backend, viewer, id)) !== null;
}

/** Whoever may see them, in the order of `ids`. Those that are gone are left out. */
export async function readThings(
  rows: Prisma.TransactionClient,
  ids: string[],
): Promise<ModeratedThing[]> {
  const where = { id: { in: ids } };
  const select = { id: true, name: true, takenDown: true, owner: PERSON } as const;
  const arenas = await rows.arena.findMany({ where, select });
  const fighters = await rows.fighter.findMany({ where, select });
  return [
    ...arenas.map((it) => ({ ...it, kind: 'arena' as const })),
    ...fighters.map((it) => ({ ...it, kind: 'fighter' as const })),
  ].sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export async function requireThing(rows: Prisma.TransactionClient, id: unknown) {
  const [thing] = await readThings(rows, [parseOrReject(rowId, id)]);
  if (thing === undefined) throw new Rejection('missing', 'That has been deleted.');
  return thing;
}
