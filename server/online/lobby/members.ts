/** Who is in a lobby, and what they and its host choose. These rules change the lobby handed in. */
import { isDeepStrictEqual } from 'node:util';
import {
  type Bearing,
  LOBBY_VERSION,
  type Lobby,
  type LobbyRules,
  type Member,
  type Standing,
  seatedIn,
  sideIn,
} from '#contracts/lobby.ts';
import type { StoredLobby } from '#contracts/stored-lobby.ts';
import { Rejection } from '../../rejection.ts';
import { type ArenaChoice, changeArena, lend, settleLoans } from './loans.ts';
import { takeReport } from './matches.ts';

export interface Guest {
  readonly id: string;
  readonly profile: Bearing;
}

export function newLobby(
  code: string,
  host: Guest,
  { arena, loan }: ArenaChoice,
  isPublic: boolean,
): StoredLobby {
  const lobby: StoredLobby = {
    version: LOBBY_VERSION,
    code,
    revision: 0,
    hostId: host.id,
    arena,
    rules: { isPublic, firstTo: 2, roundsToWin: 2, roundSeconds: 60, winnerStays: true },
    hasBeenPublic: isPublic,
    members: [newMember(host)],
    wins: {},
    delay: null,
    match: null,
    last: null,
    loans: [],
    passes: {},
  };
  if (loan) lend(lobby, loan);
  settleLoans(lobby);
  return lobby;
}

function newMember({ id, profile }: Guest): Member {
  const standing = { wantsToPlay: true, isReady: false, loaded: 0 };
  return { id, ...profile, ...standing, streak: 0, awaySince: null };
}

export function memberOf(lobby: Lobby, id: string): Member {
  const member = lobby.members.find((it) => it.id === id);
  if (!member) throw new Rejection('forbidden', 'You are not in this lobby.');
  return member;
}

export function hasSeat(lobby: Lobby): boolean {
  return seatedIn(lobby).length < 2;
}

export function admit(lobby: Lobby, guest: Guest, mostSpectators: number): void {
  if (lobby.members.some(({ id }) => id === guest.id)) return;
  const most = 2 + mostSpectators;
  if (lobby.members.length >= most) {
    throw new Rejection('too-many', `That lobby is full: it holds ${most}. Try again in a while.`);
  }
  lobby.members.push(newMember(guest));
}

export function dismiss(lobby: Lobby, id: string, now: number): void {
  if (sideIn(lobby.match, id) !== null) takeReport(lobby, id, { how: 'conceded' }, now);
  lobby.members = lobby.members.filter((it) => it.id !== id);
  if (lobby.hostId === id) lobby.hostId = lobby.members[0]?.id ?? '';
}

export function stand(lobby: Lobby, id: string, changes: Partial<Standing>, now: number): void {
  const member = memberOf(lobby, id);
  if (lobby.match && sideIn(lobby.match, id) !== null) {
    const { loaded = member.loaded } = changes;
    if (!lobby.match.hasBegun && loaded > member.loaded) lobby.match.since = now;
    member.loaded = loaded;
    return;
  }
  if (changes.wantsToPlay && !member.wantsToPlay) {
    lobby.members = [...lobby.members.filter((it) => it !== member), member];
  }
  Object.assign(member, changes);
}

export function rule(
  lobby: StoredLobby,
  id: string,
  changes: Partial<LobbyRules>,
  choice: ArenaChoice | undefined,
): void {
  if (id !== lobby.hostId) throw new Rejection('forbidden', 'Only the host sets the rules.');
  if (lobby.match) throw new Rejection('conflict', 'The rules can change after this match.');
  const isMidSet = seatedIn(lobby).length === 2 && Object.values(lobby.wins).some(Boolean);
  if (changes.firstTo !== undefined && changes.firstTo !== lobby.rules.firstTo) {
    if (isMidSet) throw new Rejection('conflict', 'The length of a set can change after this one.');
    lobby.wins = {};
  }
  if (changes.isPublic && (choice ?? lobby).arena.visibility === 'private') {
    throw new Rejection('conflict', 'This arena is private. Pick another before strangers come.');
  }
  Object.assign(lobby.rules, changes);
  // Nobody is held to a match that they did not agree to.
  for (const member of lobby.members) member.isReady = false;
  if (choice && !isDeepStrictEqual(choice.arena, lobby.arena)) changeArena(lobby, choice);
}
