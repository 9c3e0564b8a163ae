/** Sharing a replay at an address. The ids of its room and fighters stay here, and leave the file. */
import type { Viewer } from '#contracts/account.ts';
import { MOST_SHARED_REPLAYS } from '#contracts/replay-file.ts';
import { ReplayError } from '#game/replay/error.ts';
import { type Film, titleOf } from '#game/replay/film.ts';
import { readFilm, writeFilm } from '#game/replay/film-file.ts';
import { assertSignedIn } from '../accounts/accounts.ts';
import { isAdmin } from '../accounts/approval.ts';
import { spend } from '../allowances.ts';
import type { Backend } from '../backend.ts';
import { assertId, newId } from '../ids.ts';
import { Rejection } from '../rejection.ts';

/** An account need not be approved to share, since that costs no compute. One that was turned away may not. */
export const MAY_SHARE = ['pending', 'approved'] as const;

/** The ids of the viewer's own arenas and fighters that nobody else can see. */
export async function privateThingsOf({ db }: Backend, viewer: Viewer): Promise<string[]> {
  const own = {
    where: { ownerId: viewer.id, visibility: 'private' },
    select: { id: true },
  } as const;
  const things = await Promise.all([db.arena.findMany(own), db.fighter.findMany(own)]);
  return things.flat().map(({ id }) => id);
}

async function filmIn(file: Uint8Array<ArrayBuffer>): Promise<Film> {
  try {
    // A bare log would have to be played here, for as long as its sender likes.
    return await readFilm(file, { refusesLogs: true });
  } catch (error) {
    throw error instanceof ReplayError ? new Rejection('invalid', error.message) : error;
  }
}

/** With `reveals`, it shows those of its private things that are the viewer's own. Resolves to its id. */
export async function shareReplay(
  backend: Backend,
  viewer: Viewer | null,
  file: Uint8Array<ArrayBuffer>,
  reveals: boolean,
): Promise<string> {
  const { db } = backend;
  assertSignedIn(viewer);
  if (!MAY_SHARE.some((it) => it === viewer.approval)) {
    throw new Rejection('forbidden', 'An admin has not allowed this account to share.');
  }
  await spend(backend, 'replaysPerHour', viewer.id);
  if ((await db.replay.count({ where: { ownerId: viewer.id } })) >= MOST_SHARED_REPLAYS) {
    throw new Rejection(
      'too-many',
      `You have shared ${MOST_SHARED_REPLAYS} replays. Delete one first.`,
    );
  }
  const film = await filmIn(file);
  const { arena, skins } = film.billing;
  const own = reveals ? await privateThingsOf(backend, viewer) : [];
  const id = newId();
  await db.replay.create({
    data: {
      id,
      ownerId: viewer.id,
      title: titleOf(film).replaceAll('\0', ''),
      file: await writeFilm(withoutNames(film)),
      arenaId: arena?.id ?? null,
      arenaRevision: arena?.revision ?? null,
      skinIds: skins.map((skin) => skin ?? ''),
      revealed: own.filter((thing) => thing === arena?.id || skins.includes(thing)),
    },
  });
  return id;
}

/** A prop's id says what stands in the room, but the view finds the prop's splats by it, so it stays. */
const withoutNames = (film: Film): Film => ({
  ...film,
  billing: { ...film.billing, arena: null, skins: [null, null] },
});

export async function listReplays({ db }: Backend, viewer: Viewer | null) {
  if (!viewer) return [];
  return db.replay.findMany({
    where: { ownerId: viewer.id },
    select: { id: true, title: true, createdAt: true, revealed: true },
    orderBy: { createdAt: 'desc' },
  });
}

/** Its owner may, and so may an admin who has its link. */
export async function deleteReplay(
  { db }: Backend,
  viewer: Viewer | null,
  id: string,
): Promise<void> {
  assertSignedIn(viewer);
  assertId(id);
  const { count } = await db.replay.deleteMany({
    where: isAdmin(viewer) ? { id } : { id, ownerId: viewer.id },
  });
  if (count === 0) throw new Rejection('missing', 'There is no such replay.');
}
