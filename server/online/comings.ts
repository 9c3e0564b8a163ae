/** A visitor's comings and goings: to the site, and into and out of lobbies. */
import { randomInt } from 'node:crypto';
import { type ArenaListing, arenaListing } from '#contracts/listing.ts';
import { CODE_LENGTH, codeIn, type Lobby } from '#contracts/lobby.ts';
import type { FromClient } from '#contracts/online-messages.ts';
import { BUILT_IN_ARENAS, FEATURED_ARENA } from '../arenas/built-in.ts';
import { findArena } from '../arenas/catalogue.ts';
import { Rejection } from '../rejection.ts';
import { refund, spend } from './allowances.ts';
import type { Hub } from './hub.ts';
import { findSeat, lobbyOfMember, openLobby } from './lobbies.ts';
import { admit, dismiss } from './lobby/members.ts';
import { arrive, depart } from './presence.ts';
import type { Visitor } from './visitor.ts';

/** One who is still a member of a lobby, as after a reload, is back in it at once. */
export async function welcome(hub: Hub, visitor: Visitor, publicUrl: string): Promise<void> {
  const { backend, visitors } = hub;
  const { id } = visitor;
  visitors.get(id)?.seeOff('replaced');
  visitors.set(id, visitor);
  await visitor.dress(backend);
  await arrive(backend, visitor.presence);
  visitor.isWelcome = true;
  const code = (await lobbyOfMember(backend, id))?.code;
  const comeBack = ({ members }: Lobby): void => {
    Object.assign(members.find((it) => it.id === id) ?? {}, visitor.profile, { awaySince: null });
  };
  const lobby = code === undefined ? null : await hub.change(code, comeBack);
  const hasLiveKit = backend.settings.online.livekit !== undefined;
  const isInside = lobby?.members.some((it) => it.id === id) ?? false;
  visitor.tell({ type: 'welcome', id, publicUrl, hasLiveKit, isInside });
  if (lobby && isInside) await hub.enter(visitor, lobby);
}

/** Their socket has closed. They keep their place for a while. */
export async function lose(hub: Hub, visitor: Visitor): Promise<void> {
  hub.exit(visitor);
  if (hub.visitors.get(visitor.id) === visitor) hub.visitors.delete(visitor.id);
  await depart(hub.backend, visitor.id, visitor.connection);
}

/** Guests have no account, so it must be open to all who have its link. */
export async function sharedArena({ backend }: Hub, id: string): Promise<ArenaListing> {
  const arena = await findArena(backend, null, id);
  if (arena) return arenaListing.parse(arena);
  throw new Rejection(
    'missing',
    'That arena is private or gone. Its owner can make it unlisted, on its page.',
  );
}

export async function create(hub: Hub, visitor: Visitor, request: FromClient<'create'>) {
  await spend(hub.backend, 'lobbiesPerHour', visitor.address);
  const arena = await sharedArena(hub, request.arena);
  await moveInto(hub, visitor, await openLobby(hub.backend, visitor, arena, request.isPublic));
}

export async function join(hub: Hub, visitor: Visitor, request: FromClient<'join'>) {
  const { backend } = hub;
  const code = codeIn(request.code);
  if (code === null) {
    throw new Rejection(
      'invalid',
      `A lobby’s code is ${CODE_LENGTH} letters and digits, with no vowels.`,
    );
  }
  if (code === visitor.lobby?.code) return visitor.tell({ type: 'lobby', lobby: visitor.lobby });
  await spend(backend, 'wrongCodesPerMinute', visitor.address);
  const { spectators } = backend.settings.online.limits;
  const lobby = await hub.change(code, (it) => admit(it, visitor, spectators));
  if (!lobby) {
    throw new Rejection(
      'missing',
      `There is no lobby ${code}. Check the code, or ask for a new link.`,
    );
  }
  await refund(backend, 'wrongCodesPerMinute', visitor.address);
  await moveInto(hub, visitor, lobby);
}

export async function quickMatch(hub: Hub, visitor: Visitor): Promise<void> {
  await spend(hub.backend, 'lobbiesPerHour', visitor.address);
  await leave(hub, visitor);
  const arena = BUILT_IN_ARENAS[randomInt(BUILT_IN_ARENAS.length)] ?? FEATURED_ARENA;
  await hub.enter(visitor, await findSeat(hub.backend, visitor, arena));
}

export async function leave(hub: Hub, visitor: Visitor): Promise<void> {
  const { id, lobby } = visitor;
  hub.exit(visitor);
  if (lobby) await hub.change(lobby.code, (it, now) => dismiss(it, id, now));
}

async function moveInto(hub: Hub, visitor: Visitor, lobby: Lobby): Promise<void> {
  await leave(hub, visitor);
  await hub.enter(visitor, lobby);
}
