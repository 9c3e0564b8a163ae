/** What a shared replay shows to whom. A private room or fighter needs its owner's word, given as they shared it. */
import type { Viewer } from '#contracts/account.ts';
import { FIGHTER_FILES, type Skin, skin } from '#contracts/fighter.ts';
import { SHARING_ENDPOINT, type SharedReplay } from '#contracts/replay-file.ts';
import { isAdmin } from '../accounts/approval.ts';
import { findArena, findRevisionFile } from '../arenas/catalogue.ts';
import type { Backend } from '../backend.ts';
import { findSkin } from '../fighters/catalogue.ts';
import type { Prisma, Replay } from '../generated/client.ts';
import { IN_GOOD_STANDING } from '../ownership.ts';
import { MAY_SHARE } from './sharing.ts';

type Facts = Omit<Replay, 'file'>;

function openTo(viewer: Viewer | null, id: string): Prisma.ReplayWhereInput {
  const inGoodStanding = { owner: { approval: { in: [...MAY_SHARE] }, deletedAt: null } };
  return { id, OR: [inGoodStanding, ...(viewer ? [{ ownerId: viewer.id }] : [])] };
}

/** A filter for a thing, which holds while it is still its sharer's, and no admin has taken it down. */
function revealedBy({ ownerId, revealed }: Facts, id: string | null | undefined) {
  return { id: { in: revealed.filter((thing) => thing === id) }, ownerId, ...IN_GOOD_STANDING };
}

async function arenaOf(backend: Backend, viewer: Viewer | null, replay: Facts) {
  const { id, arenaId, arenaRevision } = replay;
  const open = arenaId === null ? null : await findArena(backend, viewer, arenaId);
  if (open?.builtIn) return { name: open.name, url: open.url };
  const { arenaRevision: revisions } = backend.db;
  const where = { arenaId: arenaId ?? '', number: arenaRevision ?? 0, isTrial: false };
  const revision = await revisions.findFirst({
    where: open ? where : { ...where, arena: revealedBy(replay, arenaId) },
    select: { arena: { select: { name: true } } },
  });
  const url = open
    ? `/api/arenas/${arenaId}/${arenaRevision}/`
    : `${SHARING_ENDPOINT}/${id}/arena/`;
  return revision && { name: revision.arena.name, url };
}

async function skinOf(
  backend: Backend,
  viewer: Viewer | null,
  replay: Facts,
  side: number,
): Promise<Skin | null> {
  const id = replay.skinIds[side];
  if (!id) return null;
  const open = await findSkin(backend, viewer, id);
  const row = open ? null : await backend.db.fighter.findFirst({ where: revealedBy(replay, id) });
  const lent = {
    id: `${replay.id}_${side}`,
    isShared: false,
    url: `${SHARING_ENDPOINT}/${replay.id}/${side}/`,
  };
  return open ?? (row && skin.parse({ ...row, ...lent }));
}

export async function findReplay(
  backend: Backend,
  viewer: Viewer | null,
  id: string,
): Promise<SharedReplay | null> {
  const replay = await backend.db.replay.findFirst({
    where: openTo(viewer, id),
    omit: { file: true },
    include: { owner: { select: { name: true } } },
  });
  if (!replay) return null;
  const [arena, ...skins] = await Promise.all([
    arenaOf(backend, viewer, replay),
    skinOf(backend, viewer, replay, 0),
    skinOf(backend, viewer, replay, 1),
  ]);
  const canManage = replay.ownerId === viewer?.id || isAdmin(viewer);
  return { id, title: replay.title, by: replay.owner.name, canManage, scenery: { arena, skins } };
}

export async function findReplayFile({ db }: Backend, viewer: Viewer | null, id: string) {
  return (
    (await db.replay.findFirst({ where: openTo(viewer, id), select: { file: true } }))?.file ?? null
  );
}

export interface RevealedFile {
  id: string;
  /** `arena`, or a side. */
  thing: string;
  file: string;
}

/** The key of a file of a private thing that a replay shows. */
export async function findRevealedFile(
  backend: Backend,
  { id, thing, file }: RevealedFile,
): Promise<string | null> {
  const { db } = backend;
  const replay = await db.replay.findFirst({ where: openTo(null, id), omit: { file: true } });
  if (!replay) return null;
  if (thing === 'arena') {
    const wanted = { id: replay.arenaId ?? '', revision: replay.arenaRevision ?? 0, file };
    return findRevisionFile(backend, wanted, {
      isTrial: false,
      arena: revealedBy(replay, replay.arenaId),
    });
  }
  const fighter = await db.fighter.findFirst({
    where: revealedBy(replay, replay.skinIds[['0', '1'].indexOf(thing)]),
  });
  return fighter && FIGHTER_FILES.includes(file) ? `${fighter.key}/${file}` : null;
}
