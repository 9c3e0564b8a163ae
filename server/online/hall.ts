/** What a visitor sees outside any lobby. */
import type { Hall } from '#contracts/online-messages.ts';
import type { Backend } from '../backend.ts';
import { publicLobbies } from './lobbies.ts';
import { hasSeat } from './lobby/members.ts';
import { whoIsOnline } from './presence.ts';

const MOST_LISTED = 30;

export async function readHall(backend: Backend): Promise<Hall> {
  const [who, open] = await Promise.all([whoIsOnline(backend), publicLobbies(backend.db)]);
  const lobbies = open.map((lobby) => ({
    code: lobby.code,
    host: lobby.members.find(({ id }) => id === lobby.hostId)?.name ?? '',
    arena: lobby.arena.name,
    members: lobby.members.length,
    firstTo: lobby.rules.firstTo,
    hasSeat: hasSeat(lobby),
    isFighting: lobby.match !== null,
  }));
  // By code within each kind, so that the rows don't jump about under a cursor.
  lobbies.sort((a, b) => Number(b.hasSeat) - Number(a.hasSeat) || a.code.localeCompare(b.code));
  return { ...who, lobbies: lobbies.slice(0, MOST_LISTED) };
}
