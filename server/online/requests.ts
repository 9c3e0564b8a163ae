/** What a visitor may ask for. No request names a lobby but `join`: the rest are about their own. */
import { type LobbyMatch, sideIn } from '#contracts/lobby.ts';
import type { ClientMessage, FromClient } from '#contracts/online-messages.ts';
import type { StoredLobby } from '#contracts/stored-lobby.ts';
import { spend } from '../allowances.ts';
import { Rejection } from '../rejection.ts';
import { iceAccess, liveKitAccess } from './access.ts';
import { create, join, leave, quickMatch, takeProfile } from './comings.ts';
import { appendToFeed, readFeed } from './feeds.ts';
import type { Hub } from './hub.ts';
import { arenaChoice, fighterLoan } from './lending.ts';
import { lend, loanOf, takeBack } from './lobby/loans.ts';
import { takeReport, takeTerms } from './lobby/matches.ts';
import { rule, stand } from './lobby/members.ts';
import type { Visitor } from './visitor.ts';

export async function answer(hub: Hub, visitor: Visitor, request: ClientMessage): Promise<unknown> {
  const { id } = visitor;
  const change = (how: (lobby: StoredLobby, now: number) => void) =>
    hub.change(lobbyOf(visitor).code, how);
  /** Word of a match that has just ended is no fault, and changes nothing. */
  const changeMatch = (number: number, how: (lobby: StoredLobby, now: number) => void) =>
    change((lobby, now) => lobby.match?.number === number && how(lobby, now));

  switch (request.type) {
    case 'hello':
    case 'ping':
      return;
    case 'create':
      return create(hub, visitor, request);
    case 'join':
      return join(hub, visitor, request);
    case 'quick':
      return quickMatch(hub, visitor);
    case 'leave':
      return leave(hub, visitor);
    case 'profile':
      await visitor.dress(hub.backend, request.profile);
      return visitor.lobby && change((it) => takeProfile(it, visitor));
    case 'stand':
      return change((lobby, now) => stand(lobby, id, request.standing, now));
    case 'rule': {
      lobbyOf(visitor);
      const arena = request.arena;
      const choice = arena === undefined ? arena : await arenaChoice(hub.backend, visitor, arena);
      return change((lobby) => rule(lobby, id, request.rules, choice));
    }
    case 'lend': {
      lobbyOf(visitor);
      if (request.skinId === null) {
        return change((lobby) => takeBack(lobby, (it) => it === loanOf(lobby, id, 'fighter')));
      }
      const loan = await fighterLoan(hub.backend, visitor, request.skinId);
      return change((lobby) => lend(lobby, loan));
    }
    case 'prepared':
      return changeMatch(request.match, (lobby, now) => takeTerms(lobby, id, request.terms, now));
    case 'report':
      return changeMatch(request.match, (lobby, now) => takeReport(lobby, id, request.report, now));
    case 'access':
      return grantAccess(hub, visitor, request);
    case 'signal':
      return (
        ownMatch(visitor, request.match)?.hidesAddresses === false && hub.signal(visitor, request)
      );
    case 'feed':
      return feed(hub, visitor, request);
    case 'watch': {
      const inputs = await readFeed(hub.backend, lobbyOf(visitor).code, request);
      return visitor.tell({ type: 'feed', match: request.match, first: request.first, inputs });
    }
  }
}

function lobbyOf({ lobby }: Visitor): StoredLobby {
  if (!lobby) throw new Rejection('forbidden', 'You are in no lobby.');
  return lobby;
}

function ownMatch(visitor: Visitor, number: number): LobbyMatch | null {
  const { match } = lobbyOf(visitor);
  return match?.number === number && visitor.opponentId !== null ? match : null;
}

async function grantAccess({ backend }: Hub, visitor: Visitor, request: FromClient<'access'>) {
  const match = ownMatch(visitor, request.match);
  if (!match) throw new Rejection('forbidden', 'That is only for the players of a match.');
  const { online } = backend.settings;
  const room = `splat-fighter-${lobbyOf(visitor).code}-${match.number}`;
  if (online.turn || online.livekit) await spend(backend, 'credentialsPerHour', visitor.address);
  visitor.tell({
    type: 'access',
    match: match.number,
    ice: match.hidesAddresses ? null : iceAccess(online, visitor.id, Date.now()),
    liveKit: await liveKitAccess(online, visitor.id, room, Date.now()),
  });
}

/** The last inputs may come after the result. */
async function feed({ backend }: Hub, visitor: Visitor, request: FromClient<'feed'>) {
  const { code, match, last } = lobbyOf(visitor);
  const side = sideIn([match, last].find((it) => it?.number === request.match) ?? null, visitor.id);
  if (side !== null) await appendToFeed(backend, code, side, request);
}
