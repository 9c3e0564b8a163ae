import { z } from 'zod';
import type { Viewer } from '#contracts/account.ts';
import { base, fighterName, portrait } from '#contracts/fighter.ts';
import { visibility } from '#contracts/listing.ts';
import type { Backend } from '../backend.ts';
import { assertId } from '../ids.ts';
import { ownedBy } from '../ownership.ts';
import { parseOrReject, Rejection } from '../rejection.ts';

const fighterChanges = z.object({ name: fighterName, base, portrait, visibility });

/** Saving it for the first time is accepting it. */
export async function saveFighter(
  { db }: Backend,
  viewer: Viewer | null,
  id: string,
  form: unknown,
): Promise<void> {
  assertId(id);
  const data = { ...parseOrReject(fighterChanges, form), isAccepted: true };
  const { count } = await db.fighter.updateMany({ where: { id, ...ownedBy(viewer) }, data });
  if (count === 0) throw new Rejection('missing', 'You have no such fighter.');
  await db.job.updateMany({ where: { id }, data: { name: data.name } });
}
