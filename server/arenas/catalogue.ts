/** Finding arenas. One that the viewer may not see is answered like one that does not exist. */
import type { Viewer } from '#contracts/account.ts';
import type { ArenaDetails, ArenaListing } from '#contracts/listing.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { unfinished } from '../jobs/records.ts';
import { ownedBy, owns } from '../ownership.ts';
import { BUILT_IN_ARENAS, builtInFolder } from './built-in.ts';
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
  return { OR: [{ visibility: { not: 'private' } }, ...ownedBy(viewer).OR] };
}

function listingOf(arena: ArenaRow, viewer: Viewer | null): ArenaListing {
  const url = `/api/arenas/${arena.id}/${arena.revisions[0]?.number}/`;
  return {
    id: arena.id,
    name: arena.name,
    builtIn: false,
    by: arena.owner?.name ?? null,
    visibility: arena.visibility,
    canManage: owns(viewer, arena),
    url,
    coverUrl: `${url}cover.jpg`,
  };
}

/** The viewer's own arenas, and those open to all: the built-in ones, then the newest. */
export async function listArenas({ db }: Backend, viewer: Viewer | null) {
  const rows = await db.arena.findMany({
    where: { OR: [{ visibility: 'public' }, ...ownedBy(viewer).OR] },
    include: WITH_LATEST,
    orderBy: { createdAt: 'desc' },
  });
  const listings = rows.map((arena) => listingOf(arena, viewer));
  return {
    own: listings.filter(({ canManage }) => canManage),
    open: [...BUILT_IN_ARENAS, ...listings.filter(({ canManage }) => !canManage)],
  };
}

export async function findArena(
  { db, blobs }: Backend,
  viewer: Viewer | null,
  id: string,
): Promise<ArenaDetails | null> {
  const builtIn = BUILT_IN_ARENAS.find((arena) => arena.id === id);
  if (builtIn)
    return { ...builtIn, manifest: await readManifest(builtInFolder(id)), revision: null };

  const arena = await db.arena.findFirst({
    where: { id, ...openTo(viewer) },
    include: WITH_LATEST,
  });
  const revision = arena?.revisions[0];
  if (!arena || !revision) return null;
  const { number, quality, scaleSource } = revision;
  const isChanging = (await db.job.count({ where: { arenaId: id, ...unfinished } })) > 0;
  return {
    ...listingOf(arena, viewer),
    manifest: await readManifest(blobs.path(revision.key)),
    revision: { number, quality, scaleSource, isChanging, isEditable: arena.draft !== null },
  };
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
  return trial && listingOf({ ...trial.arena, revisions: [trial] }, viewer);
}

/** Where on disk a revision's file is. Only what its manifest names is ever served. */
export async function findArenaFile(
  backend: Backend,
  viewer: Viewer | null,
  { id, revision: number, file }: RevisionFile,
): Promise<string | null> {
  const { db, blobs } = backend;
  const revision = await db.arenaRevision.findFirst({
    where: {
      arenaId: id,
      number,
      OR: [{ isTrial: false, arena: openTo(viewer) }, { arena: ownedBy(viewer) }],
    },
  });
  if (revision === null) return null;
  const { key } = revision.isWithdrawn ? await currentRevision(backend, id) : revision;
  if (file === 'manifest.json') {
    return blobs.path(`${key}/${revision.isWithdrawn ? standInFile(number) : file}`);
  }
  const { look } = await readManifest(blobs.path(key));
  return [look.splats.file, look.cover].includes(file) ? blobs.path(`${key}/${file}`) : null;
}
