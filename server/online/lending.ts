/** Who may bring which arena or fighter into a lobby, and whether they still may. */
import type { Session, Viewer } from '#contracts/account.ts';
import { arenaListing } from '#contracts/listing.ts';
import type { Lent, Loan, StoredLobby } from '#contracts/stored-lobby.ts';
import { findViewer } from '../accounts/accounts.ts';
import { FEATURED_ARENA } from '../arenas/built-in.ts';
import { findArena } from '../arenas/catalogue.ts';
import type { Backend } from '../backend.ts';
import { findSkin } from '../fighters/catalogue.ts';
import { newId } from '../ids.ts';
import { ownedBy } from '../ownership.ts';
import { Rejection } from '../rejection.ts';
import type { Hub } from './hub.ts';
import { type ArenaChoice, changeArena, takeBack } from './lobby/loans.ts';
import type { Visitor } from './visitor.ts';

/** The account behind a session, if that may lend the thing now. */
export async function findLender(
  backend: Backend,
  session: Session | null,
  { kind, id }: Pick<Lent, 'kind' | 'id'>,
): Promise<Viewer | null> {
  const { db } = backend;
  const lender = session && (await findViewer(backend, session));
  if (lender?.approval !== 'approved') return null;
  const where = { id, takenDown: null, ...ownedBy(lender) };
  const owned = await (kind === 'arena' ? db.arena.count({ where }) : db.fighter.count({ where }));
  return owned > 0 ? lender : null;
}

/** One that is open to all who have its link, or else the visitor's own. */
export async function arenaChoice(
  backend: Backend,
  { id: lenderId, session }: Visitor,
  id: string,
): Promise<ArenaChoice> {
  const shared = await findArena(backend, null, id);
  if (shared) return { arena: arenaListing.parse(shared) };
  const lender = await findLender(backend, session, { kind: 'arena', id });
  const own = lender && (await findArena(backend, lender, id));
  if (!session || !own?.revision) throw notTheirs('arena');
  const thing = { kind: 'arena', id, revision: own.revision.number } as const;
  return {
    arena: { ...arenaListing.parse(own), visibility: 'private' },
    loan: { alias: newId(), lenderId, session, thing },
  };
}

export async function fighterLoan(
  backend: Backend,
  { id: lenderId, session }: Visitor,
  id: string,
): Promise<Loan> {
  const lender = await findLender(backend, session, { kind: 'fighter', id });
  const skin = lender && (await findSkin(backend, lender, id));
  if (!session || !skin) throw notTheirs('fighter');
  return { alias: newId(), lenderId, session, thing: { ...skin, kind: 'fighter' } };
}

function notTheirs(kind: Lent['kind']): Rejection {
  return new Rejection(
    'missing',
    `That ${kind} is private or gone. Only its owner can bring it, signed in with an approved account.`,
  );
}

/** Takes out of the lobbies what this server's visitors have brought, and may no longer show. */
export async function reviewLoans(hub: Hub): Promise<void> {
  const { backend } = hub;
  for (const { id, lobby } of [...hub.visitors.values()]) {
    if (!lobby) continue;
    for (const { alias, session, thing } of lobby.loans.filter((it) => it.lenderId === id)) {
      if (await findLender(backend, session, thing)) continue;
      await hub.change(lobby.code, (it) => takeBack(it, (loan) => loan.alias === alias));
    }
    if (lobby.hostId !== id || !(await hasLostItsArena(backend, lobby))) continue;
    await hub.change(lobby.code, (it) => {
      if (!it.match && it.arena.url === lobby.arena.url) changeArena(it, { arena: FEATURED_ARENA });
    });
  }
}

/** It was open to all when it was picked, and is not now. */
async function hasLostItsArena(backend: Backend, { arena, match }: StoredLobby): Promise<boolean> {
  if (match || arena.builtIn || arena.visibility === 'private') return false;
  return (await findArena(backend, null, arena.id)) === null;
}
