/** Private arenas and fighters in a lobby: how long they stay, and what each member sees of them. */
import { randomBytes } from 'node:crypto';
import type { ArenaListing } from '#contracts/listing.ts';
import { type Bearing, type Lobby, lobby as seenLobby } from '#contracts/lobby.ts';
import type { Lent, Loan, StoredLobby } from '#contracts/stored-lobby.ts';
import { FEATURED_ARENA } from '../../arenas/built-in.ts';
import { Rejection } from '../../rejection.ts';

/** An arena, and if it is private the loan by which guests see it. */
export interface ArenaChoice {
  readonly arena: ArenaListing;
  readonly loan?: Loan;
}

export function loanOf(lobby: StoredLobby, lenderId: string, kind: Lent['kind']): Loan | undefined {
  return lobby.loans.find((it) => it.lenderId === lenderId && it.thing.kind === kind);
}

/** It takes the place of the lender's last of that kind. */
export function lend(lobby: StoredLobby, loan: Loan): void {
  const { kind } = loan.thing;
  if (lobby.hasBeenPublic) {
    throw new Rejection(
      'forbidden',
      `A private ${kind} is not for a lobby that strangers could join. Open one by invitation.`,
    );
  }
  const before = loanOf(lobby, loan.lenderId, kind);
  lobby.loans = [...lobby.loans.filter((it) => it !== before), loan];
}

export function takeBack(lobby: StoredLobby, isDue: (loan: Loan) => boolean): void {
  lobby.loans = lobby.loans.filter((it) => !isDue(it));
}

export function changeArena(lobby: StoredLobby, { arena, loan }: ArenaChoice): void {
  takeBack(lobby, ({ thing }) => thing.kind === 'arena');
  if (loan) lend(lobby, loan);
  for (const member of lobby.members) {
    member.isReady = false;
    if (arena.url !== lobby.arena.url) member.loaded = 0;
  }
  lobby.arena = arena;
}

/** Gives each member a pass, and ends what was lent by or to those who have left. */
export function settleLoans(lobby: StoredLobby): void {
  const ids = lobby.members.map(({ id }) => id);
  lobby.passes = Object.fromEntries(ids.map((id) => [id, lobby.passes[id] ?? newPass(lobby)]));
  lobby.hasBeenPublic ||= lobby.rules.isPublic;
  takeBack(lobby, ({ lenderId }) => lobby.hasBeenPublic || !ids.includes(lenderId));
  // A running match keeps what it has loaded.
  const isOrphan = lobby.arena.visibility === 'private' && !loanOf(lobby, lobby.hostId, 'arena');
  if (isOrphan && !lobby.match) changeArena(lobby, { arena: FEATURED_ARENA });
}

/** It begins with the lobby's code, by which any web server finds it. */
function newPass({ code }: Lobby): string {
  return `${code}-${randomBytes(16).toString('hex')}`;
}

/**
 * Without the site's secrets, and with all that others lend behind this member's own pass. Their own
 * things keep their addresses, which outlast the lobby, so that their replays can show them.
 */
export function seenBy(stored: StoredLobby, id: string): Lobby {
  const lobby = seenLobby.parse(stored);
  const urlOf = (alias: string): string => `/api/guests/${stored.passes[id]}/${alias}/`;
  if (lobby.arena.visibility === 'private') {
    const loan = loanOf(stored, lobby.hostId, 'arena');
    const alias = loan?.alias ?? 'returned';
    const lent = { id: alias, url: urlOf(alias), coverUrl: `${urlOf(alias)}cover.jpg` };
    const canManage = loan?.lenderId === id;
    lobby.arena = { ...lobby.arena, ...(canManage ? {} : lent), canManage };
  }
  const dress = (wearer: Pick<Bearing, 'fighter' | 'skin'> & { id: string }): void => {
    const loan = loanOf(stored, wearer.id, 'fighter');
    if (loan?.thing.kind !== 'fighter' || loan.thing.base !== wearer.fighter) return;
    const { kind: _, ...skin } = loan.thing;
    wearer.skin = wearer.id === id ? skin : { ...skin, id: loan.alias, url: urlOf(loan.alias) };
  };
  for (const wearer of [...lobby.members, ...(lobby.match?.players ?? [])]) dress(wearer);
  return lobby;
}
