/** A visitor's comings and goings: to the site, and into and out of lobbies. */
import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { CODE_LENGTH, codeIn } from '#contracts/lobby.ts';
import type { FromClient } from '#contracts/online-messages.ts';
import type { StoredLobby } from '#contracts/stored-lobby.ts';
import { refund, spend } from '../allowances.ts';
import { BUILT_IN_ARENAS, FEATURED_ARENA } from '../arenas/built-in.ts';
import { Rejection } from '../rejection.ts';
import type { Hub } from './hub.ts';
import { arenaChoice } from './lending.ts';
import { findSeat, lobbyOfMember, openLobby } from './lobbies.ts';
import { takeBack } from './lobby/loans.ts';
import { admit, dismiss, memberOf } from './lobby/members.ts';
import { arrive, depart } from './presence.ts';
import type { Visitor } from './visitor.ts';

/** One who is still a member of a lobby, as after a reload, is back in it at once. */
export async function welcome(hub: Hub, visitor: Visitor, publicUrl: string): Promise<void> {
  const { backend, visitors } = hub;
  const { id } = visitor;
  visitors.get(id)?.seeOff('replaced');
  visitors.set(id, visitor);
  await visitor.identify();
  await visitor.dress(backend);
  await arrive(backend, visitor.presence);
  visitor.isWelcome = true;
  const code = (await lobbyOfMember(backend, id))?.code;
  const comeBack = (lobby: StoredLobby): void => {
    const member = lobby.members.find((it) => it.id === id);
    if (!member) return;
    member.awaySince = null;
    takeProfile(lobby, visitor);
  };
  const lobby = code === undefined ? null : await hub.change(code, comeBack);
  const hasLiveKit = backend.settings.online.livekit !== undefined;
  const isInside = lobby?.members.some((it) => it.id === id) ?? false;
  visitor.tell({ type: 'welcome', id, publicUrl, hasLiveKit, isInside });
  if (lobby && isInside) await hub.enter(visitor, lobby);
}

/** A loan ends when its lender picks another fighter, or comes back signed out. */
export function takeProfile(lobby: StoredLobby, visitor: Visitor): void {
  Object.assign(memberOf(lobby, visitor.id), visitor.profile);
  takeBack(lobby, ({ lenderId, session, thing }) => {
    const isTakenOff = thing.kind === 'fighter' && thing.id !== visitor.skinId;
    return lenderId === visitor.id && (isTakenOff || !isDeepStrictEqual(session, visitor.session));
  });
}

/** Their socket has closed. They keep their place for a while. */
export async function lose(hub: Hub, visitor: Visitor): Promise<void> {
  hub.exit(visitor);
  if (hub.visitors.get(visitor.id) === visitor) hub.visitors.delete(visitor.id);
  await depart(hub.backend, visitor.id, visitor.connection);
}

export async function create(hub: Hub, visitor: Visitor, request: FromClient<'create'>) {
  await spend(hub.backend, 'lobbiesPerHour', visitor.address);
  const arena = await arenaChoice(hub.backend, visitor, request.arena);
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
  if (code === visitor.lobby?.code) return visitor.show(visitor.lobby);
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
  await hub.enter(visitor, await findSeat(hub.backend, visitor, { arena }));
}

export async function leave(hub: Hub, visitor: Visitor): Promise<void> {
  const { id, lobby } = visitor;
  hub.exit(visitor);
  if (lobby) await hub.change(lobby.code, (it, now) => dismiss(it, id, now));
}

async function moveInto(hub: Hub, visitor: Visitor, lobby: StoredLobby): Promise<void> {
  await leave(hub, visitor);
  await hub.enter(visitor, lobby);
}
