/** Finding arenas. One that the viewer may not see is answered like one that does not exist. */

import type { Viewer } from '#contracts/account.ts';
import { filesOf } from '#contracts/arena.ts';
import type { ArenaDetails, ArenaListing } from '#contracts/listing.ts';
import { trySpend } from '../allowances.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { unfinished } from '../jobs/status.ts';
import { IN_GOOD_STANDING, ownedBy } from '../ownership.ts';
import { BUILT_IN_ARENAS, builtInManifest } from './built-in.ts';
import { listingOf } from './listing.ts';
import { readManifest } from './manifest.ts';
import { currentRevision } from './revisions.ts';
import { standInFile } from './withdrawal.ts';

const WITH_LATEST = {
  owner: { select: { name: true } },
  draft: { select: { number: true } },
  revisions: { where: { isTrial: false }, orderBy: { number: 'desc' }, take: 1 },
} satisfies Prisma.ArenaInclude;

type ArenaRow = Prisma.ArenaGetPayload<{ include: typeof WITH_LATEST }>;

function openTo(viewer: Viewer | null): Prisma.ArenaWhereInput {
  return { OR: [{ visibility: { not: 'private' }, ...IN_GOOD_STANDING }, ...ownedBy(viewer).OR] };
}

function listed(arena: ArenaRow, viewer: Viewer | null): ArenaListing {
  const facts = { by: arena.owner?.name ?? null, revision: arena.revisions[0]?.number };
  return listingOf({ ...arena, ...facts }, viewer);
}

export async function findArena(
  { db, blobs }: Backend,
  viewer: Viewer | null,
  id: string,
): Promise<ArenaDetails | null> {
  const builtIn = BUILT_IN_ARENAS.find((arena) => arena.id === id);
  if (builtIn) return { ...builtIn, manifest: await builtInManifest(id), revision: null };

  const arena = await db.arena.findFirst({
    where: { id, ...openTo(viewer) },
    include: WITH_LATEST,
  });
  const revision = arena?.revisions[0];
  if (!arena || !revision) return null;
  const { number, quality, scaleSource } = revision;
  const isChanging = (await db.job.count({ where: { arenaId: id, ...unfinished } })) > 0;
  return {
    ...listed(arena, viewer),
    manifest: await readManifest(blobs, revision.key),
    revision: { number, quality, scaleSource, isChanging, isEditable: arena.draft !== null },
  };
}

/** Once a minute for an address, so that reloading raises no rank. False if there is no such arena. */
export async function countPlay(
  backend: Backend,
  viewer: Viewer | null,
  id: string,
  address: string,
): Promise<boolean> {
  const { arena } = backend.db;
  if ((await arena.count({ where: { id, ...openTo(viewer) } })) === 0) return false;
  if (await trySpend(backend, 'plays', `${id} ${address}`)) {
    await arena.updateMany({ where: { id }, data: { plays: { increment: 1 } } });
  }
  return true;
}

export interface RevisionFile {
  id: string;
  revision: number;
  file: string;
}

/** The newest trial of the viewer's own arena, as the game loads it. */
export async function findTrial(backend: Backend, viewer: Viewer | null, id: string) {
  const trial = await backend.db.arenaRevision.findFirst({
    where: { arenaId: id, isTrial: true, arena: ownedBy(viewer) },
    orderBy: { number: 'desc' },
    include: { arena: { include: WITH_LATEST } },
  });
  return trial && listed({ ...trial.arena, revisions: [trial] }, viewer);
}

/** The key of a revision's file. Only what its manifest names is ever served. */
export function findArenaFile(
  backend: Backend,
  viewer: Viewer | null,
  wanted: RevisionFile,
): Promise<string | null> {
  const allowed = { OR: [{ isTrial: false, arena: openTo(viewer) }, { arena: ownedBy(viewer) }] };
  return findRevisionFile(backend, wanted, allowed);
}

/** The same, of a revision that meets `allowed`. */
export async function findRevisionFile(
  backend: Backend,
  { id, revision: number, file }: RevisionFile,
  allowed: Prisma.ArenaRevisionWhereInput,
): Promise<string | null> {
  const { db, blobs } = backend;
  const revision = await db.arenaRevision.findFirst({ where: { arenaId: id, number, ...allowed } });
  if (revision === null) return null;
  const { key } = revision.isWithdrawn ? await currentRevision(backend, id) : revision;
  if (file === 'manifest.json') {
    return `${key}/${revision.isWithdrawn ? standInFile(number) : file}`;
  }
  const { look } = await readManifest(blobs, key);
  return filesOf(look).includes(file) ? `${key}/${file}` : null;
}
