/** Lobbies in the database. Each change holds its row, so any web server may make it. */
import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { CODE_ALPHABET, CODE_LENGTH } from '#contracts/lobby.ts';
import { type StoredLobby, storedLobby } from '#contracts/stored-lobby.ts';
import type { Backend } from '../backend.ts';
import type { Prisma } from '../generated/client.ts';
import { Rejection } from '../rejection.ts';
import type { ArenaChoice } from './lobby/loans.ts';
import { admit, type Guest, hasSeat, newLobby } from './lobby/members.ts';
import { moveOn } from './lobby/upkeep.ts';
import { IS_FRESH } from './presence.ts';

/** Held while lobbies are counted or searched for a seat, so that two seekers meet. */
const OPENING_LOCK = 72707370;

type Transaction = Prisma.TransactionClient;
type Rows = { state: unknown }[];

/** A lobby that another release left is as good as closed. */
function lobbiesIn(rows: Rows): StoredLobby[] {
  return rows.flatMap(({ state }) => storedLobby.safeParse(state).data ?? []);
}

export async function readLobbies(
  { db }: Backend,
  codes: readonly string[],
): Promise<StoredLobby[]> {
  return lobbiesIn(await db.lobby.findMany({ where: { code: { in: [...codes] } } }));
}

export async function lobbyOfMember({ db }: Backend, id: string): Promise<StoredLobby | undefined> {
  const state = { path: ['members'], array_contains: [{ id }] };
  return lobbiesIn(
    await db.lobby.findMany({ where: { state }, orderBy: { changedAt: 'desc' } }),
  )[0];
}

/** Those with somebody in them, the longest unchanged first. */
export async function publicLobbies(db: Transaction): Promise<StoredLobby[]> {
  return lobbiesIn(
    await db.$queryRaw<Rows>`
      SELECT state FROM "Lobby" WHERE state->'rules'->'isPublic' = 'true'
      AND code IN (SELECT code FROM "Presence" WHERE ${IS_FRESH}) ORDER BY "changedAt"`,
  );
}

/** Null if there is no such lobby. One that is left without members is closed, and returned. */
export function changeLobby(
  { db }: Backend,
  code: string,
  change: (lobby: StoredLobby, now: number) => void,
): Promise<StoredLobby | null> {
  return db.$transaction((tx) => changeIn(tx, code, change));
}

async function changeIn(
  tx: Transaction,
  code: string,
  change: (lobby: StoredLobby, now: number) => void,
): Promise<StoredLobby | null> {
  const [before] = lobbiesIn(
    await tx.$queryRaw<Rows>`SELECT state FROM "Lobby" WHERE code = ${code} FOR NO KEY UPDATE`,
  );
  if (!before) return null;
  const [lobby, now] = [structuredClone(before), Date.now()];
  change(lobby, now);
  moveOn(lobby, now);
  if (isDeepStrictEqual(lobby, before)) return before;
  lobby.revision++;
  if (lobby.members.length === 0) await tx.lobby.delete({ where: { code } });
  else await tx.lobby.update({ where: { code }, data: { state: lobby, changedAt: new Date() } });
  return lobby;
}

export function openLobby(
  backend: Backend,
  host: Guest,
  arena: ArenaChoice,
  isPublic: boolean,
): Promise<StoredLobby> {
  return oneAtATime(backend, (tx) => openIn(tx, backend, host, arena, isPublic));
}

/** A free seat in a public lobby, or else a new public lobby in `arena`. */
export function findSeat(backend: Backend, guest: Guest, arena: ArenaChoice): Promise<StoredLobby> {
  const { spectators } = backend.settings.online.limits;
  const isOpen = (lobby: StoredLobby): boolean =>
    hasSeat(lobby) && lobby.members.length < 2 + spectators;
  return oneAtATime(backend, async (tx) => {
    const open = (await publicLobbies(tx)).find(isOpen);
    const joined = open && (await changeIn(tx, open.code, (it) => admit(it, guest, spectators)));
    return joined ?? openIn(tx, backend, guest, arena, true);
  });
}

function oneAtATime<T>({ db }: Backend, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(${OPENING_LOCK})`;
    return work(tx);
  });
}

async function openIn(
  tx: Transaction,
  { settings }: Backend,
  host: Guest,
  arena: ArenaChoice,
  isPublic: boolean,
): Promise<StoredLobby> {
  const most = settings.online.limits.lobbies;
  if ((await tx.lobby.count()) >= most) {
    throw new Rejection('too-many', `All ${most} lobbies are in use. Join one, or try again soon.`);
  }
  let code = newCode();
  while (await tx.lobby.findUnique({ where: { code } })) code = newCode();
  const state = newLobby(code, host, arena, isPublic);
  await tx.lobby.create({ data: { code, state } });
  // The next seeker must not have to wait for the host's next heartbeat.
  await tx.presence.updateMany({ where: { id: host.id }, data: { code } });
  return state;
}

function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () =>
    CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length)),
  ).join('');
}

/** Those that all have left without a word, and those in which nothing has happened for hours. */
export async function closeAbandoned({ db }: Backend): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "Lobby" AS lobby WHERE "changedAt" < now() - interval '3 hours'
    OR "changedAt" < now() - interval '1 minute' AND NOT EXISTS (
      SELECT FROM "Presence" WHERE code = lobby.code AND "seenAt" > now() - interval '1 minute')`;
}
