import { z } from 'zod';
import type { Viewer } from '#contracts/account.ts';
import { searchable } from '#contracts/gallery.ts';
import { visibility } from '#contracts/listing.ts';
import { arenaName } from '#contracts/upload.ts';
import type { Backend } from '../backend.ts';
import { assertId } from '../ids.ts';
import { ownedBy } from '../ownership.ts';
import { parseOrReject, Rejection } from '../rejection.ts';

const arenaChanges = z.object({ name: arenaName, visibility });

export async function changeArena(
  { db }: Backend,
  viewer: Viewer | null,
  id: string,
  form: unknown,
): Promise<void> {
  assertId(id);
  const changes = parseOrReject(arenaChanges, form);
  const data = { ...changes, searchName: searchable(changes.name) };
  const { count } = await db.arena.updateMany({ where: { id, ...ownedBy(viewer) }, data });
  if (count === 0) throw new Rejection('missing', 'You have no such arena.');
  await db.job.updateMany({ where: { arenaId: id }, data: { name: data.name } });
}
